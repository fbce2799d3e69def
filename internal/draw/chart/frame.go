package chart

import (
	"math"

	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/skyline"
)

// slotPixels is the width of a bar that stands for several columns.
const slotPixels = 2

// LegibleWidth is the narrowest column that can have a number of its own.
const LegibleWidth = 14

// Range is the columns From up to, not including, To.
type Range struct{ From, To int }

// Column returns the range that holds one column.
func Column(column int) Range { return Range{column, column + 1} }

// Len returns the number of columns in the range.
func (v Range) Len() int { return v.To - v.From }

// Shows reports whether a column is in the range.
func (v Range) Shows(column int) bool { return v.From <= column && column < v.To }

// Frame maps values to the pixels of the plot area, whose origin is its top left.
type Frame struct {
	Range
	Size
	Scale
}

// Scale holds the heights at the plot's top and bottom edges.
type Scale struct{ Top, Bottom int64 }

// sides returns the sides of the axis that the scale covers.
func (s Scale) sides() []skyline.Side {
	if s.Bottom < 0 {
		return []skyline.Side{skyline.Above, skyline.Below}
	}
	return []skyline.Side{skyline.Above}
}

// Size holds, in pixels, the plot's width and height, the height of the Δ chart under it, and the
// width of the gutter on their left.
type Size struct{ Width, Height, DeltaHeight, Gutter float64 }

// OuterWidth returns the width of the plot with its margins.
func (s Size) OuterWidth() float64 { return s.Gutter + s.Width + 2*endOffset }

// ScaleFor returns a scale that ends on round numbers. It leaves room to drag the tallest column
// higher and, if heights are signed, the deepest one lower.
func ScaleFor(heights skyline.Extent, signed bool) Scale {
	tallest, deepest := max(0, heights.Max), max(0, -heights.Min)
	step := roundStep(tallest+deepest, 10)
	past := func(size, least int64) int64 { return max(least, (size/step+1)*step) }
	if signed {
		return Scale{past(tallest, 3), -past(deepest, 3)}
	}
	return Scale{Top: past(tallest, 5)}
}

// roundStep returns the least of 1, 2, 5, 10, 20, … for which span/step is less than parts.
func roundStep(span, parts int64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, step := range [...]int64{power, 2 * power, 5 * power} {
			if span < step*parts {
				return step
			}
		}
	}
}

// X is a column's left edge.
func (f Frame) X(column int) float64 { return float64(column-f.From) * f.columnWidth() }

// Y is where a height is drawn.
func (f Frame) Y(height int64) float64 { return f.Height - float64(height-f.Bottom)*f.unitHeight() }

// band returns the y of the top and the bottom of what lies between two distances from the axis, on
// one side of it.
func (f Frame) band(side skyline.Side, near, far int64) (top, bottom float64) {
	a, b := f.Y(side.Times(near)), f.Y(side.Times(far))
	return min(a, b), max(a, b)
}

func (f Frame) middle(column int) float64 { return f.X(column) + f.columnWidth()/2 }
func (f Frame) columnWidth() float64      { return f.Width / float64(f.Len()) }
func (f Frame) unitHeight() float64       { return f.Height / float64(f.Top-f.Bottom) }

// ColumnAt returns the column in view that is nearest to x.
func (f Frame) ColumnAt(x float64) int { return f.From + f.indexAt(x, f.Len()) }

// indexAt divides the plot's width into equal parts, and returns the index of the part nearest to x.
func (f Frame) indexAt(x float64, parts int) int {
	return int(min(max(x/f.Width*float64(parts), 0), float64(parts-1)))
}

// HeightAt returns the height that a pointer at y asks for.
func (f Frame) HeightAt(y float64) int64 { return f.Raised(0, f.Y(0)-y) }

// Raised returns what a height becomes when it is dragged up by some pixels. The change is rounded to
// a power of ten near one pixel's worth, so the height's lower digits stay as they were.
func (f Frame) Raised(height int64, pixels float64) int64 {
	grain := math.Pow10(max(0, int(math.Log10(1/f.unitHeight()))))
	return int64(min(max(float64(height)+math.Round(pixels/f.unitHeight()/grain)*grain, -limits.Height), limits.Height))
}

// LevelAt returns the unit row that holds y, counted from 1 upwards and from -1 downwards. Under the plot it is 0.
func (f Frame) LevelAt(y float64) int64 {
	if y > f.Height {
		return 0
	}
	rows := (f.Y(0) - y) / f.unitHeight()
	return int64(math.Copysign(math.Ceil(math.Abs(rows)), rows))
}

// Dense reports whether columns have to share pixels.
func (f Frame) Dense() bool { return f.columnWidth() < 1 }

// slotCount returns the number of bars that are drawn.
func (f Frame) slotCount() int {
	if f.Dense() {
		return max(1, int(f.Width/slotPixels))
	}
	return f.Len()
}

func (f Frame) slotColumns(index int) Range {
	edge := func(index int) int { return f.From + int(int64(index)*int64(f.Len())/int64(f.slotCount())) }
	return Range{edge(index), edge(index + 1)}
}

// SlotAt returns the columns that the bar at x stands for.
func (f Frame) SlotAt(x float64) Range { return f.slotColumns(f.indexAt(x, f.slotCount())) }

// Countable reports whether single cells are large enough to count.
func (f Frame) Countable() bool { return !f.Tall() && f.columnWidth() >= 9 }

// Tall reports whether one unit of height is too thin to follow.
func (f Frame) Tall() bool { return f.Top-f.Bottom > 50 || f.unitHeight() < 6 }

// detailed reports whether pieces are large enough to be drawn in their story's look, as bricks for
// example.
func (f Frame) detailed() bool { return f.Countable() && f.columnWidth() >= 18 && f.unitHeight() >= 12 }

// Legible reports whether each column has room for a number, even if the number must be turned
// upright.
func (f Frame) Legible() bool { return f.columnWidth() >= LegibleWidth }

// gap is the space on each side of a bar.
func (f Frame) gap() float64 {
	if width := f.columnWidth(); width >= 6 {
		return min(7, max(0.5, width*0.07))
	}
	return 0
}
