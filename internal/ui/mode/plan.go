package mode

import (
	"slices"
	"time"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// What Plan can do.
const (
	Play      Verb = "play"
	Step      Verb = "step"       // one operation, in a direction
	StepGroup Verb = "step-group" // one group, in a direction
	StopAt    Verb = "stop-at"    // a step
	Scrub     Verb = "scrub"      // to a notch
	TurnPage  Verb = "turn-page"  // of the groups, in a direction

	StepField FieldID = "step"
)

const (
	stepTime    = 650 * time.Millisecond
	longestPlay = 15 * time.Second

	// mostNotches keeps the scrubber's values small; a page's numbers cannot count to 10^18.
	mostNotches = 10_000

	// pageGroups is how many groups are listed at a time.
	pageGroups = 18
)

// Plan lays a best plan on the chart, step by step. For heights that it is not About, it shows the whole plan.
type Plan struct {
	Editing
	About skyline.Fingerprint `json:"About"`
	Done  int64               `json:"Done"`
	Page  int64               `json:"Page"` // how many operations come before the listed groups

	landing bool
	playing bool
	from    int64 // the step at which playing began
	played  time.Duration
}

// PlanView is the place in the plan, and a page of its groups.
type PlanView struct {
	Sentence, Uses       string
	Total                string // empty if the plan is
	Notch, Notches       int64
	HasPrevious, HasNext bool
	Groups               []GroupView
	HasEarlier, HasLater bool
	Advice               string
}

// GroupView is a group, and the step at which it is done.
type GroupView struct {
	Name    string
	Through int64
	Current bool
}

func (p *Plan) Enter(b *board.Board) {
	if p.About != b.Fingerprint() {
		p.stopAt(b, 0)
	}
}

func (p *Plan) Exit() { p.playing, p.landing = false, false }

func (p *Plan) step(b *board.Board) int64 {
	if p.About != b.Fingerprint() {
		return b.Row().Answer()
	}
	return min(max(p.Done, 0), b.Row().Answer())
}

func (p *Plan) page(b *board.Board) int64 {
	if p.About != b.Fingerprint() {
		return 0
	}
	return p.Page
}

func (p *Plan) Do(b *board.Board, action Action) {
	row := b.Row()
	switch action.Verb {
	case Play:
		p.togglePlay(b)
	case Step:
		if action.Number > 0 {
			p.Enter(b) // after an edit, a clicker starts the new plan
		}
		p.stopAt(b, p.step(b)+action.Number)
	case StepGroup:
		if strip, found := row.StripOf(p.step(b) + 1); found && action.Number > 0 {
			p.stopAt(b, strip.Through())
		} else if strip, found := row.StripOf(p.step(b)); found && action.Number < 0 {
			p.stopAt(b, strip.Before)
		}
	case StopAt:
		p.stopAt(b, action.Number)
	case Scrub:
		notches := min(row.Answer(), mostNotches)
		p.stopAt(b, lesson.Scale(min(max(action.Number, 0), notches), row.Answer(), notches))
	case TurnPage:
		p.turnPage(b, action.Number)
	default:
		p.Editing.Do(b, action)
	}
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
	p.Page, p.About, p.Done = p.page(b), b.Fingerprint(), step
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
	p.playing, p.from, p.played = true, p.Done, stepTime/2
}

func (p *Plan) isPlaying(b *board.Board) bool { return p.playing && p.About == b.Fingerprint() }

// advance plays on. A long plan goes faster, to end within longestPlay.
func (p *Plan) advance(b *board.Board, elapsed time.Duration) {
	if !p.isPlaying(b) {
		p.playing = false
		return
	}
	answer := b.Row().Answer()
	length := time.Duration(min(answer, int64(longestPlay/stepTime))) * stepTime
	p.played = min(p.played+elapsed, length)
	p.moveTo(b, p.from+lesson.Scale(int64(p.played), answer, int64(length)))
	p.playing = p.Done < answer
}

func (p *Plan) groups(b *board.Board) (page []skyline.Strip) {
	strip, found := b.Row().StripOf(p.page(b) + 1)
	for ; found && len(page) < pageGroups; strip, found = b.Row().StripOf(strip.Through() + 1) {
		page = append(page, strip)
	}
	return page
}

func (p *Plan) turnPage(b *board.Board, direction int64) {
	listed := p.groups(b)
	p.Done, p.Page, p.About = p.step(b), p.page(b), b.Fingerprint()
	if direction > 0 && len(listed) > 0 && listed[len(listed)-1].Through() < b.Row().Answer() {
		p.Page = listed[len(listed)-1].Through()
	}
	for turned := 0; direction < 0 && turned < pageGroups; turned++ {
		if strip, found := b.Row().StripOf(p.Page); found {
			p.Page = strip.Before
		}
	}
}

func (p *Plan) Bind(b *board.Board, key Key) Action {
	if key.Name != "PageUp" && key.Name != "PageDown" {
		return p.Editing.Bind(b, key)
	}
	if key.Shift {
		return StepGroup.By(key.direction())
	}
	return Step.By(key.direction())
}

func (p *Plan) Fields(b *board.Board) []Field {
	step := RangeField(StepField, text.Plain(p.step(b)), 0, b.Row().Answer(), func(step int64) { p.stopAt(b, step) })
	return append(p.Editing.Fields(b), step)
}

// TouchDrag makes nothing of a tap before it, since here that was for picking a step.
func (p *Plan) TouchDrag(b *board.Board, finger Pointer, _ bool) (TouchDrag, int) {
	return p.Editing.TouchDrag(b, finger, false)
}

func (p *Plan) Tap(b *board.Board, cell board.Cell) {
	if strip, found := b.Row().StripAt(cell.Column, cell.Level); found && b.Frame().Countable() {
		p.stopAt(b, strip.Operation(cell.Level))
	} else if found {
		p.stopAt(b, strip.Through())
	}
}

func (p *Plan) Show(b *board.Board, v *Content) {
	p.Editing.Show(b, v)
	row, step, scene := b.Row(), p.step(b), &v.Scene
	scene.Stage, scene.Done, scene.Landing = chart.Planned, step, p.landing && p.About == b.Fingerprint()
	pointed, pointing := b.Pointed()
	if !pointing && !b.Place().Selected {
		scene.Knob = chart.Range{}
	}
	scene.MarkOperation(row.Reach(step))
	if pointing && scene.InPieces() {
		scene.MarkOperation(pointed.Column, pointed.Level)
	}
	v.Headline.Playing = p.isPlaying(b)

	answer, listed := row.Answer(), p.groups(b)
	if len(listed) == 0 {
		v.Plan = &PlanView{Sentence: v.say(text.NothingToBuild)}
		return
	}
	plan := &PlanView{Total: text.Number(answer), Notches: min(answer, mostNotches), HasPrevious: step > 0, HasNext: step < answer}
	plan.Sentence, plan.Uses = lesson.SayStep(row, scene.Wording, step)
	if step > 0 { // on a phone the panel may be out of sight
		v.TouchTip = plan.Sentence
	}
	// Counting back from the end rounds up, which undoes Scrub's rounding down.
	plan.Notch = plan.Notches - lesson.Scale(answer-step, plan.Notches, answer)
	plan.HasEarlier, plan.HasLater = listed[0].Before > 0, listed[len(listed)-1].Through() < answer
	for _, strip := range listed {
		plan.Groups = append(plan.Groups, GroupView{text.Interval(strip.Group), strip.Through(), strip.Before < step && step <= strip.Through()})
	}
	if !scene.InPieces() {
		plan.Advice = v.say(text.ZoomForStrips)
	}
	v.Plan = plan
}
