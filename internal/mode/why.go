package mode

import (
	"strings"

	"github.com/risers/risers/internal/board"
	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/text"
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

// Why is the proof in three steps, on the numbers of the column or the piece that is attended to.
type Why struct {
	Editing
	Step int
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
	place chart.View
}

// argument is one step, made on one instance.
type argument struct {
	instance   text.Message
	meanings   []meaning // one for each of the instance's arguments
	conclusion string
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

func (w *Why) stress() chart.Stress {
	return map[int]chart.Stress{noFewer: chart.Rises, enough: chart.Strips}[w.Step]
}

func (w *Why) Show(b *board.Board, v *View) {
	w.Editing.Show(b, v)
	v.Scene.Stress = w.stress()
	var a argument
	switch w.Step {
	case noFewer:
		a = argueNoFewer(b, v)
	case enough:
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
		Instance:   v.Scene.Voice.Parts(a.instance.Phrase, a.instance.Args...),
		Conclusion: a.conclusion,
	}
}

// titles leave out a long answer, which would crowd them and stands large beside them anyway.
func titles(v *View) [3]string {
	if answer := v.Headline.Answer; len(answer) <= len("999,999") {
		return [3]string{v.say(text.OneIntervalTitle), v.say(text.NoFewerTitle, answer), v.say(text.EnoughTitle, answer)}
	}
	return [3]string{v.say(text.OneIntervalTitle), v.say(text.NoFewerThanThat), v.say(text.ThatIsEnough)}
}

// attendedCell is a cell that some operation fills: the one attended to, or the nearest in its column.
func attendedCell(b *board.Board) board.Cell {
	cell, row := b.Attended(), b.Row()
	if row.Height(cell.Column) == 0 {
		cell = board.Cell{Column: row.Tallest(0, row.Len())}
	}
	if cell.Level == 0 {
		cell.Level = (row.Height(cell.Column) + 1) / 2
	}
	cell.Level = min(cell.Level, row.Height(cell.Column))
	return cell
}

func inColumn(column int, from, to int64) meaning {
	return meaning{cells: chart.Cells{View: chart.Column(column), Base: from, Count: to - from}}
}

func argueOneInterval(b *board.Board, v *View) argument {
	cell := attendedCell(b)
	strip, found := b.Row().StripAt(cell.Column, cell.Level)
	if !found {
		return argument{instance: text.NothingToBuild.With()}
	}
	v.Scene.Outlined = nil
	v.Scene.MarkOperation(cell.Column, cell.Level)
	columns, after := v.say(text.SomeColumns, text.Column(strip.Left), text.Column(strip.Right)), lesson.SayPlace(b.Row(), v.Scene.Voice, strip.Right+1)
	if strip.Left == strip.Right {
		columns = v.say(text.OneColumn, text.Column(strip.Left))
	}
	whole := meaning{cells: v.Scene.Outlined[0]}
	up, down := inColumn(strip.Left, cell.Level-1, cell.Level), inColumn(strip.Right+1, cell.Level-1, cell.Level)
	up.place, down.place = up.cells.View, down.cells.View
	number := text.Number(v.Scene.Operation)
	return argument{
		text.OneInterval.With(number, columns, text.Column(strip.Left), after),
		[]meaning{whole, whole, up, down},
		v.say(text.OneRiseEach),
	}
}

func argueNoFewer(b *board.Board, v *View) argument {
	column := b.Attended().Column
	height, left := b.Row().Height(column), b.Row().Height(column-1)
	v.Scene.Outlined, v.Scene.Ends = nil, [2]chart.Chips{}
	whole, neighbour, rise := inColumn(column, 0, height), inColumn(column-1, 0, left), inColumn(column, left, height)
	rise.place = chart.Column(column)
	a := argument{meanings: []meaning{whole, whole, neighbour, neighbour, rise}, conclusion: v.say(text.RisesAddUp, v.Headline.Answer)}
	name, needed := text.Column(column), text.Number(height)
	switch {
	case column == 0:
		a.instance = text.ForcedFirst.With(name, needed)
	case height > left:
		a.instance = text.Forced.With(name, needed, text.Number(left), text.Column(column-1), text.Number(height-left))
	default:
		a.instance = text.ForcedNone.With(name, needed, text.Number(left), text.Column(column-1))
	}
	if height > left {
		v.Scene.Outlined = []chart.Cells{rise.cells}
	}
	return a
}

func argueEnough(b *board.Board, v *View) argument {
	column := b.Attended().Column
	height := b.Row().Height(column)
	carried := min(height, b.Row().Height(column-1))
	a := argument{
		text.SliceRows.With(text.Column(column), text.Number(carried), text.Number(height-carried)),
		[]meaning{inColumn(column, 0, height), inColumn(column, 0, carried), inColumn(column, carried, height)},
		sayBalance(b.Row(), v),
	}
	if !v.Scene.InPieces() {
		a.conclusion = v.Scene.Voice.Join(a.conclusion, v.say(text.ZoomForStrips))
	}
	return a
}

// sayBalance spells out the rises and the falls of a short row, and gives a long one's totals.
func sayBalance(row *skyline.Skyline, v *View) string {
	const mostColumns, mostCharacters = 16, 60
	var rises, falls []string
	for column := 0; column <= row.Len() && row.Len() <= mostColumns; column++ {
		if difference := row.Difference(column); difference > 0 {
			rises = append(rises, text.Number(difference))
		} else if difference < 0 {
			falls = append(falls, text.Number(-difference))
		}
	}
	up, down := strings.Join(rises, "+"), strings.Join(falls, "+")
	if up == "" || len(up)+len(down) > mostCharacters {
		up, down = text.Number(row.Answer()), text.Number(row.Answer())
	}
	return v.say(text.Balance, up, down)
}
