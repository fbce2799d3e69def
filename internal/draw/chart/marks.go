package chart

func (d *drawing) drawMarks() {
	described := d.described()
	d.shade(d.Selected, 0, d.Height+d.style.depth+footroom)
	if d.Pointed != d.Selected {
		d.shade(d.Pointed, 0, d.Height+d.style.depth+footroom)
	}
	if left, right, shown := d.span(d.Sweep); shown {
		d.box(sweepInk, left, right, 0, d.Height)
	}
	if d.Emphasis == OnRises {
		d.drawLevels()
	}
	d.outline(d.markInk(), d.Outlined...)
	d.outline(litInk, d.Lit)
	d.drawKnob()
	if _, _, shown := d.span(d.Refused); shown {
		at := spot{x: d.middle(d.Refused.From), y: d.Y(d.Row.Height(d.Refused.From)), dy: -12}
		d.tag(refusedInk, badgeTextInk, at, "✕", 22)
	}
	d.drawRoundIndexes(described)
	if described.Len() > 0 {
		d.describe(described.From)
	}
}

// markInk is finer where a bold line would hide what it marks.
func (d *drawing) markInk() *ink {
	if d.hasLabels() {
		return markInk
	}
	return fineMarkInk
}

// described is the column whose numbers are written out where all do not fit, if one is in view.
func (d *drawing) described() Range {
	for _, column := range [...]Range{d.Pointed, d.Selected} {
		if column.Len() > 0 && d.Shows(column.From) {
			return column
		}
	}
	return Range{}
}

func (d *drawing) shade(columns Range, top, bottom float64) {
	if left, right, shown := d.span(columns); shown {
		d.box(pointedInk, left, right, top, bottom)
	}
}

// span returns the edges of some columns, wide enough to be seen.
func (d *drawing) span(columns Range) (left, right float64, shown bool) {
	from, to := max(columns.From, d.From), min(columns.To, d.To)
	widen := max(0, 3-(d.X(to)-d.X(from))) / 2
	return d.X(from) - widen, d.X(to) + widen, from < to
}

func (d *drawing) outline(in *ink, blocks ...Cells) {
	var shape path
	for _, cells := range blocks {
		if left, right, shown := d.span(cells.Range); shown {
			b := box{left, right, min(d.Y(cells.Base+cells.Count), d.Y(cells.Base)-3), d.Y(cells.Base)}
			shape.rounded(b, min(6, b.height()/4, (right-left)/4))
		}
	}
	d.draw(in, shape)
}

// drawLevels carries each left neighbour's height across the column that rises above it.
func (d *drawing) drawLevels() {
	var levels path
	for column := d.From + 1; d.hasLabels() && column < d.To; column++ {
		if before := d.Row.Height(column - 1); d.Row.Side(column).Of(before) > 0 && d.Row.Begins(column) > 0 {
			levels.across(d.X(column-1), d.X(column+1), d.Y(before))
		}
	}
	d.draw(levelInk, levels)
}

// drawKnob puts a handle on a column's top, and pins a column that is too thin to be seen.
func (d *drawing) drawKnob() {
	if _, _, shown := d.span(d.Knob); !shown {
		return
	}
	at := spot{x: d.middle(d.Knob.From), y: d.Y(d.Row.Height(d.Knob.From))}
	if d.gap() == 0 {
		var stem path
		stem.down(at.x, at.y, d.Y(0))
		d.draw(stemInk, stem)
	}
	if d.roomBesideNumber() {
		d.pill(knobInk, at, 22, 22)
		d.glyph(arrowsInk, at, "m-4 -2.5l4 -4l4 4m-8 5l4 4l4 -4")
		return
	}
	at.y -= float64(3 * d.Row.Side(d.Knob.From)) // clear of the head's number
	d.pill(knobInk, at, 17, 17)
	d.glyph(arrowsInk, at, "m-3 -2l3 -3l3 3m-6 4l3 3l3 -3")
}

// describe writes one column's numbers in the rows that have no room for all.
func (d *drawing) describe(column int) {
	for i, r := range d.rows {
		if !r.whole {
			words := r.number(column)
			width := textWidth(words) + 10
			d.tag(plateInk, r.ink, d.inRow(i, d.within(d.middle(column), width)), words, width)
		}
	}
}
