package chart

import (
	"slices"

	"github.com/risers/risers/internal/draw/markup"
)

// Still lays a scene out for a figure of some width, with a plot of some height.
// Of the marks it keeps the plan's latest operation.
func (s Scene) Still(width, plotHeight float64) Scene {
	s.Width, s.Height = width-narrowGutter-2*endOffset, plotHeight
	if roomy := width - wideGutter - 2*endOffset; s.Width >= namesWidth {
		s.Width = max(roomy, namesWidth)
	}
	s.DeltaHeight, s.Marks = min(92, 44+plotHeight/4), Marks{}
	if s.Stage == Planned && s.Done > 0 {
		s.MarkOperation(s.Row.Reach(s.Done))
	}
	return s
}

// Standalone draws a still scene of some width as shapes that need no stylesheet, and says how tall they are.
func (s Scene) Standalone(width float64) (shapes markup.Element, height float64) {
	picture := (&Drawer{Medium: standalone}).Draw(s)
	gutter := width - s.Width - 2*endOffset
	height = headroom + s.Height + styles[s.Look].depth + footroom
	shapes = markup.New("g", "text-anchor", "middle", "font-size", "13").Holding(Shifted(gutter, headroom, slices.Concat(picture.Plot...)...))
	if !s.Secret {
		shapes.Children = append(shapes.Children, Shifted(gutter, height, slices.Concat(picture.Delta...)...))
		height += s.DeltaHeight
	}
	return shapes, height
}

// Shifted groups shapes and moves them.
func Shifted(x, y float64, shapes ...markup.Element) markup.Element {
	return markup.New("g", "transform", "translate("+Pixels(x)+" "+Pixels(y)+")").Holding(shapes...)
}
