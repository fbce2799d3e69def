package chart

import (
	"math"
	"strings"

	"github.com/risers/risers/internal/text"
)

// The room around the plot that labels use. The stylesheet keeps as much free.
const (
	gutterLeft, gutterRight = 42, 24
	headroom, footroom      = 28, 62
	rowHeight               = 18
)

// row is a line of numbers under the columns.
type row struct {
	name  string
	cell  func(column int) (words string, in ink)
	whole bool // every column's number fits
}

func (d *drawing) chooseRows() {
	d.rows = []row{
		{name: "i", cell: func(column int) (string, ink) { return text.Column(column), quietInk }},
		{name: "h", cell: func(column int) (string, ink) { return text.Number(d.Row.Height(column)), valueInk }},
	}
	if d.Look == Moves {
		d.rows = append(d.rows, row{name: d.MissingName, cell: func(column int) (string, ink) {
			return text.Number(d.Missing.Height(column)), quietInk
		}})
	} else if d.showsRises() {
		d.rows = append(d.rows, row{name: "Δ", cell: d.differenceCell})
	}
	for i := range d.rows {
		r := &d.rows[i]
		r.whole = d.hasBadges()
		for column := d.From; r.whole && column < d.To; column++ {
			words, _ := r.cell(column)
			_, r.whole = fit(words, d.columnWidth()-2)
		}
	}
}

func (d *drawing) differenceCell(column int) (string, ink) {
	difference := d.Row.Difference(column)
	if difference > 0 {
		return text.Signed(difference), riseTextInk
	}
	return text.Signed(difference), quietInk
}

func (d *drawing) inRow(index int, x, dx float64) spot {
	return spot{x: x, y: d.Height, dx: dx, dy: float64(2 + rowHeight*(index+1))}
}

// drawCells writes a column's numbers in the rows that have room for all.
func (d *drawing) drawCells(column int) {
	for i, r := range d.rows {
		if r.whole {
			words, in := r.cell(column)
			words, _ = fit(words, d.columnWidth()-2)
			d.label(in, d.inRow(i, d.middle(column), 0), words)
		}
	}
}

func (d *drawing) drawAxes() {
	var grid path
	for level, step := int64(0), roundStep(d.Top, 7); level <= d.Top; level += step {
		grid.across(0, d.Width, d.Y(level))
		words := text.Plain(level)
		if level >= 100_000 {
			words = scientific(words)
		}
		d.label(axisInk, spot{y: d.Y(level), dx: -5, dy: 4}, words)
	}
	d.draw(gridInk, grid)
	for i, r := range d.rows {
		if r.whole || i == 0 || d.medium != standalone { // a figure has no selected column to fill the row
			d.label(axisInk, d.inRow(i, 0, -8), r.name)
		}
	}
	// The last fall, back to 0, is what makes the differences balance.
	if d.showsRises() && d.rows[2].whole && d.To == d.Row.Len() {
		words, in := d.differenceCell(d.To)
		if words, fits := fit(words, gutterRight+2); fits {
			d.label(in, d.inRow(2, d.Width, gutterRight/2), words)
		}
	}
}

// drawRoundIndexes numbers some columns where all do not fit, clear of one that is described.
func (d *drawing) drawRoundIndexes(described int) {
	if d.rows[0].whole {
		return
	}
	width := textWidth(text.Plain(d.To))
	step := int(roundStep(int64(d.Len()), max(2, int64(d.Width/(width+20)))))
	for number := (d.From/step + 1) * step; number <= d.To; number += step {
		x := d.within(d.middle(number-1), width)
		if !d.Shows(described) || math.Abs(x-d.within(d.middle(described), width)) > width+8 {
			d.label(quietInk, d.inRow(0, x, 0), text.Plain(number))
		}
	}
}

// within moves the middle of a label inwards until the label is not cut off.
func (f Frame) within(x, width float64) float64 {
	return min(max(x, width/2-4), f.Width+gutterRight-3-width/2)
}

// fit returns the most readable exact spelling of a number that is narrow enough.
func fit(number string, width float64) (words string, fits bool) {
	if textWidth(number) <= width {
		return number, true
	}
	digits := strings.TrimLeft(number, "+−×")
	sign := strings.TrimSuffix(number, digits)
	digits = strings.ReplaceAll(digits, ",", "")
	if words = sign + digits; textWidth(words) > width && len(digits) > 3 {
		words = sign + scientific(digits)
	}
	return words, textWidth(words) <= width
}

// scientific rewrites digits as programmers do, without rounding: 2.5e8.
func scientific(digits string) string {
	return strings.TrimSuffix(digits[:1]+"."+strings.TrimRight(digits[1:], "0"), ".") + "e" + text.Plain(len(digits)-1)
}
