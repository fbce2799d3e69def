package chart

import (
	"rsc.io/qr"

	"github.com/risers/risers/internal/markup"
)

// QRCode is a link as an SVG, which is Modules squares wide with its margin.
type QRCode struct {
	SVG     string
	Modules int
}

// NewQRCode returns the zero value for a link that is too long for a code.
func NewQRCode(link string) QRCode {
	const quietZone, mostBytes = 4, 2953
	if len(link) > mostBytes {
		return QRCode{}
	}
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return QRCode{}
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
	c.draw(crisp("", "#000"), modules)
	return QRCode{markup.Write(markup.New("svg", "viewBox", viewBox(size, size)).Holding(c.finish()...)), int(size)}
}
