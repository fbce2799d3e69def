package board

// Cell is a place in the picture. Level counts from 1, or from -1 below the axis, and is 0 where only the column matters.
type Cell struct {
	Column int   `json:"Column"`
	Level  int64 `json:"Level"`
}

// resetPlace is for a new row. It zooms out, and puts the cursor on the column furthest from the axis.
func (b *Board) resetPlace() {
	b.place = Place{Cursor: Cell{Column: b.Row().FurthestFromAxis(0, b.Row().Len())}, Drawing: b.place.Drawing}
	b.pointed = nil
}

// Place is the selection and the viewport.
func (b *Board) Place() Place { return b.place }

// GoBackTo restores a saved place, clamped to the row.
func (b *Board) GoBackTo(place Place) {
	place.Cursor.Column = b.nearest(place.Cursor.Column)
	b.place, b.pointed = place, nil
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

// SelectCell is Select with a level too, which picks one operation in the column.
func (b *Board) SelectCell(cell Cell) {
	cell.Column = b.nearest(cell.Column)
	b.place.Cursor, b.place.Selected = cell, true
	b.setWindow(b.Window().Left, b.Window().Span) // The row may have become shorter.
	b.BringIntoView(cell.Column)
}

// Deselect leaves the cursor where it is.
func (b *Board) Deselect() { b.place.Selected = false }

// ToggleDrawing switches between dragging one column and drawing across many.
func (b *Board) ToggleDrawing() { b.place.Drawing = !b.place.Drawing }

// Point records the cell that the pointer hovers over. A column outside the row clears it.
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

// Described returns the cell that the page's text refers to: the one under the pointer, or else the cursor's.
func (b *Board) Described() Cell {
	if cell, found := b.Pointed(); found {
		return cell
	}
	return b.place.Cursor
}

// CellAt returns the cell at a point of the plot. Where several columns share one bar, it prefers the selected column,
// and otherwise takes the one furthest from the axis, which is the one drawn.
func (b *Board) CellAt(x, y float64) Cell {
	frame := b.Frame()
	cell, slot := Cell{b.Column(), frame.LevelAt(y)}, frame.SlotAt(x)
	if !b.place.Selected || !slot.Shows(cell.Column) {
		cell.Column = b.Row().FurthestFromAxis(slot.From, slot.To)
	}
	return cell
}

// NearestStart finds the nearest column before (-1) or after (+1) the cursor where an operation begins.
func (b *Board) NearestStart(direction int) (column int, found bool) {
	if direction > 0 {
		return b.Row().StartAfter(b.Column())
	}
	if earlier := b.Row().StartsBefore(b.Column()); earlier > 0 {
		return b.Row().Starts(earlier-1, 1)[0], true
	}
	return 0, false
}
