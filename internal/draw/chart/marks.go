package chart

func (d *drawing) drawMarks() {
	if d.Bottom < 0 { // the zero line is drawn here, because the bars would hide it in the grid
		d.drawRect(wallInk, 0, d.Width, d.Y(0)-0.8, d.Y(0)+0.8)
		d.drawStepsUp()
	}
	d.highlight(d.Selected, 0, d.Height+d.style.baseDepth+footroom)
	if d.Pointed != d.Selected {
		d.highlight(d.Pointed, 0, d.Height+d.style.baseDepth+footroom)
	}
	if left, right, shown := d.edgesOf(d.Sweep); shown {
		d.drawRect(sweepInk, left, right, 0, d.Height)
	}
	if d.Emphasis == OnRises {
		d.drawLevels()
	}
	d.outlineCells(d.markInk(), d.Outlined...)
	d.outlineCells(litInk, d.Lit)
	d.drawStem(d.steepest)
	d.drawGrips()
	d.drawKnob()
}

// drawStepsUp draws an arrow along each step up, to show what its badge measures. Once a row goes below 0, the orange
// no longer lies where the steps up are.
func (d *drawing) drawStepsUp() {
	if d.Omits(Rises) || d.Stage != Standing || !d.Legible() || !d.goesBelowZero() {
		return
	}
	var steps path
	for place, end := d.From, d.places().To; place < end; place++ {
		if x, top := d.X(place), d.Y(d.Row.Height(place)); d.Row.Difference(place) > 0 {
			steps.down(x, d.Y(d.Row.Height(place-1)), top)
			steps.move(x-4, top+5)
			steps.line(x, top)
			steps.line(x+4, top+5)
		}
	}
	d.draw(stepUpInk, steps)
}

// markInk returns the ink that outlines an operation. It is thinner over narrow columns, which a bold
// line would hide.
func (d *drawing) markInk() *ink {
	if d.Legible() {
		return markInk
	}
	return fineMarkInk
}

// describedColumn returns the column that is pointed at, or else the selected one, or an empty range
// if neither is in view. That column's numbers are written in full even when the others do not fit.
func (d *drawing) describedColumn() Range {
	for _, column := range [...]Range{d.Pointed, d.Selected} {
		if column.Len() > 0 && d.Shows(column.From) {
			return column
		}
	}
	return Range{}
}

func (d *drawing) highlight(columns Range, top, bottom float64) {
	if left, right, shown := d.edgesOf(columns); shown {
		d.drawRect(pointedInk, left, right, top, bottom)
	}
}

// edgesOf returns the left and right edges of the visible part of some columns, at least 3 pixels
// apart so that it can be seen.
func (d *drawing) edgesOf(columns Range) (left, right float64, shown bool) {
	from, to := max(columns.From, d.From), min(columns.To, d.To)
	widen := max(0, 3-(d.X(to)-d.X(from))) / 2
	return d.X(from) - widen, d.X(to) + widen, from < to
}

// outlineCells draws one outline around some blocks of cells. Several blocks are the levels of one move, from left to
// right.
func (d *drawing) outlineCells(in *ink, blocks ...Cells) {
	var boxes []box
	for _, cells := range blocks {
		left, right, shown := d.edgesOf(cells.Range)
		if !shown {
			continue
		}
		if len(boxes) > 0 {
			boxes[len(boxes)-1].right -= d.bendReach()
			left += d.bendReach()
		}
		boxes = append(boxes, box{left, right, min(d.Y(cells.Base+cells.Count), d.Y(cells.Base)-3), d.Y(cells.Base)})
	}
	if len(boxes) > 0 {
		var shape path
		shape.ribbon(min(6, boxes[0].height()/4, (boxes[0].right-boxes[0].left)/4), boxes...)
		d.draw(in, shape)
	}
}

// drawLevels draws a dashed line across each rising column at its left neighbour's height, to show
// where the rise begins.
func (d *drawing) drawLevels() {
	var levels path
	for column := d.From + 1; d.Legible() && column < d.To; column++ {
		if before := d.Row.Height(column - 1); d.Row.Side(column).Of(before) > 0 && d.Row.Begins(column) > 0 {
			levels.across(d.X(column-1), d.X(column+1), d.Y(before))
		}
	}
	d.draw(levelInk, levels)
}

// drawStem draws a vertical line on a column that is too thin to be seen.
func (d *drawing) drawStem(column Range) {
	if column.Len() > 0 && d.gap() == 0 {
		var stem path
		stem.down(d.middle(column.From), d.Y(d.Row.Height(column.From)), d.Y(0))
		d.draw(stemInk, stem)
	}
}

// addRefusal adds a cross over the column at which a move was refused.
func (d *drawing) addRefusal() {
	if _, _, shown := d.edgesOf(d.Refused); shown {
		at := spot{x: d.middle(d.Refused.From), y: d.Y(d.Row.Height(d.Refused.From)), dy: -15}
		d.layout.add(label{words: "✕", at: at, ink: valueInk, background: refusedInk, padding: 5})
	}
}
