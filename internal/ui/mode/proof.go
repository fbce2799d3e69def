package mode

import (
	"cmp"
	"strings"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

func inColumn(column int, from, to int64) meaning {
	return meaning{cells: chart.Cells{Range: chart.Column(column), Base: min(from, to), Count: skyline.Size(to - from)}}
}

// argueTwoDifferences describes the operation over the described cell, or the middle one of its column if none is there.
func argueTwoDifferences(b *board.Board, v *Content) argument {
	cell := b.Described()
	side, size := b.Row().Side(cell.Column), skyline.Size(b.Row().Height(cell.Column))
	if size == 0 {
		return argument{instance: text.EmptyColumn.With(text.Column(cell.Column)), conclusion: v.say(text.TrickRule)}
	}
	cell.Level = side.Times(min(cmp.Or(side.Of(cell.Level), (size+1)/2), size))
	strip, _ := b.Row().StripAt(cell.Column, cell.Level)
	v.Scene.Outlined = nil
	v.Scene.MarkOperation(cell.Column, cell.Level)
	columns, after := lesson.SayColumns(v.Scene.Wording, strip.Left, strip.Right-strip.Left+1), lesson.SayPlace(b.Row(), v.Scene.Wording, strip.Right+1)
	whole := meaning{cells: v.Scene.Outlined[0]}
	base := whole.cells.Base
	first, past := inColumn(strip.Left, base, base+1), inColumn(strip.Right+1, base, base+1)
	first.place, past.place = first.cells.Range, past.cells.Range
	number := text.Number(v.Scene.Operation)
	return argument{
		text.OneInterval.With(number, columns, text.Column(strip.Left), after),
		[]meaning{whole, whole, first, past},
		v.say(text.TrickRule),
		strip.Count,
	}
}

func argueNoFewer(b *board.Board, v *Content) argument {
	column := b.Described().Column
	height, left := b.Row().Height(column), b.Row().Height(column-1)
	v.Scene.Outlined = nil
	whole, neighbour, rise := inColumn(column, 0, height), inColumn(column-1, 0, left), inColumn(column, left, height)
	a := argument{meanings: []meaning{whole, whole, neighbour, neighbour, rise}, conclusion: v.say(text.RisesAddUp, v.Headline.Answer)}
	name, needed := text.Column(column), text.Number(height)
	switch {
	case height == 0:
		a.instance = text.EmptyColumn.With(name)
	case column == 0:
		a.instance = text.ForcedFirst.With(name, needed)
	case left == 0:
		a.instance = text.ForcedAfterGap.With(name, needed, text.Column(column-1))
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

// argueStepsUp is the proof for signed heights, where no column is forced to begin anything.
func argueStepsUp(b *board.Board, v *Content) argument {
	column := b.Described().Column
	if _, pointing := b.Pointed(); !pointing && !b.Place().Selected && b.Row().Difference(column) <= 0 {
		column = b.Row().Terms(0, 1)[0] // The visitor has not chosen a column, so the proof starts on one that steps up.
	}
	height, left := b.Row().Height(column), b.Row().Height(column-1)
	step := inColumn(column, left, height)
	v.Scene.Emphasis = chart.NoEmphasis
	total := v.Headline.Answer
	if rises, _ := spellSteps(b.Row()); rises != total {
		total = rises + " = " + total
	}
	a := argument{meanings: []meaning{inColumn(column-1, 0, left), inColumn(column, 0, height), step, step}, conclusion: v.say(text.RisesAddUp, total)}
	from, to, place := text.Number(left), text.Number(height), lesson.SayPlace(b.Row(), v.Scene.Wording, column)
	a.instance = text.NoStepUp.With(from, to, place)
	if height > left {
		a.instance = text.StepUp.With(from, to, place, text.Number(height-left))
		v.Scene.Outlined = []chart.Cells{step.cells}
	}
	return a
}

func argueEnough(b *board.Board, v *Content) argument {
	column := b.Described().Column
	height, begun := b.Row().Height(column), b.Row().Begins(column)
	carried := height - b.Row().Side(column).Times(begun)
	a := argument{
		instance:   text.SliceRows.With(text.Column(column), text.Number(skyline.Size(carried)), text.Number(begun)),
		meanings:   []meaning{inColumn(column, 0, height), inColumn(column, 0, carried), inColumn(column, carried, height)},
		conclusion: sayBalance(b.Row(), v),
	}
	if height == 0 {
		a.instance = text.EmptyColumn.With(text.Column(column))
	}
	if !v.Scene.InPieces() {
		a.conclusion = v.Scene.Wording.Join(a.conclusion, v.say(text.ZoomForStrips))
	}
	return a
}

func sayBalance(row *skyline.Skyline, v *Content) string {
	up, down := spellSteps(row)
	return v.say(text.Balance, up, down)
}

// spellSteps spells out the rises and the falls of a short row, and gives a long one's totals.
func spellSteps(row *skyline.Skyline) (up, down string) {
	const mostColumns, mostCharacters = 16, 60
	var rises, falls []string
	for column := 0; column <= row.Len() && row.Len() <= mostColumns; column++ {
		if difference := row.Difference(column); difference > 0 {
			rises = append(rises, text.Number(difference))
		} else if difference < 0 {
			falls = append(falls, text.Number(-difference))
		}
	}
	up, down = strings.Join(rises, "+"), strings.Join(falls, "+")
	if up == "" || len(up)+len(down) > mostCharacters {
		up, down = text.Number(row.Answer()), text.Number(row.Answer())
	}
	return up, down
}
