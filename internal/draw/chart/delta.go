package chart

import (
	"github.com/risers/risers/internal/problem/skyline"
)

// deltaChart draws differences as stacks of chips, with rises above its line and
// falls below. In a plan they are those of what is built, and grow with each step.
// In an attempt they are those of what is missing, and shrink with each good move.
type deltaChart struct {
	*drawing
	deltaScale
	largest int64
}

type deltaScale struct {
	unit float64 // pixels for a difference of 1
}

// deltaShapes holds the paths of one tile of the Δ chart, one path for each ink.
type deltaShapes struct{ up, down, waste path }

func newDeltaChart(d *drawing) deltaChart {
	const numberRoom = 17
	tallestChip := max(10, d.DeltaHeight/10)
	largest := int64(1)
	for i := range d.slots {
		s := &d.slots[i]
		largest = max(largest, s.final.up, s.final.down, s.current.up, s.current.down)
	}
	if d.To == d.Row.Len() {
		largest = max(largest, skyline.Size(d.Row.Height(d.To-1)))
	}
	// The scale is rounded up, so that most steps of a drag do not change it and redraw every tile.
	step := roundStep(largest, 4)
	reach := max(4, (largest+step-1)/step*step)
	return deltaChart{d, deltaScale{min(tallestChip, max(1, d.DeltaHeight/2-numberRoom)/float64(reach))}, largest}
}

func (c deltaChart) y(difference int64) float64 {
	return min(max(c.DeltaHeight/2-float64(difference)*c.unit, 0), c.DeltaHeight)
}

// edges returns the left and right sides of a place's stack. The place after the last column is drawn
// in the right margin.
func (c deltaChart) edges(place int) (left, right float64) {
	half := max(0.5, min(13, c.columnWidth()*0.3))
	if place == c.To {
		return c.Width + endOffset - min(half, 11), c.Width + endOffset + min(half, 11)
	}
	return c.middle(place) - half, c.middle(place) + half
}

func (c deltaChart) drawAxis() {
	var line path
	line.across(0, c.Width+2*endOffset-2, c.y(0))
	c.draw(lineInk, line)
}

func (c deltaChart) drawSlots(first int, slots []slot) {
	var shapes deltaShapes
	width := c.Width / float64(len(c.slots))
	for i, s := range slots {
		left, right := float64(first+i)*width, float64(first+i+1)*width
		if c.gap() > 0 {
			left, right = c.edges(s.From)
		}
		c.addPlace(&shapes, left, right, s.final, s.current)
	}
	c.drawShapes(shapes)
}

// addPlace adds the stacks of one place. Chips that the finished row lacks, which a wasteful move
// made, are red.
func (c deltaChart) addPlace(shapes *deltaShapes, left, right float64, final, current differenceSums) {
	for _, side := range [...]skyline.Side{skyline.Above, skyline.Below} {
		all, _ := final.on(side)
		still, _ := current.on(side)
		kept, sign := min(all, still), int64(side)
		if side == skyline.Above {
			c.addChips(&shapes.up, left, right, sign, 0, kept)
		} else {
			c.addChips(&shapes.down, left, right, sign, 0, kept)
		}
		c.addChips(&shapes.waste, left, right, sign, kept, still)
	}
}

// addChips adds the part of a stack between two distances from the line: as single chips if they are
// large enough to count, and otherwise as one bar.
func (c deltaChart) addChips(shape *path, left, right float64, sign, from, to int64) {
	add := func(near, far int64, inset, radius float64) {
		a, b := c.y(sign*near), c.y(sign*far)
		shape.rounded(box{left, right, min(a, b) + inset, max(a, b) - inset}, radius)
	}
	if c.unit < 3 || !c.Legible() {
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
	up, down := headInk, chipInk
	if c.gap() == 0 {
		up, down = riseInk, fallInk
	}
	c.draw(up, shapes.up)
	c.draw(down, shapes.down)
	c.draw(wasteInk, shapes.waste)
}

// drawMarks draws what lies over the tiles: the highlights, and the last difference, from the last
// column back to 0.
func (c deltaChart) drawMarks() {
	if c.places().Shows(c.To) {
		var shapes deltaShapes
		left, right := c.edges(c.To)
		backToZero := func(difference int64) differenceSums { return sumsOf(skyline.Summary{}, -difference, 0) }
		c.addPlace(&shapes, left, right, backToZero(c.Row.Difference(c.To)), backToZero(c.currentDifference(c.To)))
		c.drawShapes(shapes)
	}
	if place := c.LitPlace.From; c.LitPlace.Len() > 0 && c.places().Shows(place) {
		left, right := c.edges(place)
		c.drawRect(litInk, left-6, right+6, 0, c.DeltaHeight)
	}
	c.highlight(c.describedColumn(), 0, c.DeltaHeight)
	c.drawEnd(c.Ends[0])
	c.drawEnd(c.Ends[1])
}

// drawEnd outlines the chips at one end of the marked operation. It skips chips that are not in the stack, because a
// move has taken them: their outline would lie where the place's number is, and look like a stack of another size.
func (c deltaChart) drawEnd(chips Chips) {
	if chips.Low == chips.High || !c.places().Shows(chips.Place) || c.gap() == 0 {
		return
	}
	if current := c.currentDifference(chips.Place); chips.High > max(current, 0) || chips.Low < min(current, 0) {
		return
	}
	left, right := c.edges(chips.Place)
	var outline path
	outline.rounded(box{left - 0.5, right + 0.5, c.y(chips.High), c.y(chips.Low)}, min(2, c.unit/4))
	c.draw(c.markInk(), outline)
}
