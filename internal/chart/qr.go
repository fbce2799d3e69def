package chart

import (
	"rsc.io/qr"

	"github.com/risers/risers/internal/markup"
)

// QRCode returns a link as an SVG, or nothing if the link is too long for one.
func QRCode(link string) string {
	const quietZone, mostBytes = 4, 2953
	if len(link) > mostBytes {
		return ""
	}
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return ""
	}
	var modules path
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				modules.box(float64(quietZone+x), float64(quietZone+x+1), float64(quietZone+y), float64(quietZone+y+1))
			}
		}
	}
	size := float64(code.Size + 2*quietZone)
	c := canvas{medium: standalone}
	c.box(paperInk, 0, size, 0, size)
	c.draw(newInk("", "fill", "#000"), modules)
	return markup.Write(markup.New("svg", "viewBox", viewBox(size, size)).Holding(c.finish()...))
}
