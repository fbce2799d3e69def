// Package figure turns a scene into files for an article: SVG figures that need nothing else, and tables.
package figure

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/text"
)

// A figure's width in pixels.
const (
	Narrowest, Narrow, Wide, Widest = 280, 320, 960, 4000
)

const (
	// roomiest is the widest layout. A wider figure is that one magnified, so that its labels grow with it.
	roomiest = 740
	margin   = 8
)

// Figure is an SVG file, and its size in pixels.
type Figure struct {
	SVG           string
	Width, Height int
	Caveat        string // what it could not show
}

// Of draws a scene under its caption.
func Of(scene chart.Scene, width int) Figure {
	p := page{width: min(float64(width), roomiest)}
	if needed := chart.StillWidth(scene.Len()) + 2*margin; needed <= float64(width) { // magnifying must not cost the numbers
		p.width = max(p.width, needed)
	}
	still := scene.Still(p.inner(), min(240, max(150, p.width*0.36)))
	title, detail := caption(still, int(p.inner()/11))
	p.heading(title, detail)
	everyRise := p.place(still)
	f := p.figure(still, title, width)
	if !everyRise && !still.Dense() && f.Caveat == "" {
		f.Caveat = still.Wording.Say(text.FigureLacksRises)
	}
	return f
}

// page stacks text and charts from the top down.
type page struct {
	width, height float64
	shapes        []markup.Element
}

func (p *page) inner() float64 { return p.width - 2*margin }

func (p *page) heading(title, detail string) {
	p.height += margin
	p.write(title, min(19, max(15, p.width/30)), "fill", "#17202e", "font-weight", "700")
	p.write(detail, 12.5, "fill", "#566074")
}

func (p *page) write(words string, size float64, attributes ...string) {
	const indent = 2 * margin
	ems := (p.width - 2*indent) / size
	if slices.Contains(attributes, "font-weight") {
		ems *= 0.9
	}
	for _, line := range wrap(words, ems) {
		p.height += 1.4 * size
		place := []string{"x", chart.Pixels(indent), "y", chart.Pixels(p.height), "font-size", chart.Pixels(size)}
		p.shapes = append(p.shapes, markup.New("text", append(place, attributes...)...).Saying(line))
	}
}

func (p *page) place(still chart.Scene) (everyRise bool) {
	drawn := still.Standalone()
	p.shapes = append(p.shapes, chart.Shifted(margin, p.height+4, drawn.Shapes))
	p.height += drawn.Height + 4 + margin
	return drawn.EveryRise
}

func (p *page) figure(still chart.Scene, title string, width int) Figure {
	f := Figure{Width: width, Height: int(math.Ceil(p.height * float64(width) / p.width))}
	if (still.Stage == chart.Planned || still.Emphasis == chart.OnStrips) && !still.Secret && !still.InPieces() {
		f.Caveat = still.Wording.Say(text.FigureShowsBars)
	}
	zoom := strconv.FormatFloat(float64(width)/p.width, 'f', 4, 64)
	whole := markup.New("g", "transform", "scale("+zoom+")").Holding(p.shapes...)
	w, h := text.Plain(f.Width), text.Plain(f.Height)
	f.SVG = markup.Write(markup.New("svg",
		"xmlns", "http://www.w3.org/2000/svg", "role", "img", "xml:lang", still.Wording.Language.Tag(),
		"width", w, "height", h, "viewBox", "0 0 "+w+" "+h, "font-family", "system-ui, Inter, Segoe UI, Noto Sans, sans-serif",
	).Holding(markup.New("title").Saying(title), markup.New("rect", "width", w, "height", h, "fill", "#fff"), whole)) + "\n"
	return f
}

// wrap breaks words into lines of at most some ems, at spaces and after Chinese punctuation.
func wrap(words string, ems float64) (lines []string) {
	start, breakAt := 0, 0
	var used, usedAtBreak float64
	for i, char := range words {
		wide := char >= 0x2e80
		used += 0.6
		if wide {
			used += 0.4
		}
		if used > ems && breakAt > start {
			lines = append(lines, strings.TrimSpace(words[start:breakAt]))
			start, used = breakAt, used-usedAtBreak
		}
		// A sum stays whole, and a number with the word before it.
		if char == ' ' && strings.IndexAny(words[i+1:], "+0123456789") != 0 || char == ' ' && words[max(0, i-1)] == ',' || wide && unicode.In(char, unicode.Po, unicode.Pe) {
			breakAt, usedAtBreak = i+len(string(char)), used
		}
	}
	if start < len(words) {
		lines = append(lines, words[start:])
	}
	return lines
}
