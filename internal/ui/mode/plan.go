package mode

import (
	"slices"
	"time"

	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// StepField is how many of the plan's operations are laid.
const StepField FieldID = "step"

const (
	stepTime    = 650 * time.Millisecond
	longestPlay = 15 * time.Second

	// mostStops is the most steps that can be shown within longestPlay.
	mostStops = 300
	// mostNotches bounds the slider's range, because JavaScript's numbers are not exact up to 10^18.
	mostNotches = 10_000

	// pageGroups is how many groups are listed at a time. The list follows the step.
	pageGroups = 18
)

// Plan lays an optimal plan on the chart, step by step. Once the heights no longer match its fingerprint, it shows the
// whole plan.
type Plan struct {
	Editing
	Fingerprint skyline.Fingerprint `json:"About"`
	Done        int64               `json:"Done"`
	Page        int64               `json:"Page"` // how many operations come before the listed groups

	landing bool
	playing bool
	stops   []int64 // the steps still to play when playing began
	played  time.Duration
}

// begin goes to the start of the plan, unless it has a step for these heights already.
func (p *Plan) begin(b *board.Board) {
	if p.Fingerprint != b.Fingerprint() {
		p.stopAt(b, 0)
	}
}

func (p *Plan) step(b *board.Board) int64 {
	if p.Fingerprint != b.Fingerprint() {
		return b.Row().Answer()
	}
	return min(max(p.Done, 0), b.Row().Answer())
}

func (p *Plan) page(b *board.Board) int64 {
	if p.Fingerprint != b.Fingerprint() {
		return 0
	}
	return p.Page
}

func (p *Plan) stopAt(b *board.Board, step int64) {
	p.playing = false
	p.moveTo(b, step)
}

func (p *Plan) moveTo(b *board.Board, step int64) {
	step = min(max(step, 0), b.Row().Answer())
	if before := p.step(b); step != before {
		p.landing = step == before+1
	}
	p.Page, p.Fingerprint, p.Done = p.page(b), b.Fingerprint(), step
	strip, found := b.Row().StripOf(step)
	if !found {
		p.Page = 0
		return
	}
	if !slices.Contains(p.groups(b), strip) {
		p.Page = strip.Before
	}
	if view := b.InView(); strip.Left >= view.To || strip.Right < view.From {
		b.BringIntoView(strip.Left)
	}
}

// togglePlay plays from the current step, or from the start if the plan is finished.
func (p *Plan) togglePlay(b *board.Board) {
	if p.isPlaying(b) || b.Row().Answer() == 0 {
		p.playing = false
		return
	}
	p.moveTo(b, p.step(b)%b.Row().Answer())
	// The first piece comes sooner than the rest, so that Play is seen to work.
	p.playing, p.played = true, stepTime/2
	p.stops, _ = lesson.Stops(b.Row(), p.Done+1, b.Row().Answer(), b.Frame().Tall(), mostStops)
}

func (p *Plan) isPlaying(b *board.Board) bool { return p.playing && p.Fingerprint == b.Fingerprint() }

// advance moves playback on by the elapsed time. A long plan goes faster, to end within longestPlay.
func (p *Plan) advance(b *board.Board, elapsed time.Duration) {
	if !p.isPlaying(b) {
		p.playing = false
		return
	}
	p.played += elapsed
	each := min(stepTime, longestPlay/time.Duration(len(p.stops)))
	if reached := min(int(p.played/each), len(p.stops)); reached > 0 {
		p.moveTo(b, p.stops[reached-1])
	}
	p.playing = p.Done < b.Row().Answer()
}

func (p *Plan) groups(b *board.Board) (page []skyline.Strip) {
	strip, found := b.Row().StripOf(p.page(b) + 1)
	for ; found && len(page) < pageGroups; strip, found = b.Row().StripOf(strip.Through() + 1) {
		page = append(page, strip)
	}
	return page
}

func (p *Plan) Bind(b *board.Board, key Key) Action {
	if key.Name != "PageUp" && key.Name != "PageDown" {
		return p.Editing.Bind(b, key)
	}
	return Step{key.direction()}
}

func (p *Plan) fields(b *board.Board) []Field {
	step := RangeField(StepField, text.Plain(p.step(b)), 0, b.Row().Answer(), func(step int64) { p.stopAt(b, step) })
	return append(p.Editing.fields(b), step)
}

// Tap goes to the step that lays a cell, unless the visitor is drawing.
func (p *Plan) Tap(b *board.Board, at Pointer, cell board.Cell) {
	switch strip, found := b.Row().StripAt(cell.Column, cell.Level); {
	case b.Place().Drawing:
		p.Editing.Tap(b, at, cell)
	case found && b.Frame().Tall():
		p.stopAt(b, strip.Through())
	case found:
		p.stopAt(b, strip.Operation(cell.Level))
	}
}
