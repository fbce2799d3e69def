package chart

import (
	"slices"

	"github.com/risers/risers/internal/draw/markup"
)

const (
	figureHeadroom = 32
	// namesWidth is the narrowest figure whose rows are named in words.
	namesWidth = 536
)

// StillWidth returns the least width at which a still scene of that many columns is Legible.
func StillWidth(columns int) float64 {
	return float64(columns*LegibleWidth+WideGutter+2*endOffset) + 0.5
}

// Still lays a scene out for a saved figure, given the figure's width and the plot's height. It drops
// the pointer's marks, and keeps only the plan's latest step or the selected operation.
func (s Scene) Still(width, plotHeight float64) Scene {
	s.Gutter = narrowGutter
	if width >= namesWidth {
		s.Gutter = WideGutter
	}
	s.Width, s.Height, s.DeltaHeight = width-s.Gutter-2*endOffset, plotHeight, min(92, 44+plotHeight/4)
	marks := s.Marks
	s.Marks = Marks{}
	if s.Stage == Planned && s.Done > 0 {
		s.MarkStep()
	} else if marks.Selected.Len() > 0 {
		s.Outlined, s.Ends, s.Operation = marks.Outlined, marks.Ends, marks.Operation
	}
	return s
}

// Standalone is a still scene drawn as shapes that need no stylesheet.
type Standalone struct {
	Shapes      markup.Element
	Height      float64
	EveryRise   bool // each rise in view has its exact number, or rises are not shown at all
	EveryHeight bool // each height in view has its exact number
}

// Standalone draws a still scene.
func (s Scene) Standalone() Standalone {
	picture := (&Drawer{Medium: standalone}).Draw(s)
	height := figureHeadroom + s.Height + picture.below
	shapes := markup.New("g", "text-anchor", "middle").Holding(Shifted(s.Gutter, figureHeadroom, slices.Concat(picture.Plot...)...))
	if !s.Omits(Differences) {
		shapes.Children = append(shapes.Children, Shifted(s.Gutter, height, slices.Concat(picture.Delta...)...))
		height += s.DeltaHeight
	}
	return Standalone{shapes, height, picture.everyRise, picture.everyHeight}
}

// Shifted groups shapes and moves them.
func Shifted(x, y float64, shapes ...markup.Element) markup.Element {
	return markup.New("g", "transform", "translate("+Pixels(x)+" "+Pixels(y)+")").Holding(shapes...)
}
