package chart

import (
	"math"
	"strconv"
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
