package chart

func (d *drawing) drawMarks() {
	if left, right, shown := d.span(d.Sweep); shown {
		d.box(sweepInk, left, right, 0, d.Height)
	}
	if left, right, shown := d.span(View{d.Strip.Left, d.Strip.Right + 1}); shown && d.Strip.Count > 0 {
		d.box(markInk, left, right, min(d.Y(d.Strip.Base+d.Strip.Count), d.Y(d.Strip.Base)-3), d.Y(d.Strip.Base))
		d.shade(d.Selected) // a second outline would compete with the strip's
	} else if d.Shows(d.Selected) {
		d.drawSelection(d.Selected)
	}
	if d.Shows(d.Refused) {
		at := spot{x: d.middle(d.Refused), y: d.Y(d.Row.Height(d.Refused)), dy: -9}
		d.tag(refusedInk, badgeTextInk, at, "✕", 22)
	}
	described := d.Selected
	if d.Shows(d.Pointed) {
		described = d.Pointed
		d.shade(d.Pointed)
	}
	d.drawRoundIndexes(described)
	if d.Shows(described) {
		d.describe(described)
	}
}

func (d *drawing) shade(column int) {
	if left, right, shown := d.span(View{column, column + 1}); shown {
		d.box(pointedInk, left, right, 0, d.Height)
	}
}

// span returns the edges of some columns, wide enough to be seen.
func (d *drawing) span(columns View) (left, right float64, shown bool) {
	from, to := max(columns.From, d.From), min(columns.To, d.To)
	widen := max(0, 3-(d.X(to)-d.X(from))) / 2
	return d.X(from) - widen, d.X(to) + widen, from < to
}

// drawSelection outlines a bar, or pins a column that is too thin for that.
func (d *drawing) drawSelection(column int) {
	top := d.Y(d.Row.Height(column))
	if d.gap() > 0 {
		d.box(markInk, d.X(column)+d.gap(), d.X(column+1)-d.gap(), min(top, d.Height-3), d.Height)
		return
	}
	var stem path
	stem.move(d.middle(column), top)
	stem.add('V', d.Height)
	d.draw(stemInk, stem)
	d.pill(knobInk, spot{x: d.middle(column), y: top}, 10, 10)
}

// describe writes one column's numbers in the rows that have no room for all.
func (d *drawing) describe(column int) {
	for i, r := range d.rows {
		if !r.whole {
			words, in := r.cell(column)
			width := textWidth(words) + 10
			d.tag(plateInk, in, d.inRow(i, d.within(d.middle(column), width), 0), words, width)
		}
	}
}
