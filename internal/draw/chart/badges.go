package chart

import (
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/risers/risers/internal/text"
)

// A badge is the number above a column. It gives the step up from the left
// neighbour, so the badges are the terms of the headline's sum. If the row ends
// below 0, the step back up to 0 is a term too, and its badge stands in the margin.
// Badges are orange until the row goes below 0. Steps up are then no longer where
// intervals begin, so they take the blue of their arrows.

// addBadges adds a badge for every rise in view, or for only the largest if they do not all fit.
// complete reports whether every rise got its exact number.
func (d *drawing) addBadges() (complete bool) {
	if d.Omits(Rises) || d.Stage != Standing {
		return true
	}
	if d.Dense() {
		d.addSummary()
		return false
	}
	format, fits := d.badgeFormat()
	if !fits {
		d.addLargestBadges(format)
		return false
	}
	complete = true
	add := func(place int) {
		complete = d.addBadge(format, place) && format.keepsExact(d.Row.Difference(place)) && complete
	}
	// The largest rise goes first, so that it is never the one that is left out.
	places := d.places()
	first := largest(places, 1, d.Row.Difference)
	for _, place := range first {
		add(place)
	}
	for place := places.From; place < places.To; place++ {
		if d.Row.Difference(place) > 0 && place != first[0] {
			add(place)
		}
	}
	return complete
}

// badgeFormat chooses how badges are written, and reports whether every rise in view has room for one.
func (d *drawing) badgeFormat() (format numberFormat, fits bool) {
	const padding = 5
	width := d.columnWidth()
	// On the page, a badge may overhang its column. A figure has no hover to
	// give the exact number, so it turns its badges sooner and lets them be longer.
	level, turned := 1.3*width, min(66, d.Height*0.4)
	if d.medium == standalone {
		level, turned = width, d.Height*0.75
	}
	if !d.Legible() {
		turned = 0
	}
	// The heights bound the rises. Using them, and not the largest rise itself, means that a drag seldom changes the format.
	heights := d.Row.Summary(d.From, d.To)
	size := max(0, heights.Max) - min(0, heights.Min, d.Row.Height(d.From-1))
	return chooseFormat(numberBounds{signed: size}, smallBadgeInk,
		numberSpace{ink: badgeTextInk, exact: width - padding},
		numberSpace{ink: smallBadgeInk, exact: level - padding, short: 1.5*width - padding},
		numberSpace{ink: smallRiseInk, exact: turned - padding, turned: true},
	)
}

// largest returns up to most of the columns that have a positive size, the largest first.
// It runs on every step of a drag, so it keeps only those and does not sort the rest.
func largest(columns Range, most int, size func(column int) int64) []int {
	found := make([]int, 0, most+1)
	var least int64 // a column must be larger than this to get in
	for column := columns.From; column < columns.To && most > 0; column++ {
		own := size(column)
		if own <= least {
			continue
		}
		rank := sort.Search(len(found), func(i int) bool { return size(found[i]) < own })
		found = slices.Insert(found, rank, column)
		if len(found) >= most {
			found, least = found[:most], size(found[most-1])
		}
	}
	return found
}

// above returns the spot some pixels above a place's bar, or above the axis if the bar hangs below it.
func (d *drawing) above(place int, distance float64) spot {
	at := spot{x: d.middle(place), y: d.Y(max(0, d.Row.Height(place))), dy: -distance}
	if place == d.To {
		at.x, at.dx = d.Width, endOffset
	}
	return at
}

// addInPlot adds a label if it has room and stays above the rows of numbers under the plot.
func (d *drawing) addInPlot(l label) bool {
	return l.box().bottom <= d.Height+d.style.baseDepth && d.layout.add(l)
}

// clearOfKnob is the distance from the top of a bar to the middle of a badge that leaves room for the knob.
const clearOfKnob = 22

func (d *drawing) badge(format numberFormat, place int, distance float64) label {
	l := label{words: format.signed(d.Row.Difference(place)), at: d.above(place, distance), ink: format.ink, background: badgeInk}
	l.padding = min(6, max(2.5, (d.columnWidth()-1-format.ink.width(l.words))/2))
	if d.goesBelowZero() {
		l.ink, l.background = stepInks[l.ink], stepBackInk
	}
	return d.layout.slideInside(l)
}

