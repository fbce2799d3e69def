package chart

import (
	"slices"

	"github.com/risers/risers/internal/markup"
)

// A figure's size, and its plot's.
const (
	FigureWidth, FigureHeight = 960, 540

	captionHeight = 76
	figureMargin  = 14
	plotWidth     = FigureWidth - gutterLeft - gutterRight - 2*figureMargin
	plotHeight    = FigureHeight - captionHeight - headroom - footroom - figureMargin
)

// FigureFrame is the frame in which a figure shows a view.
func FigureFrame(view View, top int64) Frame {
	return Frame{View: view, Width: plotWidth, Height: plotHeight, Top: top}
}

// Figure writes the scene as an SVG file that needs nothing else, under two lines of caption.
func (s Scene) Figure(language, title, detail string) string {
	s.Frame, s.Marks = FigureFrame(s.View, s.Top), NoMarks
	c := canvas{medium: standalone}
	c.layer = Layer{markup.New("title").Saying(title)}
	c.box(paperInk, 0, FigureWidth, 0, FigureHeight)
	c.label(titleInk, spot{x: 2 * figureMargin, y: 42}, title)
	c.label(detailInk, spot{x: 2 * figureMargin, y: 66}, detail)
	origin := "translate(" + pixels(figureMargin+gutterLeft) + " " + pixels(captionHeight+headroom) + ")"
	plot := markup.New("g", "transform", origin, "text-anchor", "middle").Holding(slices.Concat((&Drawer{Medium: standalone}).Layers(s)...)...)
	return markup.Write(markup.New("svg",
		"xmlns", "http://www.w3.org/2000/svg", "role", "img", "xml:lang", language,
		"width", pixels(FigureWidth), "height", pixels(FigureHeight), "viewBox", viewBox(FigureWidth, FigureHeight),
		"font-family", "system-ui, Segoe UI, Noto Sans, sans-serif", "font-size", "13",
	).Holding(append(c.finish(), plot)...)) + "\n"
}
