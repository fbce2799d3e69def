package chart

import "math"

// path is the d attribute of an SVG path, while it is being built.
type path []byte

func (p *path) add(command byte, value float64) {
	if *p == nil {
		*p = make(path, 0, 256) // this saves most paths five reallocations
	}
	*p = appendPixels(append(*p, command), value)
}

func (p *path) move(x, y float64) {
	p.add('M', x)
	p.add(' ', y)
}

func (p *path) across(left, right, y float64) {
	p.move(left, y)
	p.add('H', right)
}

// rect adds a rectangle. It is at least a pixel high, so that a small amount does not vanish.
func (p *path) rect(left, right, top, bottom float64) {
	p.across(left, right, min(top, bottom-1))
	p.add('V', bottom)
	p.add('H', left)
	p.close()
}

func (p *path) close() { *p = append(*p, 'z') }

func (p *path) down(x, top, bottom float64) {
	p.move(x, top)
	p.add('V', bottom)
}

func (p *path) line(x, y float64) {
	p.add('L', x)
	p.add(' ', y)
}

// corner adds a curve to x and y, with cornerX and cornerY as its control point.
func (p *path) corner(cornerX, cornerY, x, y float64) {
	p.add('Q', cornerX)
	p.add(' ', cornerY)
	p.add(' ', x)
	p.add(' ', y)
}

func (p *path) rounded(b box, radius float64) {
	if radius < 1 {
		p.rect(b.left, b.right, b.top, b.bottom)
		return
	}
	p.across(b.left+radius, b.right-radius, b.top)
	p.corner(b.right, b.top, b.right, b.top+radius)
	p.add('V', b.bottom-radius)
	p.corner(b.right, b.bottom, b.right-radius, b.bottom)
	p.closeLeft(b, radius)
}

// arrow adds a box that is rounded on the left and comes to a point on the right, tip pixels past the
// box.
func (p *path) arrow(b box, radius, tip float64) {
	p.across(b.left+radius, b.right-tip, b.top)
	p.line(b.right+tip, b.middle())
	p.line(b.right-tip, b.bottom)
	p.closeLeft(b, radius)
}

// closeLeft finishes a shape with the bottom and the rounded left side of a box.
func (p *path) closeLeft(b box, radius float64) {
	p.add('H', b.left+radius)
	if radius > 0 {
		p.corner(b.left, b.bottom, b.left, b.bottom-radius)
		p.add('V', b.top+radius)
		p.corner(b.left, b.top, b.left+radius, b.top)
	}
	p.close()
}

// capped adds a box with only its top corners rounded.
func (p *path) capped(b box, radius float64) {
	p.down(b.left, b.bottom, b.top+radius)
	p.corner(b.left, b.top, b.left+radius, b.top)
	p.add('H', b.right-radius)
	p.corner(b.right, b.top, b.right, b.top+radius)
	p.add('V', b.bottom)
	p.close()
}

// lip adds a band along the bottom of a rounded box, as high as its corners.
func (p *path) lip(b box, radius float64) {
	p.across(b.left, b.right, b.bottom-radius)
	p.corner(b.right, b.bottom, b.right-radius, b.bottom)
	p.add('H', b.left+radius)
	p.corner(b.left, b.bottom, b.left, b.bottom-radius)
	p.close()
}

// appendPixels appends a length, rounded to a tenth of a pixel. It is several times faster than strconv.
func appendPixels(markup []byte, value float64) []byte {
	if value <= -0.05 {
		markup = append(markup, '-')
	}
	tenths := uint64(math.Abs(value)*10 + 0.5)
	power := uint64(10)
	for tenths/power >= 10 {
		power *= 10
	}
	for ; power >= 10; power /= 10 {
		markup = append(markup, byte('0'+tenths/power%10))
	}
	if tenths%10 > 0 {
		markup = append(markup, '.', byte('0'+tenths%10))
	}
	return markup
}

// Pixels formats a length to a tenth of a pixel.
func Pixels(value float64) string { return string(appendPixels(make([]byte, 0, 8), value)) }
