package mode

import (
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/ui/board"
)

// openPlan opens the Plan tab, or a presentation's slide for it, and reports whether it could. Each action in this file
// begins with that.
func (s *Set) openPlan(b *board.Board) (open bool) {
	if !s.offers(b, link.Plan) || b.OnStandIn() {
		return false
	}
	if s.Player.Deck == Presentation {
		s.Player.Index, s.Why.Step = planSlide, sumOfRises
	}
	OpenTab{link.Plan}.apply(s, b)
	return s.Active(b) == &s.Plan
}

// Play plays the plan, or pauses it.
type Play struct{}

func (Play) apply(s *Set, b *board.Board) {
	if s.openPlan(b) {
		s.Plan.togglePlay(b)
	}
}

// Step lays one more operation, or takes one back. If single operations are too thin to see, it moves by a whole group.
type Step struct{ Direction int }

func (a Step) apply(s *Set, b *board.Board) {
	if !s.openPlan(b) {
		return
	}
	plan := &s.Plan
	if a.Direction > 0 {
		plan.begin(b) // After an edit, stepping forward starts the new plan from its beginning.
	}
	if b.Frame().Tall() {
		plan.stopAt(b, groupEdge(b.Row(), plan.step(b), a.Direction))
	} else {
		plan.stopAt(b, plan.step(b)+int64(a.Direction))
	}
}

func groupEdge(row *skyline.Skyline, step int64, direction int) int64 {
	if next, found := row.StripOf(step + 1); found && direction > 0 {
		return next.Through()
	}
	if current, found := row.StripOf(step); found && direction < 0 {
		return current.Before
	}
	return step
}

// StopAt shows the plan after a number of operations.
type StopAt struct{ Step int64 }

func (a StopAt) apply(s *Set, b *board.Board) {
	if s.openPlan(b) {
		s.Plan.stopAt(b, a.Step)
	}
}

// Scrub is StopAt for a notch of the slider.
type Scrub struct{ Notch int64 }

func (a Scrub) apply(s *Set, b *board.Board) {
	answer := b.Row().Answer()
	notches := min(answer, mostNotches)
	notch := min(max(a.Notch, 0), notches)
	StopAt{lesson.Scale(notch, answer, notches)}.apply(s, b)
}
