package chart

import (
	"cmp"
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

// label is a text centred on a spot. It may have a pill behind it, or be turned to read upwards.
type label struct {
	words           string
	at              spot
	ink, background *ink
	padding         float64 // between the text and each end of its pill
	turned          bool
}

// These are the measures of a line of text, in ems.
const (
	lineHeight        = 1.18
	chineseLineHeight = 1.46
	baselineBelow     = 0.35 // from the middle of the line down to its baseline
)

// width estimates a text's width in pixels.
func (in *ink) width(words string) float64 {
	if in.bold {
		return text.BoldWidth(words) * in.size
	}
	return text.Width(words) * in.size
}

func isChinese(char rune) bool { return char >= 0x2e80 }

func (l label) box() box {
	width, height := l.ink.width(l.words)+2*l.padding, l.ink.size*lineHeight
	if strings.ContainsFunc(l.words, isChinese) {
		height = l.ink.size * chineseLineHeight
	}
	if l.background != nil {
		height = max(height, l.ink.size+4.5)
	}
	if l.turned {
		width, height = height, width
	}
	x, y := l.at.x+l.at.dx, l.at.y+l.at.dy
	if l.ink.alignsEnd {
		x -= width / 2
	}
	return box{x - width/2, x + width/2, y - height/2, y + height/2}
}

func (b box) overlaps(other box) bool {
	return b.left < other.right && other.left < b.right && b.top < other.bottom && other.top < b.bottom
}

func (b box) holds(inner box) bool {
	return b.left <= inner.left && inner.right <= b.right && b.top <= inner.top && inner.bottom <= b.bottom
}

// labelLayout keeps a chart's labels apart and within bounds. Labels are added in order of importance,
// and one that does not fit is left out and never clipped.
type labelLayout struct {
	bounds box
	taken  []box
	labels []label // those added since the last take
}

// begin empties the layout, and keeps its memory for the next labels.
func (layout *labelLayout) begin(bounds box) {
	*layout = labelLayout{bounds: bounds, taken: layout.taken[:0], labels: layout.labels[:0]}
}

// take returns the labels that were added since it was last called. They are valid until the next one is added, and
// their boxes stay reserved.
func (layout *labelLayout) take() (labels []label) {
	labels, layout.labels = layout.labels, layout.labels[:0]
	return labels
}

func (layout *labelLayout) isFree(b box) bool {
	for i := range layout.taken {
		if b.overlaps(layout.taken[i]) {
			return false
		}
	}
	return layout.bounds.holds(b)
}

// add adds a label and reserves its box, if that box is free.
func (layout *labelLayout) add(l label) (added bool) {
	b := l.box()
	if !layout.isFree(b) {
		return false
	}
	layout.taken, layout.labels = append(layout.taken, b), append(layout.labels, l)
	return true
}

// slideInside moves a label sideways until it is inside the right bound and out of the gutter, which
// is kept for the axis and the rows' names.
func (layout *labelLayout) slideInside(l label) label {
	const spare = 0.01
	b := l.box()
	l.at.dx += max(0, -3-b.left) - max(0, b.right-layout.bounds.right+spare)
	return l
}

// labelCache holds the labels that a layer had last time, and their elements. Most labels do not
// change in a step of a drag, so their elements are reused.
type labelCache struct {
	labels []label
	layer  Layer
}

// layerOf returns the labels as a layer, from left to right.
func (cache *labelCache) layerOf(c *canvas, labels []label) Layer {
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(a.at.x, b.at.x) })
	if slices.Equal(labels, cache.labels) && c.medium == Live {
		return cache.layer
	}
	c.layer = make(Layer, 0, len(cache.layer)+2)
	kept := cache.layer
	for i, l := range labels {
		var elements Layer
		if i < len(cache.labels) {
			count := cache.labels[i].elementCount()
			elements, kept = kept[:count], kept[count:]
		}
		if elements != nil && l == cache.labels[i] && c.medium == Live {
			c.layer = append(c.layer, elements...)
		} else {
			c.write(l)
		}
	}
	cache.labels, cache.layer = append(cache.labels[:0], labels...), c.finish()
	return cache.layer
}

func (l label) elementCount() int {
	if l.background != nil {
		return 2
	}
	return 1
}

func (c *canvas) write(l label) {
	if l.background != nil {
		b := l.box()
		c.pill(l.background, l.at, b.right-b.left, b.height())
	}
	element, at := c.inked("text", l.ink).Saying(l.words), l.at
	if l.turned {
		element.Attributes = append(element.Attributes, "transform", "rotate(-90 "+Pixels(at.x+at.dx)+" "+Pixels(at.y+at.dy)+")")
	}
	at.dy += baselineBelow * l.ink.size
	c.addAt(element, at)
}
