package chart

// A learner's move may reach from a taller stack onto a lower one, and so lie at several levels. This file draws the
// bends between those levels, so that the move still looks like one piece.

// bendReach returns how far a bend reaches into each of its two columns.
func (d *drawing) bendReach() float64 { return d.columnWidth() / 5 }

// addBend joins two runs of one move. It covers their rounded corners, and a thin gap sets it off from the pieces that
// it passes over.
func (d *drawing) addBend(onto *pieceShapes, from, to run) {
	upper, lower := d.pieceOf(from, from.near, from.Count), d.pieceOf(to, to.near, to.Count)
	overlap := min(5, upper.height()/5, d.bendReach())
	upper.left, lower.right = upper.right-overlap, lower.left+overlap
	onto.bend.ribbon(0, upper.box, lower.box)
	onto.bendGap.move(upper.right, upper.top)
	onto.bendGap.curve(upper.right, upper.top, lower.left, lower.top)
	onto.bendGap.move(upper.right, upper.bottom)
	onto.bendGap.curve(upper.right, upper.bottom, lower.left, lower.bottom)
}

// curve adds an S from the current point, fromX and fromY, to x and y. It is level at both ends.
func (p *path) curve(fromX, fromY, x, y float64) {
	middleX, middleY := (fromX+x)/2, (fromY+y)/2
	p.corner((fromX+middleX)/2, fromY, middleX, middleY)
	p.corner((middleX+x)/2, y, x, y)
}

// ribbon adds one shape that runs through some boxes from left to right, and curves across the gaps between them.
func (p *path) ribbon(radius float64, boxes ...box) {
	first, last := boxes[0], boxes[len(boxes)-1]
	p.move(first.left+radius, first.top)
	for i, next := range boxes[1:] {
		p.add('H', boxes[i].right)
		p.curve(boxes[i].right, boxes[i].top, next.left, next.top)
	}
	p.add('H', last.right-radius)
	p.corner(last.right, last.top, last.right, last.top+radius)
	p.add('V', last.bottom-radius)
	p.corner(last.right, last.bottom, last.right-radius, last.bottom)
	for i := len(boxes) - 1; i > 0; i-- {
		p.add('H', boxes[i].left)
		p.curve(boxes[i].left, boxes[i].bottom, boxes[i-1].right, boxes[i-1].bottom)
	}
	p.closeLeft(first, radius)
}

// Bends reports whether any of the learner's moves lies at several levels.
func (s Scene) Bends() bool { return len(layGroups(s.Laid, Range{0, s.Row.Len()})) > len(s.Laid) }
