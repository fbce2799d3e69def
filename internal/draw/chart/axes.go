package chart

// These are the sizes, in pixels, of the margins around the plot, where labels go. The stylesheet
// reserves the same margins.
const (
	WideGutter   = 64
	narrowGutter = 45
	endOffset    = 16 // from the plot's right edge to the middle of the place after the last column
	headroom     = 24
	rowHeight    = 19
	footroom     = 2*rowHeight + 8
)

func (d *drawing) gridStep() int64 { return roundStep(d.Top-d.Bottom, min(7, int64(d.Height/20)+2)) }

func (d *drawing) drawGrid() {
	var grid path
	step := d.gridStep()
	for level := d.Bottom / step * step; level <= d.Top; level += step {
		if level != 0 || d.Bottom == 0 { // drawMarks draws a zero line in mid-plot, over the bars
			grid.across(0, d.Width, d.Y(level))
		}
	}
	d.style.drawBase(d)
	d.draw(gridInk, grid)
}

// addAxisLabels adds the numbers of the vertical axis. If one of them is too wide for the gutter, all
// are shortened.
func (d *drawing) addAxisLabels() {
	const gap = 4
	step := d.gridStep()
	first, last := d.Bottom/step*step, d.Top/step*step
	format, _ := chooseFormat(numberBounds{last, -first}, axisInk, numberSpace{ink: axisInk, exact: d.Gutter - gap, short: unlimited})
	for level := first; level <= last; level += step {
		d.layout.add(label{words: format.plain(level), at: spot{y: d.Y(level), dx: -gap}, ink: axisInk})
	}
	// An ellipsis marks each side on which the row continues out of view.
	if d.From > 0 {
		d.layout.add(label{words: "…", at: spot{y: d.Y(0), dx: -14, dy: -16}, ink: valueInk})
	}
	if d.To < d.Row.Len() {
		d.layout.add(label{words: "…", at: spot{x: d.Width, y: d.Y(0), dx: endOffset, dy: -16}, ink: valueInk})
	}
}

// addName labels a row in the gutter: in words, or by its symbol if the gutter is narrow. A Fluid
// chart does not know its gutter, so it gets both, and the stylesheet hides one.
func (d *drawing) addName(at spot, name, symbol string) {
	at.dx = -4
	inWords, bySymbol := label{words: name, at: at, ink: nameInk}, label{words: symbol, at: at, ink: symbolInk}
	switch {
	case d.medium == Fluid:
		d.layout.labels = append(d.layout.labels, inWords, bySymbol)
	case d.Gutter >= WideGutter:
		d.layout.add(inWords)
	case symbol != "":
		d.layout.add(bySymbol)
	}
}
