package input

import (
	"slices"

	"github.com/risers/risers/internal/sisters"
	"github.com/risers/risers/internal/text"
)

// output is what stands under one kind of output label.
type output struct {
	numbers  []int64
	text     string // the line that ended them
	loneText bool   // it is one word, and may be a mistyped number
}

// outputs are those of a sample, or of a judge's report on a failed run.
type outputs struct{ plain, expected, own output }

func (o *outputs) given() bool { return o.plain.given() || o.expected.given() || o.own.given() }

func (o *outputs) reset() {
	if o.given() {
		*o = outputs{plain: output{numbers: o.plain.numbers[:0]}, expected: output{numbers: o.expected.numbers[:0]}, own: output{numbers: o.own.numbers[:0]}}
	}
}

func (o *outputs) outputFor(label roles) *output {
	switch {
	case label.has(ownRole):
		return &o.own
	case label.has(expectedRole):
		return &o.expected
	}
	return &o.plain
}

func (o *outputs) hasOutput() bool {
	return len(o.plain.numbers)+len(o.expected.numbers)+len(o.own.numbers) > 0
}

func (o *output) given() bool { return len(o.numbers) > 0 || o.text != "" }

// sorted tells the right output from the visitor's own. A plain one is whichever the other is not.
func (o *outputs) sorted() (right, own *output) {
	switch {
	case !o.expected.given():
		return &o.plain, &o.own
	case o.own.given():
		return &o.expected, &o.own
	}
	return &o.expected, &o.plain
}

// settle interprets the section. Of two plausible readings it takes the one that the sample's output fits.
func (r *reading) settle(as Reading) (cut, *Error) {
	earlier := len(*r.said)
	found, err := r.interpret(as)
	if err != nil || r.other == Likeliest {
		return found, err
	}
	if right, _ := r.sorted(); len(right.numbers) > 0 && !found.fit(right.numbers) {
		notes := slices.Clip((*r.said)[:earlier])
		second := reading{section: r.section, said: &notes}
		if better, err := second.interpret(r.other); err == nil && better.fit(right.numbers) {
			notes.add(settledAs[r.other])
			*r.said, r.other, r.paired = notes, opposites[r.other], second.paired
			return better, nil
		}
	}
	return found, nil
}

// matchOutputs returns each case's right output. The visitor's own goes to the result, if it is for the first case.
func (r *reading) matchOutputs(found cut, result *Result) (expected []int64) {
	right, own := r.sorted()
	if expected = right.numbers; found.count == 1 && sisters.IsEqualising(found.values, expected) {
		r.said.add(text.SecondOutput, text.Plain(expected[1]))
		expected = expected[:1]
	}
	switch {
	case len(own.numbers) == 1 && found.count == 1 && result.Cases.Len() == 0:
		r.said.add(text.OwnOutput, text.Plain(own.numbers[0]))
		result.Printed = new(own.numbers[0])
	case own.text != "":
		r.said.add(text.UnreadOutput, own.text)
	case len(own.numbers) > 0:
		r.said.add(text.UnusedOwnOutput)
	}
	switch {
	case len(expected) == found.count:
		if right.loneText {
			right.noteText(r.said)
		}
		return expected
	case right.text != "":
		r.said.add(text.UnreadOutput, right.text)
	case len(expected) > 0:
		r.said.add(text.UnpairedOutput, text.Number(len(expected)), text.Number(found.count))
	}
	return nil
}

func (o *output) noteText(notes *Notes) {
	if o.text != "" {
		notes.add(text.SkippedHeading, o.text)
	}
}

var settledAs = map[Reading]text.Phrase{List: text.FitsAsList, Judge: text.FitsAsJudge, Counted: text.FitsAsCounted, Uncounted: text.FitsAsUncounted, Pair: text.FitsAsPair}

var opposites = map[Reading]Reading{List: Judge, Judge: List, Counted: Uncounted, Uncounted: Counted}
