package chart

import "github.com/risers/risers/internal/skyline"

// slot is all that is drawn of one column, or of several that share a bar.
type slot struct {
	View
	low, high      int64 // its lowest and tallest column, as far as they are built
	target, before int64 // its tallest column when finished, and that of the slot to its left
	whole, left    flow  // its differences, and what is left of them
}

// flow is the sum of the rises into some columns, and of the falls.
type flow struct{ up, down int64 }

// flowOf gets the falls from the rises and the net change.
func flowOf(rises, net int64) flow { return flow{rises, rises - net} }

func flowIn(row *skyline.Skyline, columns View, rises int64) flow {
	return flowOf(rises, row.Height(columns.To-1)-row.Height(columns.From-1))
}

// survey keeps the row's summaries, so that a drag step reads only the slots that it changed.
type survey struct {
	row       skyline.Fingerprint
	view      View
	summaries []skyline.Summary
	slots     []slot
}

func (v *survey) of(d *drawing) []slot {
	stale := v.stale(d)
	v.row, v.view = d.Row.Fingerprint(), d.View
	before, earlier := d.Row.Height(d.From-1), int64(0)
	if d.Stage == Planned {
		earlier = d.Row.Summary(0, d.From).Rises
	}
	for index := range v.slots {
		s, sum := &v.slots[index], &v.summaries[index]
		if s.From < stale.To && stale.From < s.To {
			*sum = d.Row.Summary(s.From, s.To)
			s.whole = flowIn(d.Row, s.View, sum.Rises)
		}
		s.low, s.high, s.target, s.before, s.left = sum.Min, sum.Max, sum.Max, before, s.whole
		if d.Stage != Standing {
			s.low, s.high = d.builtIn(s.View)
			s.left = d.leftIn(s.View, earlier, sum.Rises)
		}
		before, earlier = sum.Max, earlier+sum.Rises
	}
	return v.slots
}

// stale returns the columns to read again, and lays the slots out anew if the view has changed.
func (v *survey) stale(d *drawing) View {
	if v.view != d.View || len(v.slots) != d.slotCount() {
		v.slots, v.summaries = make([]slot, d.slotCount()), make([]skyline.Summary, d.slotCount())
		for index := range v.slots {
			v.slots[index].View = d.slotColumns(index)
		}
		return d.View
	}
	switch change := d.Row.LastChange(); v.row {
	case d.Row.Fingerprint():
		return View{}
	case change.Before:
		return View{change.From, change.To + 1} // the next column has a new left neighbour
	}
	return d.View
}

// builtIn returns the lowest and the tallest of some columns as they stand now.
func (d *drawing) builtIn(columns View) (low, high int64) {
	switch {
	case columns.From < 0 || columns.From >= d.Row.Len():
		return 0, 0
	case d.Stage == Planned:
		return d.built(columns.From, columns.To)
	}
	height := d.Row.Height(columns.From)
	if d.Stage == Attempted { // an attempt's slots are single columns
		height -= d.Missing.Height(columns.From)
	}
	return height, height
}

func (d *drawing) builtAt(column int) int64 {
	_, height := d.builtIn(Column(column))
	return height
}

// leftIn returns the differences of what is still to build. Earlier is the sum of the rises before the columns.
func (d *drawing) leftIn(columns View, earlier, rises int64) flow {
	if d.Stage == Attempted {
		return flowIn(d.Missing, columns, d.Missing.Summary(columns.From, columns.To).Rises)
	}
	missing := func(column int) int64 { return d.Row.Height(column) - d.builtAt(column) }
	// The plan uses up the rises from left to right.
	return flowOf(min(max(earlier+rises-d.Done, 0), rises), missing(columns.To-1)-missing(columns.From-1))
}

// differenceLeft is one place's difference, in what is still to build. The place after the last column has one too.
func (d *drawing) differenceLeft(place int) int64 {
	if d.Stage == Standing {
		return d.Row.Difference(place)
	}
	return d.Row.Difference(place) - (d.builtAt(place) - d.builtAt(place-1))
}
