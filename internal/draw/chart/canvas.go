package chart

import (
	"strconv"

	"github.com/risers/risers/internal/draw/markup"
)

// Medium is the kind of output that a chart is drawn for.
type Medium int

const (
	// Live shapes are in pixels, and take their colours from the page's stylesheet.
	Live Medium = iota
	// Fluid shapes stretch to any box, for a page that does not know its size yet.
	Fluid
	// standalone shapes carry their colours as attributes, for a saved figure.
	standalone
)

// spot is a point of the plot, x and y, with an offset in pixels, dx and dy. When a Fluid chart
// stretches, the point moves and the offset stays the same.
type spot struct{ x, y, dx, dy float64 }

// Layer is a list of shapes, in the order in which they are painted.
type Layer = []markup.Element

// canvas collects SVG elements into one layer at a time.
type canvas struct {
	medium        Medium
	width, height float64
	layer         Layer
}

// finish returns the layer, and leaves the canvas blank.
func (c *canvas) finish() (layer Layer) {
	layer, c.layer = c.layer, nil
	return layer
}

func (c *canvas) layerOf(draw func()) Layer {
	draw()
	return c.finish()
}

// inked returns an element styled with an ink: by attributes in a figure, and by a class on the page.
func (c *canvas) inked(tag string, in *ink, attributes ...string) markup.Element {
	if c.medium == standalone {
		return markup.New(tag, append(attributes, in.figureAttributes()...)...)
	}
	return markup.New(tag, append(append(make([]string, 0, len(attributes)+6), attributes...), "class", in.class)...)
}

func (c *canvas) draw(in *ink, shape path) {
	if len(shape) == 0 {
		return
	}
	element := c.inked("path", in, "d", string(shape))
	if c.medium == Fluid {
		element = markup.New("svg", "viewBox", ViewBox(c.width, c.height), "preserveAspectRatio", "none").Holding(element)
	}
	c.layer = append(c.layer, element)
}

// ViewBox returns the value of an SVG viewBox attribute.
func ViewBox(width, height float64) string { return "0 0 " + Pixels(width) + " " + Pixels(height) }

func (c *canvas) drawRect(in *ink, left, right, top, bottom float64) {
	var shape path
	shape.rect(left, right, top, bottom)
	c.draw(in, shape)
}

// addAt adds an element at a spot.
func (c *canvas) addAt(element markup.Element, at spot) {
	if c.medium != Fluid {
		element.Attributes = append(element.Attributes, "x", Pixels(at.x+at.dx), "y", Pixels(at.y+at.dy))
		c.layer = append(c.layer, element)
		return
	}
	element.Attributes = append(element.Attributes, "x", Pixels(at.dx), "y", Pixels(at.dy))
	c.layer = append(c.layer, c.floating(at).Holding(element))
}

// floating returns a nested svg element that is positioned in percentages, so that its origin follows
// a spot as the plot stretches.
func (c *canvas) floating(at spot) markup.Element {
	percent := func(share float64) string { return strconv.FormatFloat(100*share, 'f', 3, 64) + "%" }
	return markup.New("svg", "x", percent(at.x/c.width), "y", percent(at.y/c.height))
}

// glyphs draws a small icon, given as a path of relative moves, at each of some spots. The icon never stretches.
// Its position is written into the path, because a transform is slower to repaint.
func (c *canvas) glyphs(in *ink, shape string, spots ...spot) {
	var icons path
	for _, at := range spots {
		if c.medium == Fluid {
			c.layer = append(c.layer, c.floating(at).Holding(c.inked("path", in, "d", shape)))
		} else {
			icons.move(at.x, at.y)
			icons = append(icons, shape...)
		}
	}
	c.draw(in, icons)
}

// pill draws a rounded box around a spot.
func (c *canvas) pill(in *ink, at spot, width, height float64) {
	at.dx, at.dy = at.dx-width/2, at.dy-height/2
	c.addAt(c.inked("rect", in, "width", Pixels(width), "height", Pixels(height), "rx", Pixels(min(width, height)/2)), at)
}
