package chart

// This file draws the handles that show what can be dragged.

const knobRadius = 9

// drawGrips draws a grip at the end of every bar but the knob's. A grip is a short line with round ends, drawn twice
// to give it a border.
func (d *drawing) drawGrips() {
	if !d.Grips || d.Stage != Standing || !d.Legible() {
		return
	}
	var grips path
	half := min(11, d.columnWidth()/4-2)
	for column := d.From; column < d.To; column++ {
		if !d.Knob.Shows(column) {
			grips.across(d.middle(column)-half, d.middle(column)+half, d.Y(d.Row.Height(column)))
		}
	}
	d.draw(gripEdgeInk, grips)
	d.draw(gripInk, grips)
}

// knob returns where the knob is, at the end of its bar.
func (d *drawing) knob() (at spot, shown bool) {
	column := d.Knob.From
	_, _, shown = d.edgesOf(d.Knob)
	return spot{x: d.middle(column), y: d.Y(d.Row.Height(column)) - d.knobLift()*float64(d.Row.Side(column))}, shown
}

// knobLift returns how far past the end of its bar the knob stands, so that it does not cover the number of the
// operation there.
func (d *drawing) knobLift() float64 {
	besideNumber := d.roomBesideNumber() && headNumberInset+d.headNumberWidth()+2 <= d.columnWidth()/2-knobRadius
	if !d.InPieces() || !d.numbersHeads() || besideNumber {
		return 0
	}
	aboveNumber := (d.unitHeight() - numberInk.size*lineHeight) / 2
	return max(0, knobRadius-aboveNumber)
}

func (d *drawing) drawKnob() {
	if at, shown := d.knob(); shown {
		d.drawStem(d.Knob)
		d.drawKnobAt(at)
	}
}

func (d *drawing) drawKnobAt(at spot) {
	d.pill(knobInk, at, 2*knobRadius, 2*knobRadius)
	d.glyph(arrowsInk, at, "m-3 -2l3 -3l3 3m-6 4l3 3l3 -3")
}
