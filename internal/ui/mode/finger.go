package mode

import (
	"math"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/ui/board"
)

// TouchDrag says which swipes of a finger are a drag. The others scroll the page or pan the view.
type TouchDrag int

const (
	NoSwipe       TouchDrag = iota // none
	SidewaysSwipe                  // mostly horizontal ones, which would not scroll the page
	VerticalSwipe                  // all but nearly horizontal ones, which pan
	AnySwipe                       // all
)

// Drags reports whether a swipe that sets out from one point to another is a drag.
func (g TouchDrag) Drags(from, to Pointer) bool {
	across, along := math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)
	return g == AnySwipe || g == VerticalSwipe && across <= 2*along || g == SidewaysSwipe && across > along
}

// These say how far from a bar a finger may land and still grab it, in pixels.
const (
	reachAlong  = 24 // past either end of a bar, so that one of height 0 can be taken too
	reachAcross = 14 // from the middle of a narrow bar
)

// TouchDrag grabs the bar under a finger. A swipe that starts in empty space scrolls the page.
func (Editing) TouchDrag(b *board.Board, finger Pointer) (swipes TouchDrag, column int) {
	if b.Place().Drawing {
		return AnySwipe, b.CellAt(finger.X, finger.Y).Column
	}
	column, taken := b.Column(), onKnob(b, finger)
	if b.Embedded {
		taken = inSelectedColumn(b, finger)
	} else if !taken {
		column, taken = nearestBar(b, finger)
	}
	switch {
	case !taken:
		return NoSwipe, 0
	case b.Zoomed():
		return VerticalSwipe, column
	}
	return AnySwipe, column
}

// acrossFrom is how far a finger is from a column's middle, and whether that is within reach.
func acrossFrom(frame chart.Frame, column int, finger Pointer) (distance float64, reached bool) {
	left, right := frame.X(column), frame.X(column+1)
	distance = math.Abs(finger.X - (left+right)/2)
	return distance, distance <= max(reachAcross, (right-left)/2)
}

func inSelectedColumn(b *board.Board, finger Pointer) bool {
	_, reached := acrossFrom(b.Frame(), b.Column(), finger)
	return b.Place().Selected && reached
}

// onKnob reports whether a finger is on the selected column's knob. The knob wins over the bars beside it, since it may
// be wider than its column.
func onKnob(b *board.Board, finger Pointer) bool {
	return inSelectedColumn(b, finger) && math.Abs(finger.Y-b.Frame().Y(b.Height())) <= reachAlong
}

// nearestBar finds the closest bar within a finger's reach, since a fingertip covers several narrow bars.
func nearestBar(b *board.Board, finger Pointer) (column int, found bool) {
	frame, nearest := b.Frame(), math.Inf(1)
	for x := finger.X - reachAcross; x <= finger.X+reachAcross; x++ {
		slot := frame.SlotAt(x)
		candidate := b.Row().FurthestFromAxis(slot.From, slot.To)
		base, end := frame.Y(0), frame.Y(b.Row().Height(candidate))
		alongBar := min(base, end)-reachAlong <= finger.Y && finger.Y <= max(base, end)+reachAlong
		distance, reached := acrossFrom(frame, candidate, finger)
		if alongBar && reached && distance < nearest {
			column, found, nearest = candidate, true, distance
		}
	}
	return column, found
}
