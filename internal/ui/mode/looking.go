package mode

import (
	"math"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// What every mode can do.
const (
	Undo       Verb = "undo"
	Redo       Verb = "redo"
	Select     Verb = "select"      // a column
	MoveCursor Verb = "move-cursor" // by some columns
	Zoom       Verb = "zoom"        // in (+1) or out (-1)
	Pan        Verb = "pan"         // by half a view
	Fit        Verb = "fit"

	ColumnField FieldID = "column"
)

// looking is the part that all modes share: moving about the row, and never editing it.
type looking struct{}

func (looking) Enter(*board.Board)                                     {}
func (looking) Exit()                                                  {}
func (looking) Board(own *board.Board) *board.Board                    { return own }
func (looking) TouchDrag(*board.Board, Pointer, bool) (TouchDrag, int) { return NoSwipe, 0 }
func (looking) Tap(*board.Board, board.Cell)                           {}
func (looking) Drag(*board.Board, Stroke)                              {}
func (looking) Drop(*board.Board)                                      {}
func (looking) Cancel() bool                                           { return false }

func (looking) Do(b *board.Board, action Action) {
	switch action.Verb {
	case Undo:
		b.Own().Undo()
	case Redo:
		b.Own().Redo()
	case Select:
		b.Select(int(action.Number))
	case MoveCursor:
		b.Select(b.Column() + int(action.Number))
	case Zoom:
		b.Zoom(math.Exp2(float64(action.Number)))
	case Pan:
		b.Pan(float64(action.Number) / 2)
	case Fit:
		b.Fit()
	}
}

func (looking) Bind(b *board.Board, key Key) Action {
	switch key.Name {
	case "ArrowLeft", "ArrowRight":
		if key.Shift {
			return Pan.By(key.direction())
		}
		return MoveCursor.By(key.direction())
	case "Home":
		return Select.By(0)
	case "End":
		return Select.By(int64(b.Row().Len() - 1))
	case "+", "=", "-":
		return Zoom.By(key.direction())
	case "f", "F":
		return Fit.Action()
	}
	return Action{}
}

func (looking) Fields(b *board.Board) []Field {
	var selected string
	if b.Place().Selected {
		selected = text.Column(b.Column())
	}
	return []Field{RangeField(ColumnField, selected, 1, int64(b.Row().Len()), func(number int64) { b.Select(int(number - 1)) })}
}

func (looking) Show(b *board.Board, v *Content) {
	v.Scene = chart.Scene{Frame: b.Frame(), Row: b.Row(), Look: b.Story().Look, Wording: v.Scene.Wording}
	if b.Place().Selected {
		v.Scene.Selected = chart.Column(b.Column())
	}
	if cell, found := b.Pointed(); found {
		v.Scene.Pointed = chart.Column(cell.Column)
	}
	v.Headline = headlineOf(b, v.Scene.Wording)

	v.Spoken = Spoken{text.Plain(b.Height()), v.say(text.SliderPlain, text.Column(b.Column()), text.Number(b.Height())), v.say(text.SliderLevel)}
	if rise := b.Row().Begins(b.Column()); rise > 0 {
		v.Spoken.Rise = v.say(text.SliderRise, text.Number(rise))
	}

	v.Tools = Tools{Lowest: b.Story().Lowest(), CanUndo: b.Own().CanUndo(), CanRedo: b.Own().CanRedo(), NeedsZoom: b.NeedsZoom(), Zoomed: b.Zoomed(), CanZoomIn: b.CanZoomIn()}
	if view := b.InView(); b.Zoomed() {
		v.Tools.InView = v.say(text.PartOfRow, text.Column(view.From), text.Plain(view.To), text.Number(b.Row().Len()))
	}
}