// addBadge puts a badge just above its bar. If that spot is taken, it tries further up, and then on the bar.
func (d *drawing) addBadge(format numberFormat, place int) bool {
	if format.turned {
		return d.addTurnedBadge(format, place)
	}
	if height := d.Row.Height(place); height < 0 { // The step up lies under the bar, so its badge goes there if it can.
		l := d.badge(format, place, -clearOfKnob)
		l.at.y = d.Y(height)
		if d.addInPlot(l) {
			return true
		}
	}
	nearest := float64(clearOfKnob)
	if d.Knob == Column(place) && d.Row.Height(place) >= 0 {
		nearest = max(nearest, knobRadius+d.knobLift()+9)
	}
	for _, distance := range [...]float64{nearest, clearOfKnob + 17, clearOfKnob - 7, -clearOfKnob, -clearOfKnob - 17} {
		touchesGrip := math.Abs(distance) < clearOfKnob && d.hasLargeGrips()
		if !touchesGrip && d.addInPlot(d.badge(format, place, distance)) {
			return true
		}
	}
	return false
}

// addTurnedBadge writes a rise along its column: above the bar, or on it if there is no room above.
func (d *drawing) addTurnedBadge(format numberFormat, place int) bool {
	l := label{words: format.signed(d.Row.Difference(place)), ink: format.ink, turned: true}
	if d.goesBelowZero() {
		l.ink = stepInks[l.ink]
	}
	distance := 3 + l.ink.width(l.words)/2
	if d.Knob == Column(place) || d.hasLargeGrips() {
		distance += knobRadius
	} else if d.Grips {
		distance += 3
	}
	l.at = d.above(place, distance)
	if d.addInPlot(l) {
		return true
	}
	l.at = d.above(place, -distance)
	if d.Row.Height(place) != 0 {
		l.ink = onBarInk
	}
	return d.addInPlot(l)
}

// addLargestBadges labels a few of the largest rises, where the badge would cover no bar.
func (d *drawing) addLargestBadges(format numberFormat) {
	room := int(d.Width / 80)
	for _, place := range largest(d.places(), 2*room, d.Row.Difference) {
		if room == 0 {
			return
		}
		l := d.badge(format, place, clearOfKnob-7)
		if d.Knob == Column(place) || d.hasLargeGrips() {
			l = d.badge(format, place, clearOfKnob)
		}
		if d.isAboveBars(l.box()) && d.addInPlot(l) {
			room--
		}
	}
}

func (d *drawing) isAboveBars(b box) bool {
	under := d.Row.Summary(d.ColumnAt(b.left), d.ColumnAt(b.right)+1)
	return b.bottom <= d.Y(max(0, under.Max))
}

// addSummary adds the labels of a dense view, whose columns cannot be told apart: the largest
// rise and the average height.
func (d *drawing) addSummary() {
	sum := d.Row.Summary(d.From, d.To)
	if sum.Steepest > 0 {
		column := d.Row.Steepest(d.From, d.To)
		side, begun := d.Row.Side(column), d.Row.Begins(column)
		format, _ := chooseFormat(numberBounds{signed: begun}, smallBadgeInk, numberSpace{ink: smallBadgeInk, exact: 60})
		l := label{words: d.Wording.Say(text.LargestRise, format.signed(side.Times(begun))), ink: smallBadgeInk, background: badgeInk, padding: 6}
		if begun != d.Row.Difference(column) { // only a term of the sum is orange
			l.ink, l.background = endTextInk, endBackInk
		}
		for _, distance := range [...]float64{clearOfKnob, -clearOfKnob, -2 * clearOfKnob} {
			l.at = spot{x: d.middle(column), y: d.Y(d.Row.Height(column)), dy: -distance * float64(side)}
			l.at.dx = -max(0, l.box().right-d.Width) // stay out of the margin, where the Add button is
			if d.addInPlot(d.layout.slideInside(l)) {
				d.steepest = Column(column)
				break
			}
		}
	}
	if d.showsMeans() {
		mean := float64(sum.Total) / float64(d.Len())
		words := text.Short(int64(math.Round(mean)))
		if math.Abs(mean) < 10 {
			words = strings.Replace(Pixels(mean), "-", "−", 1) // Pixels rounds to one decimal
		}
		l := label{words: d.Wording.Say(text.Average, words), at: spot{y: d.yOfMean(d.slots[0]), dy: -22}, ink: smallValueInk, background: paperInk, padding: 5}
		l.at.x = 6 + l.box().right
		d.addInPlot(l)
	}
}
