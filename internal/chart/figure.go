package chart

import (
	"html"
	"strings"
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
	width, height := pixels(FigureWidth), pixels(FigureHeight)
	c.write(`<svg xmlns="http://www.w3.org/2000/svg" width="`, width, `" height="`, height, `" viewBox="0 0 `, width, " ", height,
		`" role="img" xml:lang="`, language, `" font-family="system-ui, 'Segoe UI', 'Noto Sans', sans-serif" font-size="13">`,
		"\n<title>", html.EscapeString(title), "</title>\n")
	c.box(paperInk, 0, FigureWidth, 0, FigureHeight)
	c.label(titleInk, spot{x: 2 * figureMargin, y: 42}, title)
	c.label(detailInk, spot{x: 2 * figureMargin, y: 66}, detail)
	c.write("\n", `<g transform="translate(`, pixels(figureMargin+gutterLeft), " ", pixels(captionHeight+headroom), `)" text-anchor="middle">`,
		"\n", strings.Join(s.Layers(standalone), "\n"), "</g>\n</svg>\n")
	return c.finish()
}
