package chart

import (
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
)

// deltaChart draws the differences of what is left to build: rises above its
// line, falls below, and what has been used up as a faint trace.
type deltaChart struct {
	*drawing
	deltaScale
}

type deltaScale struct {
	unit     float64 // pixels for a difference of 1
	numbered bool    // every place has room for its number
}

// deltaShapes are a tile's paths, one for each ink.
type deltaShapes struct{ used, begun, ended, waste path }

func newDeltaChart(d *drawing) deltaChart {
	const numberRoom, tallestChip = 16, 10
	largest := int64(1)
	for i := range d.slots {
		s := &d.slots[i]
		largest = max(largest, s.whole.up, s.whole.down, s.left.up, s.left.down)
	}
	if d.To == d.Row.Len() {
		largest = max(largest, skyline.Size(d.Row.Height(d.To-1)))
	}
	// Steps of scale, so that most moves of a drag leave the other places alone.
	step := roundStep(largest, 4)
	reach := max(4, (largest+step-1)/step*step)
	c := deltaChart{d, deltaScale{min(tallestChip, (d.DeltaHeight/2-numberRoom)/float64(reach)), d.hasLabels()}}
	for place := d.From; c.numbered && place < d.To; place++ {
		_, c.numbered = fit(text.Signed(d.differenceLeft(place)), d.columnWidth()-2)
	}
	return c
}

func (c deltaChart) y(difference int64) float64 {
	return min(max(c.DeltaHeight/2-float64(difference)*c.unit, 0), c.DeltaHeight)
}

// edges returns the sides of a place's stack. The last place stands in the margin.
func (c deltaChart) edges(place int) (left, right float64) {
	half := max(0.5, min(13, c.columnWidth()*0.3))
	if place == c.To {
		return c.Width + endOffset - min(half, 11), c.Width + endOffset + min(half, 11)
	}
	return c.middle(place) - half, c.middle(place) + half
}

func (c deltaChart) shows(place int) bool {
	return c.Shows(place) || place == c.To && place == c.Row.Len()
}

func (c deltaChart) drawAxis() {
	var line path
	line.across(0, c.Width+2*endOffset-2, c.y(0))
	c.draw(lineInk, line)
	under, short := text.FromLeft, ""
	if c.Stage != Standing {
		under, short = text.StillLeft, c.Wording.Say(text.ShortMissing)
	}
	c.drawName(spot{y: c.y(0), dy: -2}, c.Wording.Say(text.ChangeName), "Δ")
	c.drawName(spot{y: c.y(0), dy: 11}, c.Wording.Say(under), short)
}

func (c deltaChart) drawSlots(first int, slots []slot) {
	var shapes deltaShapes
	width := c.Width / float64(len(c.slots))
	for i, s := range slots {
		left, right := float64(first+i)*width, float64(first+i+1)*width
		if c.gap() > 0 {
			left, right = c.edges(s.From)
		}
		c.addPlace(&shapes, left, right, s.whole, s.left)
	}
	c.drawShapes(shapes)
	for i := 0; c.numbered && i < len(slots); i++ {
		c.drawNumber(slots[i].From, c.columnWidth()-2)
	}
}

func (c deltaChart) addPlace(shapes *deltaShapes, left, right float64, whole, remaining flow) {
	for _, side := range [...]skyline.Side{skyline.Above, skyline.Below} {
		all, _ := whole.on(side)
		still, begun := remaining.on(side)
		kept, sign := min(all, still), int64(side)
		c.addChips(&shapes.begun, left, right, sign, 0, min(begun, kept))
		c.addChips(&shapes.ended, left, right, sign, min(begun, kept), kept)
		c.addChips(&shapes.used, left, right, sign, kept, all)
		c.addChips(&shapes.waste, left, right, sign, kept, still)
	}
}

// addChips adds a stretch of a stack: one by one where they can be counted.
func (c deltaChart) addChips(shape *path, left, right float64, sign, from, to int64) {
	add := func(near, far int64, inset, radius float64) {
		a, b := c.y(sign*near), c.y(sign*far)
		shape.rounded(box{left, right, min(a, b) + inset, max(a, b) - inset}, radius)
	}
	if c.unit < 3 || !c.hasLabels() {
		if from < to {
			add(from, to, 0, 0)
		}
		return
	}
	for chip := from; chip < to; chip++ {
		add(chip, chip+1, 0.6, min(1.5, c.unit/4))
	}
}

