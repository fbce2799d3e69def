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
		codeSlide:         traceSlide(text.LoopWords, nil),
	}
}

func editing(*Set) Mode { return Editing{} }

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

// Presenting returns the modes for a presentation, on the slide that shows what a link's options ask for.
func Presenting(b *board.Board, options link.Options) Set {
	s := Opening(b, options)
	s.Player = Player{Deck: Presentation, Presented: true}
	switch {
	case options.Hidden:
		s.openSlide(b, questionSlide)
	case options.Tab == link.Plan:
		s.Player.Index, s.Why.Step = planSlide, sumOfRises
	default:
		s.openSlide(b, slideOfStep[options.WhyStep])
	}
	return s
}

// TurnToOldSlide opens the slide that release 05b4077 saved. Its part was 1 for the proof, and 2 for the formula.
func (s *Set) TurnToOldSlide(b *board.Board, part int) {
	if index := map[int]int{1: trickSlide + s.Why.Step, 2: formulaSlide}[part]; index > 0 && s.Active(b).edits() && s.Player.Index != planSlide {
		s.openSlide(b, index)
	}
}
