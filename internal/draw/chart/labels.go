package chart

import (
	"math"
	"strings"

	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
)

// The room around the plot that labels use. The stylesheet keeps as much free.
const (
	wideGutter, narrowGutter = 64, 34
	endOffset                = 16 // from the plot's right edge to the middle of the place after the last column
	headroom                 = 32
	rowHeight                = 19
	footroom                 = 2*rowHeight + 8

	// namesWidth is the narrowest plot whose rows are named in words.
	namesWidth = 440
)

// row is a line of numbers under the columns.
type row struct {
	name, symbol string
	number       func(column int) string
	ink          *ink
	whole        bool // every column's number fits
}

func (d *drawing) chooseRows() {
	say, heights := d.Wording.Say, d.Row
	d.rows = [2]row{
		{name: say(text.IndexName), symbol: "i", number: text.Column, ink: quietInk},
		{name: say(d.Wording.Story.HeightName), symbol: "h", ink: valueInk},
	}
	if d.Stage == Attempted {
		heights, d.rows[1].name, d.rows[1].symbol = d.Missing, say(text.MissingRow), say(text.ShortMissing)
	}
	d.rows[1].number = func(column int) string { return text.Number(heights.Height(column)) }
	for i := range d.rows {
		r := &d.rows[i]
		r.whole = d.hasLabels()
		for column := d.From; r.whole && column < d.To; column++ {
			_, r.whole = fit(r.number(column), d.columnWidth()-2)
		}
	}
}

func (d *drawing) inRow(index int, x float64) spot {
	return spot{x: x, y: d.Height, dy: d.style.depth + float64(1+rowHeight*(index+1))}
}

// drawCells writes a column's numbers in the rows that have room for all.
func (d *drawing) drawCells(column int) {
	for i, r := range d.rows {
		if !r.whole {
			continue
		}
		words, _ := fit(r.number(column), d.columnWidth()-2)
		if at := d.inRow(i, d.middle(column)); i == 0 && d.showsRises() && d.Row.Begins(column) > 0 {
			d.tag(startInk, riseTextInk, at, words, min(textWidth(words)+14, d.columnWidth()-1))
		} else {
			d.label(r.ink, at, words)
		}
	}
}

func (d *drawing) drawAxes() {
	var grid path
	step := roundStep(d.Top-d.Bottom, min(7, int64(d.Height/20)+2))
	for level := d.Bottom / step * step; level <= d.Top; level += step {
		if level != 0 || d.Bottom == 0 { // an axis in mid-plot is the style's
			grid.across(0, d.Width, d.Y(level))
		}
		words := text.Plain(skyline.Size(level))
		if len(words) > 5 || len(words) == 5 && d.Width < namesWidth { // a narrow gutter holds four digits
			words = scientific(words)
		}
		if level < 0 {
			words = "−" + words
		}
		d.label(axisInk, spot{y: d.Y(level), dx: -6, dy: 4}, words)
	}
	d.style.drawBase(d)
	d.draw(gridInk, grid)
	for i, r := range d.rows {
		if r.whole || i == 0 || d.medium != standalone { // a figure has no selected column to fill the row
			d.drawName(d.inRow(i, 0), r.name, r.symbol)
		}
	}
	d.drawCutEdges()
	if d.To == d.Row.Len() && d.rows[0].whole && !d.Secret {
		for i, words := range [...]string{d.Wording.Say(text.EndName), "0"} {
			at := d.inRow(i, d.Width)
			at.dx = endOffset
			d.label(smallInk, at, words)
		}
	}
}

// drawCutEdges shows on which sides the row goes on.
func (d *drawing) drawCutEdges() {
	if d.From > 0 {
		d.label(valueInk, spot{y: d.Y(0), dx: -14, dy: -14}, "…")
	}
	if d.To < d.Row.Len() {
		d.label(valueInk, spot{x: d.Width, y: d.Y(0), dx: endOffset, dy: -14}, "…")
	}
}

// drawName names a row in words, or by its symbol where the gutter is narrow. On the page the stylesheet chooses.
func (d *drawing) drawName(at spot, name, symbol string) {
	at.dx = -6
	if d.medium != standalone || d.Width >= namesWidth {
		d.label(nameInk, at, name)
	}
	if symbol != "" && (d.medium != standalone || d.Width < namesWidth) {
		d.label(symbolInk, at, symbol)
	}
}

// drawRoundIndexes numbers some columns where all do not fit, clear of one that is described.
func (d *drawing) drawRoundIndexes(described Range) {
	if d.rows[0].whole {
		return
	}
	width := textWidth(text.Plain(d.To))
	step := int(roundStep(int64(d.Len()), max(2, int64(d.Width/(width+20)))))
	for number := (d.From/step + 1) * step; number <= d.To; number += step {
		x := d.within(d.middle(number-1), width)
		if described.Len() == 0 || math.Abs(x-d.within(d.middle(described.From), width)) > width+8 {
			d.label(quietInk, d.inRow(0, x), text.Plain(number))
		}
	}
}

// within moves the middle of a label inwards until the label is not cut off.
func (f Frame) within(x, width float64) float64 {
	return min(max(x, width/2-4), f.Width+2*endOffset-3-width/2)
}

// fit returns the most readable exact spelling of a number that is narrow enough.
func fit(number string, width float64) (words string, fits bool) {
	if textWidth(number) <= width {
		return number, true
	}
	digits := strings.TrimLeft(number, "+−×")
	sign := strings.TrimSuffix(number, digits)
	digits = strings.ReplaceAll(digits, ",", "")
	words = sign + digits
	if textWidth(words) > width && len(digits) > 3 {
		words = sign + scientific(digits)
	}
	return words, textWidth(words) <= width
}

// scientific rewrites digits as programmers do, without rounding: 2.5e8.
func scientific(digits string) string {
	return strings.TrimSuffix(digits[:1]+"."+strings.TrimRight(digits[1:], "0"), ".") + "e" + text.Plain(len(digits)-1)
}
