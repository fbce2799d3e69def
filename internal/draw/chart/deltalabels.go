package chart

import (
	"github.com/risers/risers/internal/text"
)

// addLabels adds the Δ chart's name and numbers. If the numbers do not all fit, it gives the largest
// ones that have room.
func (c deltaChart) addLabels() {
	under, short := text.FromLeft, ""
	switch {
	case c.Stage == Planned:
		under, short = text.Built, c.Wording.Say(text.Built)
	case c.showsMissing():
		under, short = text.ToGo, c.Wording.Say(text.ToGo)
	}
	c.addName(spot{y: c.y(0), dy: -8.1}, c.Wording.Say(text.ChangeName), "Δ")
	c.addName(spot{y: c.y(0), dy: 8.1}, c.Wording.Say(under), short)

	format, allFit := c.format()
	if described := c.describedColumn(); described.Len() > 0 && (!allFit || !format.keepsExact(c.largest)) {
		c.addPlate(described.From, numberFormat{ink: riseTextInk})
	}
	for _, chips := range c.Ends { // the two differences that a step of the plan changes come before the largest
		if !allFit && c.Stage == Planned && chips.Low != chips.High && c.gap() > 0 && c.places().Shows(chips.Place) {
			c.addPlate(chips.Place, format)
		}
	}
	for _, place := range c.placesToNumber(allFit) {
		if l := c.number(place, format); allFit || c.isClearOfStacks(place, l.box()) {
			c.layout.add(l)
		}
	}
	if c.places().Shows(c.To) { // the last difference must fit in the margin, so it may need the smaller ink
		for _, in := range [...]*ink{format.ink, smallRiseInk} {
			if l := c.layout.slideInside(c.number(c.To, numberFormat{ink: in, short: format.short})); (allFit || c.isClearOfStacks(c.To, l.box())) && c.layout.add(l) {
				break
			}
		}
	}
	for _, chips := range c.Ends {
		if allFit {
			c.addEndLabel(chips)
		}
	}
}

// addPlate writes a place's number on a plate, so that it can cover the stacks beside it.
func (c deltaChart) addPlate(place int, format numberFormat) {
	plate := c.number(place, format)
	plate.background, plate.padding = plateInk, 5
	plate.at.y = min(max(plate.at.y+plate.at.dy, 9), c.DeltaHeight-9) - plate.at.dy
	c.layout.add(c.layout.slideInside(plate))
}

// format chooses how the differences are written, and reports whether every place has room for its
// number.
func (c deltaChart) format() (format numberFormat, fits bool) {
	width := c.columnWidth() - 1
	if !c.Legible() {
		width = 0
	}
	return chooseFormat(numberBounds{signed: c.largest}, smallRiseInk,
		numberSpace{ink: riseTextInk, exact: width},
		numberSpace{ink: smallRiseInk, exact: width, short: width},
	)
}

// placesToNumber returns every place in view, or else those with the largest differences, the largest first.
func (c deltaChart) placesToNumber(all bool) (places []int) {
	if c.gap() == 0 {
		return nil
	}
	if !all {
		return largest(c.Range, int(c.Width/24), func(place int) int64 {
			current := c.slots[place-c.From].current
			return current.up + current.down
		})
	}
	for place := c.From; place < c.To; place++ {
		places = append(places, place)
	}
	return places
}

// number returns the label at the far end of a place's stack. A positive difference is bold and
// orange, and any other is grey.
func (c deltaChart) number(place int, format numberFormat) label {
	left, right := c.edges(place)
	current := c.currentDifference(place)
	clear := format.ink.size*lineHeight/2 + 1
	l := label{words: format.signed(current), at: spot{x: (left + right) / 2, y: c.y(current), dy: -clear}, ink: format.ink}
	if current < 0 {
		l.at.dy = clear
	}
	switch {
	case current > 0:
	case format.ink == riseTextInk:
		l.ink = quietInk
	default:
		l.ink = smallInk
	}
	return l
}

// isClearOfStacks reports whether a label's box covers no other place's stack. A number that did would
// seem to belong to that place.
func (c deltaChart) isClearOfStacks(place int, b box) bool {
	width := c.Width / float64(len(c.slots))
	for i := c.indexAt(b.left, len(c.slots)); i <= c.indexAt(b.right, len(c.slots)); i++ {
		s := c.slots[i]
		stack := box{float64(i) * width, float64(i+1) * width, c.y(s.current.up), c.y(-s.current.down)}
		if !s.Shows(place) && b.overlaps(stack) {
			return false
		}
	}
	return true
}

// addEndLabel says what the marked operation does to one of its two differences. The label goes on the
// opposite side of the line from the stack. If its words do not fit it is left out, since a bare
// number would seem to contradict the place's own number.
func (c deltaChart) addEndLabel(chips Chips) {
	if chips.Low == chips.High || !c.Shows(chips.Place) {
		return
	}
	l := label{words: c.endWords(chips), at: spot{x: c.middle(chips.Place), y: c.y(0), dy: 13}, ink: endTextInk, background: endBackInk, padding: 5}
	if c.number(chips.Place, numberFormat{ink: riseTextInk}).at.dy > 0 {
		l.at.dy = -13
	}
	if l.words != "" && l.ink.width(l.words) <= 1.45*c.columnWidth() {
		c.layout.add(c.layout.slideInside(l))
	}
}

// endWords returns what an operation does to a difference: what it adds, or in an attempt its effect on what is missing.
func (c deltaChart) endWords(chips Chips) (words string) {
	say, sign := c.Wording.Say, int64(chips.Sign)
	switch {
	case sign == 0: // the chips belong to no operation
	case c.Stage == Planned || c.NoTarget:
		words = say(text.Adds, text.Signed(sign*(chips.High-chips.Low)))
	case c.Stage == Standing:
		words = say(text.ShareOf, text.Signed(sign), text.Number(c.Operation))
	case sign > 0 && chips.Low >= 0:
		words = say(text.UsesRise)
	case sign > 0:
		words = say(text.MakesFall)
	case chips.High <= 0:
		words = say(text.UsesFall)
	default:
		words = say(text.MakesRise)
	}
	return words
}
