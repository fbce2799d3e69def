package chart

import "github.com/risers/risers/internal/text"

// barShapes are a tile's paths, one for each ink.
type barShapes struct{ ghost, outline, bar, spread, mixed, rise, unit path }

// drawSlots draws all that belongs to single slots, from the slot first on.
func (d *drawing) drawSlots(first int, slots []slot) {
	var tile barShapes
	width := d.Width / float64(len(d.slots))
	for i, s := range slots {
		left, right := float64(first+i)*width, float64(first+i+1)*width
		if d.Stage != Standing {
			d.addTarget(&tile, left, right, s)
		}
		if s.whole.up > 0 && d.showsRises() && !d.rows[0].whole { // a tick stands in for the orange index
			tile.rise.box(left+d.gap(), right-d.gap(), d.Height+d.skin.depth+2, d.Height+d.skin.depth+6)
		}
		if !d.InPieces() {
			d.addBar(&tile, left+d.gap(), right-d.gap(), s)
		}
	}
	d.draw(ghostInk, tile.ghost)
	d.draw(spreadInk, tile.spread)
	d.draw(mixedInk, tile.mixed)
	d.draw(d.unlessRises(barInk), tile.bar)
	d.draw(riseInk, tile.rise)
	d.draw(unitInk, tile.unit)
	d.draw(outlineInk, tile.outline)
	if d.hasLabels() {
		d.skin.drawUnder(d, View{slots[0].From, slots[len(slots)-1].To})
		for _, s := range slots {
			d.drawCells(s.From)
			d.drawBadge(s.From)
		}
	}
}

// unlessRises pales an ink while the rises are stressed.
func (d *drawing) unlessRises(in ink) ink {
	if d.Stress == Rises {
		return paleInk
	}
	return in
}

func (d *drawing) addTarget(tile *barShapes, left, right float64, s slot) {
	if s.target > 0 {
		tile.ghost.box(left, right, d.Y(s.target), d.Height)
	}
	d.addUnits(tile, left, right, s.target)
	if shared := min(s.before, s.target); shared > 0 && d.hasLabels() {
		tile.unit.down(left, d.Y(shared), d.Height)
	}
	tile.outline.move(left, d.Y(s.before))
	tile.outline.add('V', d.Y(s.target))
	tile.outline.add('H', right)
	if s.To == d.Row.Len() {
		tile.outline.add('V', d.Height)
	}
}

// addBar draws a slot solid up to its lowest column and pale up to its tallest,
// so that neither a gap nor a spike is lost among many columns.
func (d *drawing) addBar(tile *barShapes, left, right float64, s slot) {
	if s.low > 0 {
		tile.bar.box(left, right, d.Y(s.low), d.Height)
	}
	if spread := &tile.spread; s.high > s.low {
		if s.whole.up > 0 && d.showsRises() {
			spread = &tile.mixed
		}
		spread.box(left, right, d.Y(s.high), d.Y(s.low))
	}
	if s.high > s.before && d.showsRises() {
		tile.rise.box(left, right, d.Y(s.high), d.Y(s.before))
	}
	d.addUnits(tile, left, right, s.high)
}

func (d *drawing) addUnits(tile *barShapes, left, right float64, height int64) {
	for level := int64(1); d.Countable() && level < min(height, d.Top+1); level++ {
		tile.unit.across(left, right, d.Y(level))
	}
}

// drawBadge says how many operations begin at a column. Where the number has no
// room it keeps the sign, so that colour is never the only cue.
func (d *drawing) drawBadge(column int) {
	rise := d.Row.Difference(column)
	if rise <= 0 || d.Secret || d.Stage != Standing {
		return
	}
	words, fits := fit(text.Signed(rise), d.columnWidth()-2)
	if !fits {
		words = "+"
	}
	at := spot{x: d.middle(column), y: d.Y(d.Row.Height(column)), dy: -17}
	d.tag(badgeInk, badgeTextInk, at, words, min(textWidth(words)+12, d.columnWidth()))
}