func (c deltaChart) drawShapes(shapes deltaShapes) {
	begun, ended, used := headInk, chipInk, usedInk
	if c.gap() == 0 {
		begun, ended, used = riseInk, fallInk, ghostInk
	}
	c.draw(used, shapes.used)
	c.draw(begun, shapes.begun)
	c.draw(ended, shapes.ended)
	c.draw(wasteInk, shapes.waste)
}

// numberAt puts a place's number at the far end of its stack.
func (c deltaChart) numberAt(place int) (at spot, words string, in *ink) {
	left, right := c.edges(place)
	whole, remaining := c.Row.Difference(place), c.differenceLeft(place)
	at, in = spot{x: (left + right) / 2, y: c.y(max(whole, remaining, 0)), dy: -4}, quietInk
	if remaining < 0 || remaining == 0 && whole < 0 {
		at.y, at.dy = c.y(min(whole, remaining)), 13
	}
	if skyline.SideOf(remaining).Of(c.Row.Height(place)) > 0 && remaining != 0 { // operations begin here
		in = riseTextInk
	}
	return at, text.Signed(remaining), in
}

func (c deltaChart) drawNumber(place int, room float64) {
	at, words, in := c.numberAt(place)
	if words, fits := fit(words, room); fits {
		c.label(in, at, words)
	}
}

// drawMarks also draws the last difference, back to the ground, which makes the differences balance.
func (c deltaChart) drawMarks() {
	if c.shows(c.To) {
		var shapes deltaShapes
		left, right := c.edges(c.To)
		backToZero := func(difference int64) flow { return flowOf(skyline.Summary{}, -difference, 0) }
		c.addPlace(&shapes, left, right, backToZero(c.Row.Difference(c.To)), backToZero(c.differenceLeft(c.To)))
		c.drawShapes(shapes)
		c.drawNumber(c.To, 2*endOffset+2)
	}
	if place := c.LitPlace.From; c.LitPlace.Len() > 0 && c.shows(place) {
		left, right := c.edges(place)
		c.box(litInk, left-6, right+6, 0, c.DeltaHeight)
	}
	described := c.described()
	c.shade(described, 0, c.DeltaHeight)
	if described.Len() > 0 && c.Shows(described.From) && !c.numbered {
		at, words, in := c.numberAt(described.From)
		at.x = c.within(at.x, textWidth(words)+10)
		c.tag(plateInk, in, at, words, textWidth(words)+10)
	}
	c.drawEnd(c.Ends[0])
	c.drawEnd(c.Ends[1])
}

// drawEnd outlines one of an operation's two differences, and names it across the line from its stack.
func (c deltaChart) drawEnd(chips Chips) {
	if chips.Low == chips.High || !c.shows(chips.Place) || c.gap() == 0 {
		return
	}
	left, right := c.edges(chips.Place)
	var outline path
	outline.rounded(box{left - 0.5, right + 0.5, c.y(chips.High), c.y(chips.Low)}, min(2, c.unit/4))
	// Later moves may have left no stack there, and the number stands in its place.
	if whole, remaining := c.Row.Difference(chips.Place), c.differenceLeft(chips.Place); chips.High <= max(whole, remaining, 0) && chips.Low >= min(whole, remaining, 0) {
		c.draw(c.markInk(), outline)
	}
	words := c.endWords(chips)
	if !c.numbered || words == "" {
		return
	}
	at := spot{x: (left + right) / 2, y: c.y(0), dy: 17}
	if number, _, _ := c.numberAt(chips.Place); number.dy > 0 {
		at.dy = -9
	}
	at.x = c.within(at.x, smallTextWidth(words)+22) // clear of the row's name
	c.pill(endBackInk, spot{at.x, at.y, 0, at.dy - 4}, smallTextWidth(words)+10, 17)
	c.label(endTextInk, at, words)
}

// endWords say what an operation does to a difference: its share of the whole, or its effect on what is left.
// Where there is no room for words there are none, since a bare number would seem to contradict the place's own.
func (c deltaChart) endWords(chips Chips) (words string) {
	say, sign := c.Wording.Say, int64(chips.Sign)
	switch {
	case sign == 0: // the chips are no one operation's
	case c.Stage == Standing:
		words = say(text.ShareOf, text.Signed(sign), text.Number(c.Operation))
	case sign > 0 && chips.Low >= 0:
		words = say(text.UsesRise)
	case sign > 0:
		words = say(text.MakesFall)
	case chips.High <= 0:
		words = say(text.UsesFall)
	default:
		words = say(text.MakesRise)
	}
	if chips.Place == c.To || smallTextWidth(words) > 1.25*c.columnWidth() {
		return ""
	}
	return words
}
