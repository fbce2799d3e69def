package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// What the modes that edit can do.
const (
	Nudge     Verb = "nudge" // the selected height, by an amount
	Carry     Verb = "carry" // the selected height to the neighbour in a direction
	Insert    Verb = "insert"
	Append    Verb = "append"
	Remove    Verb = "remove"
	Draw      Verb = "draw"
	GoToStart Verb = "go-to-start" // in a direction

	HeightField FieldID = "height"
)

// Editing changes heights. It is active alone where there is no panel, and the tabs that allow edits build on it.
type Editing struct {
	looking
	emphasis chart.Emphasis
}

func (e *Editing) Do(b *board.Board, action Action) {
	switch action.Verb {
	case Nudge:
		setSelected(b, b.Height()+action.Number)
	case Carry:
		height := b.Height()
		b.Select(b.Column() + int(action.Number))
		setSelected(b, height)
	case Insert:
		b.InsertAfter(b.Column())
	case Append:
		b.InsertAfter(b.Row().Len() - 1)
	case Remove:
		b.Remove(b.Column())
	case Draw:
		b.ToggleDrawing()
	case GoToStart:
		if column, found := b.NearestStart(int(action.Number)); found {
			b.Select(column)
		}
	default:
		e.looking.Do(b, action)
	}
}

func setSelected(b *board.Board, height int64) {
	b.SetHeights(b.Column(), height)
	cell := b.Place().Cursor
	if b.Frame().Countable() { // the words follow the piece on top, where it can be seen
		cell.Level = b.Height()
	}
	b.SelectCell(cell)
}

func (e *Editing) Bind(b *board.Board, key Key) Action {
	switch key.Name {
	case "ArrowUp", "ArrowDown":
		return Nudge.By(key.stride())
	case "ArrowLeft", "ArrowRight":
		if b.Place().Drawing && !key.Shift {
			return Carry.By(key.direction())
		}
	case "Insert", "i", "I":
		return Insert.Action()
	case "Delete":
		return Remove.Action()
	case "[", "]":
		return GoToStart.By(key.direction())
	}
	return e.looking.Bind(b, key)
}

func (e *Editing) Fields(b *board.Board) []Field {
	height := heightField(HeightField, b.Height(), b.Story().Signed, func(height int64) { setSelected(b, height) })
	height.Column, height.UsedBy = b.Column(), []string{string(Nudge)}
	return append(e.looking.Fields(b), height)
}

func (e *Editing) Drag(b *board.Board, stroke Stroke) {
	if b.Place().Drawing {
		drawLine(b, stroke.Frame, stroke.Previous, stroke.Now)
		return
	}
	if b.Column() != stroke.Column {
		b.Select(stroke.Column)
	}
	setSelected(b, stroke.Frame.Raised(stroke.Height, stroke.Start.Y-stroke.Now.Y))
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

func (e *Editing) Show(b *board.Board, v *Content) {
	e.looking.Show(b, v)
	place, tools := b.Place(), &v.Tools
	v.Scene.Emphasis = e.emphasis
	pointed, pointing := b.Pointed()
	if pointing || place.Selected || v.Scene.Countable() { // on a short row it invites the first drag
		v.Scene.Knob = chart.Column(b.Described().Column)
	}
	if pointing && v.Scene.InPieces() {
		v.Scene.MarkOperation(pointed.Column, pointed.Level)
	}

	v.Tip, v.TouchTip = v.say(text.DragTip), v.say(text.DragTip)
	if b.TapFirst {
		v.TouchTip = v.say(text.TapFirstTip)
	}
	if place.Drawing {
		v.Tip, v.TouchTip = v.say(text.DrawTip), v.say(text.DrawTip)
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
