package chart

import (
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/text"
)

// shapes are a tile's paths, one for each ink.
type shapes struct{ band, ghost, outline, bar, spread, mixed, rise, unit, level, handle path }

// drawSlots draws bars from the slot first on. Before is the tallest height of the slot to their left.
func (d *drawing) drawSlots(first int, before int64, slots []skyline.Summary) {
	var tile shapes
	width, end := d.Width/float64(d.slots()), first+len(slots)
	for index := first; index < end; index++ {
		slot, sum := d.slot(index), slots[index-first]
		left, right := float64(index)*width, float64(index+1)*width
		if d.unfinished() {
			d.addTarget(&tile, left, right, before, sum.Max, slot.To == d.Row.Len())
		}
		if sum.Starts > 0 && d.showsRises() {
			d.addStart(&tile, left, right)
		}
		if !d.inPieces() {
			d.addBar(&tile, left+d.gap(), right-d.gap(), slot, sum, before)
		}
		before = sum.Max
	}
	d.draw(bandInk, tile.band)
	d.draw(ghostInk, tile.ghost)
	d.draw(spreadInk, tile.spread)
	d.draw(mixedInk, tile.mixed)
	d.draw(barInk, tile.bar)
	d.draw(riseInk, tile.rise)
	d.draw(unitInk, tile.unit)
	d.draw(levelInk, tile.level)
	d.draw(handleInk, tile.handle)
	d.draw(outlineInk, tile.outline)
	if d.hasBadges() {
		for column := d.From + first; column < d.From+end; column++ {
			d.drawBadge(column)
			d.drawCells(column)
		}
	}
}

func (s Scene) showsRises() bool { return s.Look == Rises || s.Look == Strips }
func (f Frame) hasBadges() bool  { return f.columnWidth() >= 14 }

// addStart marks a slot in which something begins: with a band behind a wide
// column, and otherwise with a tick under the axis.
func (d *drawing) addStart(tile *shapes, left, right float64) {
	if d.hasBadges() {
		tile.band.box(left, right, 0, d.Height)
	} else {
		tile.rise.box(left+d.gap(), right-d.gap(), d.Height+2, d.Height+6)
	}
}

func (d *drawing) addTarget(tile *shapes, left, right float64, before, height int64, last bool) {
	if height > 0 {
		tile.ghost.box(left, right, d.Y(height), d.Height)
	}
	tile.outline.move(left, d.Y(before))
	tile.outline.add('V', d.Y(height))
	tile.outline.add('H', right)
	if last {
		tile.outline.add('V', d.Height)
	}
}

// addBar draws a slot solid up to its lowest column and pale up to its tallest,
// so that neither a gap nor a spike is lost among many columns.
func (d *drawing) addBar(tile *shapes, left, right float64, slot View, sum skyline.Summary, before int64) {
	low, high := sum.Min, sum.Max
	if d.built != nil {
		low, high = d.built(slot.From, slot.To)
	}
	if low > 0 {
		tile.bar.box(left, right, d.Y(low), d.Height)
	}
	if spread := &tile.spread; high > low {
		if sum.Starts > 0 && d.showsRises() {
			spread = &tile.mixed
		}
		spread.box(left, right, d.Y(high), d.Y(low))
	}
	if high > before && d.showsRises() {
		tile.rise.box(left, right, d.Y(high), d.Y(before))
		if d.hasBadges() && before > 0 && slot.From > d.From {
			tile.level.across(d.middle(slot.From-1), right, d.Y(before))
		}
	}
	if d.showsUnits() {
		for level := int64(1); level < min(high, d.Top+1); level++ {
			tile.unit.across(left, right, d.Y(level))
		}
	}
	if d.Handles && d.hasBadges() && d.Height-d.Y(high) >= 14 {
		middle, reach := (left+right)/2, min(10, (right-left)/5)
		tile.handle.across(middle-reach, middle+reach, d.Y(high)+7)
	}
}

// drawBadge says how many operations begin at a column. Where the number has no
// room it keeps the sign, so that colour is never the only cue.
func (d *drawing) drawBadge(column int) {
	rise := d.Row.Difference(column)
	if rise <= 0 || !d.showsRises() {
		return
	}
	words, fits := fit(text.Signed(rise), d.columnWidth()-2)
	if !fits {
		words = "+"
	}
	at := spot{x: d.middle(column), y: d.Y(d.Row.Height(column)), dy: -9}
	d.tag(badgeInk, badgeTextInk, at, words, min(textWidth(words)+12, d.columnWidth()))
}
