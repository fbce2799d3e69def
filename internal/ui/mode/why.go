package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// What Why can do.
const (
	OpenStep Verb = "open-step"
	Light    Verb = "light" // what an argument of the open step stands for, or nothing for text.NoArgument
)

// The steps of the proof.
const (
	oneInterval = iota
	noFewer
	enough
)

// Why is the proof in three steps, on the numbers of the column or the piece that is described.
type Why struct {
	Editing
	Step int `json:"Step"`
	lit  *int
}

// WhyView is the steps' titles, and the open step's words.
type WhyView struct {
	Titles     [3]string
	Open       int
	Instance   []text.Part // each argument can light what it stands for
	Conclusion string
}

// meaning is what a number in a sentence stands for.
type meaning struct {
	cells chart.Cells
	place chart.Range
}

// argument is one step, made on one instance.
type argument struct {
	instance   text.Message
	meanings   []meaning // one for each of the instance's arguments
	conclusion string
	sign       int64 // of the operation that it speaks of
}

func (w *Why) Exit() { w.lit = nil }

func (w *Why) Do(b *board.Board, action Action) {
	switch action.Verb {
	case OpenStep:
		w.Step, w.lit = min(max(int(action.Number), oneInterval), enough), nil
	case Light:
		w.lit = new(int(action.Number))
	default:
		w.lit = nil
		w.Editing.Do(b, action)
	}
}

func (w *Why) emphasis() chart.Emphasis {
	return map[int]chart.Emphasis{noFewer: chart.OnRises, enough: chart.OnStrips}[w.Step]
}

func (w *Why) Show(b *board.Board, v *Content) {
	w.Editing.Show(b, v)
	v.Scene.Emphasis = w.emphasis()
	var a argument
	switch {
	case w.Step == noFewer && b.Story().Signed:
		a = argueStepsUp(b, v)
	case w.Step == noFewer:
		a = argueNoFewer(b, v)
	case w.Step == enough:
		a = argueEnough(b, v)
	default:
		a = argueOneInterval(b, v)
	}
	if w.lit != nil && *w.lit >= 0 && *w.lit < len(a.meanings) {
		v.Scene.Lit, v.Scene.LitPlace = a.meanings[*w.lit].cells, a.meanings[*w.lit].place
	}
	v.Why = &WhyView{
		Titles:     titles(v),
		Open:       w.Step,
		Instance:   v.Scene.Wording.For(a.sign).Parts(a.instance.Phrase, a.instance.Args...),
		Conclusion: a.conclusion,
	}
}

// titles leave out a long answer, which would crowd them and stands large beside them anyway.
func titles(v *Content) [3]string {
	if answer := v.Headline.Answer; len(answer) <= len("999,999") {
		return [3]string{v.say(text.OneIntervalTitle), v.say(text.NoFewerTitle, answer), v.say(text.EnoughTitle, answer)}
	}
	return [3]string{v.say(text.OneIntervalTitle), v.say(text.NoFewerThanThat), v.say(text.ThatIsEnough)}
}
