package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// PlanView is the place in the plan, and a page of its groups.
type PlanView struct {
	Sentence, Changes    string
	Total                string // empty if there is nothing to build
	Notch, Notches       int64
	HasPrevious, HasNext bool
	Groups               []GroupView
	Advice               string
}

// GroupView is a group, and the step at which it is done.
type GroupView struct {
	Name    string
	Through int64
	Current bool
}

func (*PlanView) isPanel() {}

func (p *Plan) show(b *board.Board, v *Content) {
	p.Editing.show(b, v)
	row, step, scene := b.Row(), p.step(b), &v.Scene
	scene.Stage, scene.Done, scene.Landing = chart.Planned, step, p.landing && p.Fingerprint == b.Fingerprint()
	pointed, pointing := b.Pointed()
	scene.MarkStep()
	if pointing && scene.Countable() {
		scene.MarkOperation(pointed.Column, pointed.Level)
	}
	if step < row.Answer() {
		v.Edit = ""
	}
	v.Headline.Playing = p.isPlaying(b)

	answer, listed := row.Answer(), p.groups(b)
	if len(listed) == 0 {
		v.Panel = &PlanView{Sentence: v.say(text.NothingToBuild)}
		return
	}
	plan := &PlanView{Total: text.Number(answer), Notches: min(answer, mostNotches), HasPrevious: step > 0, HasNext: step < answer}
	plan.Sentence, plan.Changes = lesson.SayStep(row, scene.Wording, step, scene.ByGroups)
	if step > 0 { // On a phone the panel may be out of sight.
		v.TouchTip = plan.Sentence
	}
	// Counting back from the end rounds up, which undoes Scrub's rounding down.
	plan.Notch = plan.Notches - lesson.Scale(answer-step, plan.Notches, answer)
	for _, strip := range listed {
		plan.Groups = append(plan.Groups, GroupView{text.Interval(strip.Group), strip.Through(), strip.Before < step && step <= strip.Through()})
	}
	if !scene.InPieces() {
		plan.Advice = v.say(text.ZoomForStrips)
	}
	v.Panel = plan
}

// markedColumn returns the column whose term the headline marks. While the plan is being laid and nothing is pointed at,
// that is the column of the step up that the latest operation makes, or -1 before the first.
func (p *Plan) markedColumn(b *board.Board) int {
	if _, pointing := b.Pointed(); pointing || p.step(b) == b.Row().Answer() {
		return markedColumn(b)
	}
	strip, found := b.Row().StripOf(p.step(b))
	switch {
	case !found:
		return -1
	case strip.Count < 0:
		return strip.Right + 1
	}
	return strip.Left
}
