package mode

import (
	"math"
	"slices"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

const (
	// differencePixels is how far a pointer moves to change a difference by 1.
	differencePixels = 14

	// tallestByDifference keeps every cell large enough to count.
	tallestByDifference = 8
)

// differences edits the differences in place of the heights, so that a change moves every column to its right.
type differences struct{ passive }

// NudgeDifference changes the selected column's difference by an amount.
type NudgeDifference struct{ By int64 }

func (a NudgeDifference) apply(s *Set, b *board.Board) {
	if s.Active(b) == (differences{}) {
		shiftFrom(b, b.Column(), a.By)
	}
}

// shiftFrom raises a column and all those to its right, as far as they all can go.
func shiftFrom(b *board.Board, column int, by int64) {
	heights := slices.Clone(b.Row().Heights()[column:])
	by = min(max(by, -slices.Min(heights)), tallestByDifference-slices.Max(heights))
	for i := range heights {
		heights[i] += by
	}
	b.SetHeights(column, heights...)
	b.Select(column)
}

func (differences) Bind(b *board.Board, key Key) Action {
	if key.Name == "ArrowUp" || key.Name == "ArrowDown" {
		return NudgeDifference{int64(key.direction())}
	}
	return navigationKey(b, key)
}

func (differences) TouchDrag(b *board.Board, finger Pointer) (TouchDrag, int) {
	return AnySwipe, b.Frame().ColumnAt(finger.X)
}

// Drag handles a drag in the Δ chart, and also one in the plot, where a learner may well try first.
func (differences) Drag(b *board.Board, stroke Stroke) {
	pulled := stroke.Start.Y - stroke.Now.Y
	wanted := stroke.Frame.Raised(stroke.Height, pulled)
	if stroke.Start.Y > stroke.Frame.Height {
		wanted = stroke.Height + int64(math.Round(pulled/differencePixels))
	}
	shiftFrom(b, stroke.Column, wanted-b.Row().Height(stroke.Column))
}

func (differences) show(b *board.Board, v *Content) {
	v.KeyTip = text.EditKeys
	v.Tools.DragsDifferences, v.Scene.DeltaKnob = true, chart.Column(b.Described().Column)
}
