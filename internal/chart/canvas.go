package chart

import (
	"html"
	"math"
	"strconv"
	"unicode/utf8"
)

// Medium is where shapes are going.
type Medium int

const (
	// Live shapes are in pixels, and take their colours from the page's stylesheet.
	Live Medium = iota
	// Fluid shapes stretch to any box, for a page that does not know its size yet.
	Fluid
	// standalone shapes carry their own colours.
	standalone
)

// An ink is a class of the stylesheet, and the attributes that stand in for it
// in a figure. There the accent is much darker than the bars, to survive greyscale.
type ink struct{ class, attributes string }

var (
	gridInk      = ink{"grid", `fill="none" stroke="#dde2ea"`}
	bandInk      = ink{"band", `fill="#f08a1c" fill-opacity=".1"`}
	barInk       = ink{"bar", `fill="#9db6d8"`}
	spreadInk    = ink{"spread", `fill="#d5e0ef"`}
	mixedInk     = ink{"mixed", `fill="#fbd9b3"`}
	riseInk      = ink{"rise", `fill="#c85a06"`}
	unitInk      = ink{"unit", `fill="none" stroke="#fff" stroke-opacity=".6"`}
	levelInk     = ink{"level", `fill="none" stroke="#5c2800" stroke-dasharray="4 3"`}
	badgeInk     = ink{"badge", `fill="#6b3000"`}
	badgeTextInk = ink{"badge-text", `fill="#fff" font-weight="700"`}
	axisInk      = ink{"axis", `fill="#566074" font-size="11" text-anchor="end"`}
	quietInk     = ink{"quiet", `fill="#566074"`}
	valueInk     = ink{"value", `fill="#17202e" font-weight="700"`}
	riseTextInk  = ink{"rise-text", `fill="#8a3f00" font-weight="700"`}
	paperInk     = ink{"paper", `fill="#fff"`}
	titleInk     = ink{attributes: `fill="#17202e" font-size="24" font-weight="700"`}
	detailInk    = ink{attributes: `fill="#566074" font-size="15"`}

	// These belong to editing and never reach a figure.
	handleInk  = ink{class: "handle"}
	ghostInk   = ink{class: "ghost"}
	outlineInk = ink{class: "outline"}
	pointedInk = ink{class: "pointed"}
	markInk    = ink{class: "mark"}
	stemInk    = ink{class: "stem"}
	knobInk    = ink{class: "knob"}
	plateInk   = ink{class: "plate"}
	sweepInk   = ink{class: "sweep"}
	refusedInk = ink{class: "refused"}
)

// path is the data of an SVG path.
type path []byte

func (p *path) add(command byte, value float64) { *p = appendPixels(append(*p, command), value) }

func (p *path) move(x, y float64) {
	p.add('M', x)
	p.add(' ', y)
}

func (p *path) across(left, right, y float64) {
	p.move(left, y)
	p.add('H', right)
}

// box adds a rectangle at least a pixel high, so that no small amount vanishes.
func (p *path) box(left, right, top, bottom float64) {
	p.across(left, right, min(top, bottom-1))
	p.add('V', bottom)
	p.add('H', left)
	*p = append(*p, 'z')
}

// appendPixels writes tenths of a pixel, several times faster than AppendFloat would.
func appendPixels(markup []byte, value float64) []byte {
	tenths := int64(math.Round(value * 10))
	if tenths < 0 {
		markup, tenths = append(markup, '-'), -tenths
	}
	markup = strconv.AppendInt(markup, tenths/10, 10)
	if tenths%10 > 0 {
		markup = append(markup, '.', byte('0'+tenths%10))
	}
	return markup
}

func pixels(value float64) string { return string(appendPixels(nil, value)) }

// spot is a point of the plot, and an offset from it that never stretches.
type spot struct{ x, y, dx, dy float64 }

// canvas gathers the markup of one layer.
type canvas struct {
	medium        Medium
	width, height float64
	markup        []byte
}

func (c *canvas) write(parts ...string) {
	for _, part := range parts {
		c.markup = append(c.markup, part...)
	}
}

// finish returns the layer, and leaves the canvas blank.
func (c *canvas) finish() string {
	layer := string(c.markup)
	c.markup = c.markup[:0]
	return layer
}

func (c *canvas) open(tag string, in ink) {
	if c.medium == standalone {
		c.write("<", tag, " ", in.attributes)
	} else {
		c.write("<", tag, ` class="`, in.class, `"`)
	}
}

func (c *canvas) draw(in ink, shape path) {
	if len(shape) == 0 {
		return
	}
	if c.medium == Fluid {
		c.write(`<svg viewBox="0 0 `, pixels(c.width), " ", pixels(c.height), `" preserveAspectRatio="none">`)
		defer c.write("</svg>")
	}
	c.open("path", in)
	if c.medium == standalone {
		c.write(` shape-rendering="crispEdges"`) // or seams show between bars
	}
	c.write(` d="`, string(shape), `"/>`)
}

func (c *canvas) box(in ink, left, right, top, bottom float64) {
	var shape path
	shape.box(left, right, top, bottom)
	c.draw(in, shape)
}

// place writes one element at a spot.
func (c *canvas) place(tag string, in ink, at spot, attributes, content string) {
	if c.medium == Fluid {
		percent := func(share float64) string { return strconv.FormatFloat(100*share, 'f', 3, 64) + "%" }
		c.write(`<svg x="`, percent(at.x/c.width), `" y="`, percent(at.y/c.height), `">`)
		defer c.write("</svg>")
		at.x, at.y = 0, 0
	}
	c.open(tag, in)
	c.write(` x="`, pixels(at.x+at.dx), `" y="`, pixels(at.y+at.dy), `"`, attributes, ">", html.EscapeString(content), "</", tag, ">")
}

// label writes text with its baseline at a spot.
func (c *canvas) label(in ink, at spot, words string) { c.place("text", in, at, "", words) }

// pill draws a rounded box around a spot.
func (c *canvas) pill(in ink, at spot, width, height float64) {
	at.dx, at.dy = at.dx-width/2, at.dy-height/2
	c.place("rect", in, at, ` width="`+pixels(width)+`" height="`+pixels(height)+`" rx="`+pixels(min(width, height)/2)+`"`, "")
}

// tag writes text on a pill, with its baseline at a spot.
func (c *canvas) tag(back, front ink, at spot, words string, width float64) {
	c.pill(back, spot{at.x, at.y, at.dx, at.dy - 4.5}, width, 18)
	c.label(front, at, words)
}

// textWidth is generous enough for bold digits in the common system fonts.
func textWidth(words string) float64 { return 8.5 * float64(utf8.RuneCountInString(words)) }
