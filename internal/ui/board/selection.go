package board

// Cell is a place in the picture. Level counts from 1, or from -1 below the axis, and is 0 where only the column matters.
type Cell struct {
	Column int   `json:"Column"`
	Level  int64 `json:"Level"`
}

// startOver shows all of a new row, with the cursor on a column that has something to say.
func (b *Board) startOver() {
	b.place = Place{Cursor: Cell{Column: b.Row().FurthestFromAxis(0, b.Row().Len())}, Drawing: b.place.Drawing}
	b.pointed = nil
}

// Place is the selection and the viewport.
func (b *Board) Place() Place { return b.place }

// GoBackTo takes up a saved place, as far as it lies within the row.
func (b *Board) GoBackTo(place Place) {
	place.Cursor.Column = b.nearest(place.Cursor.Column)
	b.place = place
	if place.Window.Span >= 1 {
		b.setWindow(place.Window.Left, place.Window.Span)
	} else {
		b.Fit()
	}
}

// Column is the cursor's column.
func (b *Board) Column() int { return b.place.Cursor.Column }

// Height is the cursor's column's height.
func (b *Board) Height() int64 { return b.Row().Height(b.Column()) }

func (b *Board) nearest(column int) int { return min(max(column, 0), b.Row().Len()-1) }

// Select selects the nearest column there is, and brings it into view.
func (b *Board) Select(column int) { b.SelectCell(Cell{Column: column}) }

// SelectCell is Select for a press, which also says which operation is meant.
func (b *Board) SelectCell(cell Cell) {
	cell.Column = b.nearest(cell.Column)
	b.place.Cursor, b.place.Selected = cell, true
	b.setWindow(b.Window().Left, b.Window().Span) // the row may have become shorter
	b.BringIntoView(cell.Column)
}

// Deselect leaves the cursor where it is.
func (b *Board) Deselect() { b.place.Selected = false }

// ToggleDrawing switches between dragging one column and drawing across many.
func (b *Board) ToggleDrawing() { b.place.Drawing = !b.place.Drawing }

// Point marks a cell in passing. A column outside the row marks none.
func (b *Board) Point(cell Cell) {
	b.pointed = nil
	if cell.Column == b.nearest(cell.Column) {
		b.pointed = &cell
	}
}

// Pointed returns the cell under the pointer.
func (b *Board) Pointed() (cell Cell, found bool) {
	if b.pointed == nil {
		return Cell{}, false
	}
	return *b.pointed, true
}

// Described is the cell that words and numbers are about: the one pointed at, or else the cursor's.
func (b *Board) Described() Cell {
	if cell, found := b.Pointed(); found {
		return cell
	}
	return b.place.Cursor
}

// CellAt returns the cell at a point of the plot. Among columns that share a
// bar it takes the selected one, or else the one that is seen.
func (b *Board) CellAt(x, y float64) Cell {
	frame := b.Frame()
	cell, slot := Cell{b.Column(), frame.LevelAt(y)}, frame.SlotAt(x)
	if !b.place.Selected || !slot.Shows(cell.Column) {
		cell.Column = b.Row().FurthestFromAxis(slot.From, slot.To)
	}
	return cell
}

// NearestStart finds the start before (-1) or after (+1) the cursor.
func (b *Board) NearestStart(direction int) (column int, found bool) {
	if direction > 0 {
		return b.Row().StartAfter(b.Column())
	}
	if earlier := b.Row().StartsBefore(b.Column()); earlier > 0 {
		return b.Row().Starts(earlier-1, 1)[0], true
	}
	return 0, false
}
