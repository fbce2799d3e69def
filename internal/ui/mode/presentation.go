package mode

import (
	"slices"
	"sync"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// These are the places in a presentation that links and buttons lead to.
const (
	questionSlide = iota
	answerSlide
	piecesSlide
	risesSlide
	wholePictureSlide
	trickSlide
	noFewerSlide
	enoughSlide
	planSlide
	formulaSlide
	codeSlide
)

// slideOfStep gives the slide that shows each step of Why.
var slideOfStep = map[int]int{sumOfRises: wholePictureSlide, noFewer: noFewerSlide, enough: enoughSlide, differenceArray: trickSlide}

// presentation lists the slides for the visitor's own heights. Each shows one thing more than the one before.
var presentation func() []slide

// The list is made on first use, and assigned in init because its functions refer back to it.
func init() { presentation = sync.OnceValue(presentationSlides) }

func presentationSlides() []slide {
	return []slide{
		questionSlide: {hidden: true},
		answerSlide:   {words: text.AnswerSlide, mode: editing, omit: chart.AllParts},
		piecesSlide: {
			words: text.PiecesSlide, mode: editing, omit: chart.Rises | chart.Differences,
			skip: func(b *board.Board) bool { return !b.Frame().Countable() },
		},
		risesSlide:        {words: text.RisesSlide, mode: editing, omit: chart.Differences},
		wholePictureSlide: {words: text.DeltaSlide, mode: editing},
		trickSlide:        {whyStep: differenceArray},
		noFewerSlide:      {whyStep: noFewer, omit: plainBars},
		enoughSlide:       {whyStep: enough, omit: chart.Differences},
		planSlide:         {tab: link.Plan, step: stepPlan, end: func(s *Set, b *board.Board) { s.Plan.stopAt(b, b.Row().Answer()) }},
		formulaSlide:      {mode: editing, omit: plainBars, show: func(_ *Set, _ *board.Board, v *Content) { v.Panel = &FormulaView{} }},
		codeSlide:         traceSlide(nil),
	}
}

func editing(s *Set) Mode { return &s.editing }

// FormulaView is the slide with the formula.
type FormulaView struct{}

func (*FormulaView) isPanel() {}

// planStops are the steps of the plan that a clicker shows: the first two, which give the idea, and the last.
func planStops(b *board.Board) []int64 {
	row := b.Row()
	stops := []int64{min(1, row.Answer()), min(2, row.Answer()), row.Answer()}
	if b.Frame().Tall() {
		stops[0] = groupEdge(row, 0, +1)
		stops[1] = groupEdge(row, stops[0], +1)
	}
	return slices.Compact(stops)
}

func stepPlan(s *Set, b *board.Board, direction int) bool {
	stops, now := planStops(b), s.Plan.step(b)
	if direction < 0 {
		slices.Reverse(stops)
	}
	next := slices.IndexFunc(stops, func(stop int64) bool { return (stop-now)*int64(direction) > 0 })
	if next >= 0 {
		s.Plan.stopAt(b, stops[next])
	}
	return next >= 0
}

// Presenting returns a copy of the set for a presentation, on the slide that shows what is on screen.
func (s *Set) Presenting(b *board.Board) Set {
	scratch := *s
	scratch.Player = Player{Deck: Presentation, Presented: true, Index: wholePictureSlide}
	switch {
	case s.Hidden:
		scratch.Player.Index = questionSlide
		if s.solved(b) { // The room has not solved it yet.
			scratch.Puzzle, scratch.Solved = Puzzle{}, nil
			scratch.Try.clearAll()
		}
	case s.Tab == link.Plan:
		scratch.Player.Index = planSlide
	case s.Tab == link.Why:
		scratch.Player.Index = slideOfStep[s.Why.Step]
	}
	if s.Tab != link.Try || !fitsPractice(b) {
		scratch.Tab = scratch.slide().tab
	}
	scratch.Resume(b)
	return scratch
}

// AskFirst moves a presentation that would open on the whole picture to the question slide.
func (s *Set) AskFirst(b *board.Board) {
	if s.Player.Index == wholePictureSlide && !s.inTryDuringSlides() {
		s.openSlide(b, questionSlide)
	}
}

// ShowOldSlide restores a presentation that release 05b4077 saved. Its part was 1 for the proof and 2 for the formula.
func (s *Set) ShowOldSlide(b *board.Board, part int) {
	if index := map[int]int{1: trickSlide + s.Why.Step, 2: formulaSlide}[part]; index > 0 && s.Tab == link.Why && !s.Hidden {
		s.openSlide(b, index)
	}
}

// inTryDuringSlides reports whether the presenter has opened Try it, which is on no slide.
func (s *Set) inTryDuringSlides() bool { return s.Player.Deck == Presentation && s.Tab == link.Try }

// syncSlide moves a presentation to the slide that a button has led to, such as Reveal or Play,
// so that the clicker goes on from what is on screen.
func (s *Set) syncSlide(b *board.Board) {
	current := s.slide()
	if current == nil || s.Player.Deck != Presentation {
		return
	}
	if current.hidden && !s.Hidden {
		s.Player.Index, current = answerSlide, &presentation()[answerSlide]
	}
	switch {
	case s.inTryDuringSlides():
	case s.Tab == link.Plan && !s.Hidden:
		s.Player.Index = planSlide
	case s.Tab != current.tab:
		s.openSlide(b, s.Player.Index)
	}
}
