package chart

import (
	"github.com/risers/risers/internal/problem/skyline"
)

// barShapes holds the paths of one tile of the plot, one path for each ink.
type barShapes struct{ ghost, fadedBar, fadedRise, target, bar, spread, mixed, rise, unit, mean path }

// drawSlots draws one tile of the plot. first is the index of slots[0] among all the slots in view.
func (d *drawing) drawSlots(first int, slots []slot) {
	var shapes barShapes
	width, sides := d.Width/float64(len(d.slots)), d.sides()
	for i, s := range slots {
		left, right := float64(first+i)*width, float64(first+i+1)*width
		if s.final.raised+s.final.dug > 0 && d.showsRises() && !d.indexes.complete { // without column numbers, a tick marks a start
			shapes.rise.rect(left+d.gap(), right-d.gap(), d.Height+d.style.baseDepth+2, d.Height+d.style.baseDepth+6)
		}
		if d.showsMeans() && i == 0 {
			shapes.mean.across(left, right, d.yOfMean(s))
		} else if d.showsMeans() {
			shapes.mean.line(right, d.yOfMean(s))
		}
		for _, side := range sides {
			if d.Stage == Planned && d.InPieces() {
				d.addFadedBar(&shapes, side, left+d.gap(), right-d.gap(), s)
			} else if d.Stage != Standing && !d.NoTarget {
				d.addTarget(&shapes, side, left, right, s)
			}
			if !d.InPieces() && !d.Unknown.Shows(s.From) {
				d.addBar(&shapes, side, left+d.gap(), right-d.gap(), s)
			}
		}
	}
	d.draw(ghostInk, shapes.ghost)
	d.draw(fadedBarInk, shapes.fadedBar)
	d.draw(fadedRiseInk, shapes.fadedRise)
	d.draw(spreadInk, shapes.spread)
	d.draw(mixedInk, shapes.mixed)
	d.draw(d.paledForRises(barInk), shapes.bar)
	d.draw(riseInk, shapes.rise)
	d.draw(unitInk, shapes.unit)
	d.draw(outlineInk, shapes.target)
	d.draw(meanInk, shapes.mean)
	d.style.drawUnder(d, float64(first)*width, float64(first+len(slots))*width)
}

// paledForRises returns a pale ink while the scene emphasises the rises, and otherwise the given ink.
func (d *drawing) paledForRises(in *ink) *ink {
	if d.Emphasis == OnRises {
		return paleInk
	}
	return in
}

// addBand adds the part of a bar between two distances from the axis, unless that part is empty.
func (d *drawing) addBand(shape *path, side skyline.Side, left, right float64, near, far int64) {
	if far > near {
		top, bottom := d.band(side, near, far)
		shape.rect(left, right, top, bottom)
	}
}

// addFadedBar adds a column's finished bar, faded, for the plan's pieces to land on. Play thus turns the bars of the
// first screen into pieces, and each rise is seen to be used up.
func (d *drawing) addFadedBar(shapes *barShapes, side skyline.Side, left, right float64, s slot) {
	_, built := s.built.On(side)
	_, target := s.target.On(side)
	_, before := s.before.On(side)
	d.addBand(&shapes.fadedBar, side, left, right, built, min(before, target))
	d.addBand(&shapes.fadedRise, side, left, right, max(built, before), target)
	d.addUnits(shapes, side, left, right, target)
}

// addTarget adds the faint bar and the dashed line that show a slot's height when finished.
func (d *drawing) addTarget(shapes *barShapes, side skyline.Side, left, right float64, s slot) {
	_, target := s.target.On(side)
	_, before := s.before.On(side)
	d.addBand(&shapes.ghost, side, left, right, 0, target)
	d.addUnits(shapes, side, left, right, target)
	if shared := min(before, target); shared > 0 && d.Legible() {
		shapes.unit.down(left, d.Y(side.Times(shared)), d.Y(0))
	}
	if target+before == 0 {
		return
	}
	shapes.target.move(left, d.Y(side.Times(before)))
	shapes.target.add('V', d.Y(side.Times(target)))
	if target > 0 {
		shapes.target.add('H', right)
	}
	if s.To == d.Row.Len() {
		shapes.target.add('V', d.Y(0))
	}
}

// addBar draws a slot's bar. The bar is solid up to the shortest of the slot's columns and pale up to
// the tallest, so that neither a gap nor a spike is lost among many columns.
func (d *drawing) addBar(shapes *barShapes, side skyline.Side, left, right float64, s slot) {
	all, some := s.built.On(side)
	_, before := s.before.On(side)
	spread := &shapes.spread
	if _, begun := s.final.on(side); begun > 0 && d.showsRises() {
		spread = &shapes.mixed
	}
	d.addBand(&shapes.bar, side, left, right, 0, all)
	d.addBand(spread, side, left, right, all, some)
	if d.showsRises() {
		d.addBand(&shapes.rise, side, left, right, before, some)
	}
	d.addUnits(shapes, side, left, right, some)
}

// addUnits adds the lines that divide a bar into cells, if the cells are large enough to count.
func (d *drawing) addUnits(shapes *barShapes, side skyline.Side, left, right float64, size int64) {
	for level := int64(1); level < size && d.Countable(); level++ {
		shapes.unit.across(left, right, d.Y(side.Times(level)))
	}
}

// showsMeans reports whether to draw the line of average heights. It is drawn when a bar stands for so
// many columns that their minimum and maximum say little.
func (d *drawing) showsMeans() bool { return d.Stage == Standing && d.Len() >= 8*len(d.slots) }

func (d *drawing) yOfMean(s slot) float64 {
	return d.Y(0) - float64(s.total)/float64(s.Len())*d.unitHeight()
}
