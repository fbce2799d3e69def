package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// HeightField is the selected column's height.
const HeightField FieldID = "height"

// Editing is the mode that changes heights. The tabs that allow edits embed it, and it is active by itself in an embed
// and on some slides.
type Editing struct{ passive }

func (Editing) edits() bool { return true }

// Nudge changes the selected height by an amount.
type Nudge struct{ By int64 }

func (a Nudge) apply(s *Set, b *board.Board) {
	if s.Active(b).edits() {
		setSelected(b, b.Height()+a.By)
	}
}

// Insert puts a copy of the selected column after it.
type Insert struct{}

func (Insert) apply(s *Set, b *board.Board) {
	if s.Active(b).edits() {
		b.InsertAfter(b.Column())
	}
}

// Append puts a copy of the last column after it.
type Append struct{}

func (Append) apply(s *Set, b *board.Board) {
	if s.Active(b).edits() {
		b.InsertAfter(b.Row().Len() - 1)
	}
}

// Remove takes out the selected column.
type Remove struct{}

func (Remove) apply(s *Set, b *board.Board) {
	if s.Active(b).edits() {
		b.Remove(b.Column())
	}
}

// ToggleDrawing switches between dragging one column and drawing across many.
type ToggleDrawing struct{}

func (ToggleDrawing) apply(s *Set, b *board.Board) {
	if s.Active(b).edits() {
		b.ToggleDrawing()
	}
}

// GoToStart selects the nearest column where an operation begins. It works only in modes that edit, because in the
// others it could give the answer away.
type GoToStart struct{ Direction int }

func (a GoToStart) apply(s *Set, b *board.Board) {
	column, found := b.NearestStart(a.Direction)
	if found && s.Active(b).edits() {
		b.Select(column)
	}
}

func setSelected(b *board.Board, height int64) {
	b.SetHeights(b.Column(), height)
	cell := b.Place().Cursor
	if b.Frame().Countable() { // Select the top cell, so that the text describes the operation on top.
		cell.Level = b.Height()
	}
	b.SelectCell(cell)
}

func (Editing) Bind(b *board.Board, key Key) Action {
	switch key.Name {
	case "ArrowUp", "ArrowDown":
		return Nudge{key.stride()}
	case "Insert", "i", "I":
		return Insert{}
	case "Delete":
		return Remove{}
	case "[", "]":
		return GoToStart{key.direction()}
	}
	return navigationKey(b, key)
}

func (Editing) fields(b *board.Board) []Field {
	return []Field{heightField(HeightField, b.Height(), b.Story().Signed, func(height int64) { setSelected(b, height) })}
}

func (Editing) Drag(b *board.Board, stroke Stroke) {
	if b.Place().Drawing {
		drawLine(b, stroke.Frame, stroke.Previous, stroke.Now)
		return
	}
	if b.Column() != stroke.Column {
		b.Select(stroke.Column)
	}
	setSelected(b, stroke.Frame.Raised(stroke.Height, stroke.Start.Y-stroke.Now.Y))
}

// Tap sets a height while drawing, unless it is on a column's number.
func (Editing) Tap(b *board.Board, at Pointer, _ board.Cell) {
	if b.Place().Drawing && at.Y <= b.Frame().Height {
		drawLine(b, b.Frame(), at, at)
	}
}

// drawLine sets every column between two pointer positions, however far apart they are.
func drawLine(b *board.Board, frame chart.Frame, from, to Pointer) {
	start, end := frame.ColumnAt(from.X), frame.ColumnAt(to.X)
	first := min(start, end)
	heights := make([]int64, max(start, end)-first+1)
	for i := range heights {
		along := 1.0
		if start != end {
			along = float64(first+i-start) / float64(end-start)
		}
		heights[i] = frame.HeightAt(from.Y + along*(to.Y-from.Y))
	}
	b.SetHeights(first, heights...)
	b.Select(end)
}

func (Editing) show(b *board.Board, v *Content) {
	place, tools := b.Place(), &v.Tools
	pointed, pointing := b.Pointed()
	v.Scene.Grips = true
	if pointing || place.Selected {
		v.Scene.Knob = chart.Column(b.Described().Column)
	}
	if pointing && v.Scene.InPieces() {
		v.Scene.MarkOperation(pointed.Column, pointed.Level)
	}
	if v.chartOnly {
		return
	}

	v.Tip, v.TouchTip, v.KeyTip = v.say(text.DragTip), v.say(text.DragTip), text.EditKeys
	if b.Embedded {
		v.TouchTip = v.say(text.TapFirstTip)
	}
	if place.Drawing {
		v.Tip, v.TouchTip = v.say(text.DrawTip), v.say(text.DrawTip)
	}
	if edit, found := b.LastEdit(); found {
		v.Edit = lesson.SayEdit(b.Row(), v.Scene.Wording, edit)
	}
	tools.Edits, tools.Drawing, tools.Sweeps = true, place.Drawing, place.Drawing
	tools.CanAppend = b.CanInsert() && b.InView().To == b.Row().Len()
	if place.Selected {
		tools.Column = v.say(text.ColumnName, text.Column(b.Column()))
		tools.CanLower, tools.CanRaise = b.Height() > b.Story().Lowest(), b.Height() < limits.Height
		tools.CanInsert, tools.CanRemove = b.CanInsert(), b.CanRemove()
	}
	_, tools.HasEarlierStart = b.NearestStart(-1)
	_, tools.HasLaterStart = b.NearestStart(+1)
}
