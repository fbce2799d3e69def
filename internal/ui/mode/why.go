package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// The steps of Why. Their values are saved with a visit, and written in links.
const (
	sumOfRises = iota
	noFewer
	enough
	differenceArray
)

// Why explains the formula in four steps, using the numbers of the column or the piece that is selected or pointed at.
type Why struct {
	Editing
	Step int `json:"Step"`
	lit  *int
}

// WhyView is the steps' titles and the open step's words.
type WhyView struct {
	Titles     [link.WhySteps]string
	Open       int
	Definition string      // introduces what the step adds to the picture
	Formula    bool        // the step shows the formula
	Instance   []text.Part // the step on these heights; pointing at one of its numbers highlights the chart
	Conclusion string
}

func (*WhyView) isPanel() {}

// meaning is what a number in a sentence stands for.
type meaning struct {
	cells chart.Cells
	place chart.Range
}

// argument is one step of the proof, applied to one column or piece.
type argument struct {
	instance   text.Message
	meanings   []meaning // one for each of the message's Args
	conclusion string
	sign       int64 // the sign of the operation that it describes
}

// OpenStep opens a step of the proof, counted from 0.
type OpenStep struct{ Step int }

func (a OpenStep) apply(s *Set, b *board.Board) {
	if s.Active(b) == &s.Why && s.slide() == nil {
		s.Why.Step = min(max(a.Step, sumOfRises), differenceArray)
	}
}

// Highlight marks in the chart what a number in the open step's sentence stands for, until the next action.
type Highlight struct{ Argument int }

func (a Highlight) apply(s *Set, _ *board.Board) { s.Why.lit = &a.Argument }

// picture says how the open step is drawn. Each layer arrives with the step whose words need it.
func (w *Why) picture() (chart.Emphasis, chart.Parts) {
	switch w.Step {
	case noFewer:
		return chart.OnRises, plainBars
	case enough:
		return chart.OnStrips, chart.Differences
	case differenceArray:
		return chart.NoEmphasis, 0
	}
	return chart.NoEmphasis, plainBars
}

func (w *Why) show(b *board.Board, v *Content) {
	w.Editing.show(b, v)
	if v.chartOnly && w.Step == sumOfRises { // The later steps also mark the chart.
		return
	}
	why := &WhyView{Titles: titles(v), Open: w.Step}
	v.Panel = why
	var a argument
	switch {
	case w.Step == sumOfRises:
		why.Definition, why.Formula = v.say(text.FormulaInWords), true
		return
	case b.Row().Answer() == 0:
		a = argument{instance: text.NothingToBuild.With()}
	case w.Step == noFewer && b.Story().Signed:
		a = argueStepsUp(b, v)
	case w.Step == noFewer:
		a = argueNoFewer(b, v)
	case w.Step == enough:
		a = argueEnough(b, v)
	default:
		why.Definition = v.say(text.DeltaInWords)
		a = argueTwoDifferences(b, v)
	}
	if w.lit != nil && *w.lit >= 0 && *w.lit < len(a.meanings) {
		v.Scene.Lit, v.Scene.LitPlace = a.meanings[*w.lit].cells, a.meanings[*w.lit].place
	}
	why.Instance, why.Conclusion = v.Scene.Wording.For(a.sign).Parts(a.instance.Phrase, a.instance.Args...), a.conclusion
}

// titles returns the steps' titles. They hold no number, so that a drag cannot change their length.
func titles(v *Content) [link.WhySteps]string {
	return [...]string{v.say(text.SumTitle), v.say(text.NoFewerTitle), v.say(text.EnoughTitle), v.say(text.TrickName)}
}
