package chart

import "github.com/risers/risers/internal/text"

// numberRow is one of the two lines of numbers under the plot: the column numbers or the heights.
type numberRow struct {
	numberFormat
	line     int // 0 for the upper row, 1 for the lower
	number   func(column int) string
	complete bool    // every column's number is shown
	length   float64 // the pixels that the longest number takes, if the numbers are turned
}

func (r numberRow) allExact() bool { return r.complete && !r.short }

// chooseRows chooses the format of the column numbers and of the heights, and whether every column
// gets them.
func (d *drawing) chooseRows() {
	room, heights := d.columnWidth()-2, d.numbered()
	d.indexes = numberRow{numberFormat: numberFormat{ink: quietInk}, number: text.Column}
	if quietInk.width(text.Plain(d.To)) > 0.75*d.columnWidth() {
		d.indexes.ink = smallInk
	}
	d.indexes.complete = d.Legible() && d.indexes.ink.width(text.Plain(d.To)) <= room

	// Long numbers need more space between them than column numbers do.
	width := min(room, 0.92*d.columnWidth())
	spaces := []numberSpace{{ink: valueInk, exact: width}, {ink: smallValueInk, exact: width, short: width}, {ink: tinyValueInk, short: width}}
	if d.medium == standalone { // a figure has no hover to give the exact number, but it can grow downwards
		spaces = append(spaces, numberSpace{ink: smallValueInk, exact: unlimited, turned: true})
	}
	if !d.Legible() {
		spaces = nil
	}
	numbers := boundsOf(heights.Summary(d.From, d.To).Extent)
	d.heights = numberRow{line: 1, number: func(column int) string { return d.heights.plain(heights.Height(column)) }}
	d.heights.numberFormat, d.heights.complete = chooseFormat(numbers, smallValueInk, spaces...)
	if d.heights.turned {
		d.heights.length = d.heights.widest(numbers)
	}
	d.exactHeight = func(column int) string { return text.Number(heights.Height(column)) }
}

// depthBelow returns the height in pixels of all that lies under the plot: its base and the rows of
// numbers.
func (d *drawing) depthBelow() float64 {
	if d.heights.complete {
		return d.style.baseDepth + footroom + max(0, d.heights.length-rowHeight+4)
	}
	return d.style.baseDepth + footroom
}

func (d *drawing) inRow(r numberRow, x float64) spot {
	return spot{x: x, y: d.Height, dy: d.style.baseDepth + float64(rowHeight*(r.line+1)) - 3.5}
}

// addRows adds the labels of both rows, and reports whether they give every height in view
// exactly.
func (d *drawing) addRows() (everyHeight bool) {
	say := d.Wording.Say
	name, symbol := say(d.Wording.Story.HeightName), "h"
	if d.showsMissing() {
		name, symbol = say(text.ToGo), say(text.ToGo)
	}
	described := d.describedColumn()
	d.addName(d.inRow(d.indexes, 0), say(text.IndexName), "i")
	if !d.Dense() || described.Len() > 0 {
		d.addName(d.inRow(d.heights, 0), name, symbol)
	}
	if column := described.From; described.Len() > 0 {
		d.addPlate(d.indexes, quietInk, column, text.Column(column))
		d.addPlate(d.heights, valueInk, column, d.exactHeight(column))
	}
	for column := d.From; d.indexes.complete && column < d.To; column++ {
		d.layout.add(d.indexLabel(column))
	}
	everyHeight = d.heights.allExact() && (!d.showsMissing() || len(d.Laid) == 0) // an attempt's row gives what is missing
	for column := d.From; d.heights.complete && column < d.To; column++ {
		l := d.numberIn(d.heights, column)
		if d.Unknown.Shows(column) {
			l.words = "?"
		}
		if d.heights.turned {
			l.turned, l.at.dy = true, l.at.dy-6+l.ink.width(l.words)/2
		}
		everyHeight = d.layout.add(l) && everyHeight
	}
	d.addRoundColumns()
	if d.To == d.Row.Len() && d.indexes.complete && d.showsDifferences() {
		d.layout.add(label{words: say(text.EndName), at: d.inRow(d.indexes, d.Width).beyondEnd(), ink: smallInk})
		d.layout.add(label{words: "0", at: d.inRow(d.heights, d.Width).beyondEnd(), ink: smallInk})
	}
	return everyHeight
}

func (at spot) beyondEnd() spot {
	at.dx += endOffset
	return at
}

func (d *drawing) numberIn(r numberRow, column int) label {
	return label{words: r.number(column), at: d.inRow(r, d.middle(column)), ink: r.ink}
}

// indexLabel returns a column's number, in bold orange if operations begin there and the wider digits fit.
func (d *drawing) indexLabel(column int) label {
	l := d.numberIn(d.indexes, column)
	if !d.showsRises() || d.Row.Begins(column) == 0 {
		return l
	}
	for _, in := range [...]*ink{riseTextInk, smallRiseInk} {
		if in.width(l.words) <= d.columnWidth()-0.5 && in.size <= d.indexes.ink.size {
			l.ink = in
			break
		}
	}
	return l
}

// addPlate writes one column's number in full on a plate, unless the row already gives every number
// exactly.
func (d *drawing) addPlate(r numberRow, in *ink, column int, words string) {
	if !r.allExact() {
		d.layout.add(d.layout.slideInside(label{words: words, at: d.inRow(r, d.middle(column)), ink: in, background: plateInk, padding: 5}))
	}
}

// addRoundColumns labels only columns with round numbers, such as every fifth, when there is no room
// to label all.
func (d *drawing) addRoundColumns() {
	if d.indexes.complete && d.heights.complete {
		return
	}
	width := d.indexes.ink.width(text.Plain(d.To))
	withHeights := !d.heights.complete && !d.Dense()
	if withHeights {
		width = max(width, d.heights.widest(numberBounds{signed: max(d.Top, -d.Bottom)}))
	}
	step := int(roundStep(int64(d.Len()), max(2, int64(d.Width/(width+8)))))
	for number := (d.From/step + 1) * step; number <= d.To; number += step {
		numbered := d.indexes.complete || d.layout.add(d.layout.slideInside(d.numberIn(d.indexes, number-1)))
		if numbered && withHeights {
			d.layout.add(d.numberIn(d.heights, number-1))
		}
	}
}
