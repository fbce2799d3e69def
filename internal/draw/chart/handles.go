package chart

// This file draws the handles that show what can be dragged.

const knobRadius = 9

// upAndDown is the two arrows in a handle, as a path from its middle.
const upAndDown = "m-3 -1.8l3 -3l3 3m-6 3.6l3 3l3 -3"

// drawGrips draws a grip at the end of every bar but the knob's: a dot, with arrows in it if the columns are wide. The
// dots are lines of no length with round ends, so that they are one path, and stay round in a Fluid chart.
func (d *drawing) drawGrips() {
	if !d.Grips || d.Stage != Standing || !d.Legible() {
		return
	}
	dots := make(path, 0, len("M000.0 000.0h0")*d.Len())
	var spots []spot
	large := d.hasLargeGrips()
	for column := d.From; column < d.To; column++ {
		if d.Knob.Shows(column) {
			continue
		}
		at := spot{x: d.middle(column), y: d.Y(d.Row.Height(column))}
		dots.move(at.x, at.y)
		dots = append(dots, "h0"...)
		if large {
			spots = append(spots, at)
		}
	}
	if !large {
		d.draw(smallGripEdgeInk, dots)
		d.draw(smallGripInk, dots)
		return
	}
	d.draw(gripEdgeInk, dots)
	d.draw(gripInk, dots)
	d.glyphs(gripArrowsInk, upAndDown, spots...)
}

// hasLargeGrips reports whether the grips have arrows, which they do where that leaves most of a bar, and any piece's
// number, in sight.
func (d *drawing) hasLargeGrips() bool {
	return d.Grips && d.columnWidth() >= 28 && d.Height >= 120 && !d.InPieces()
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
		d.pill(knobInk, at, 2*knobRadius, 2*knobRadius)
		d.glyphs(arrowsInk, upAndDown, at)
	}
}
