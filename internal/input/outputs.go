package input

import (
	"cmp"
	"slices"

	"github.com/risers/risers/internal/sisters"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/solver"
)

// output is what stands under one kind of output label.
type output struct {
	numbers  []int64
	text     string // the line that ended them
	loneText bool   // it is one word, and may be a mistyped number
}

// outputs are those of a sample, or of a judge's report on a failed run.
type outputs struct {
	plain, expected, own output
	nearLabel            string // the last line after them that began as an input label does
	printed              *int64 // the own one, once it is known to be for the first case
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

func (o output) given() bool { return len(o.numbers) > 0 || o.text != "" }

// sorted tells the right output from the visitor's own. A plain one is whichever the other is not.
func (o *outputs) sorted() (right, own output) {
	switch {
	case !o.expected.given():
		return o.plain, o.own
	case o.own.given():
		return o.expected, o.own
	}
	return o.expected, o.plain
}

// read interprets the section. Of two plausible readings it takes the one that the sample's output fits.
func (s *section) read(as Reading, first bool) ([]Case, *Error) {
	earlier := slices.Clip(s.notes)
	cases, err := s.interpret(as)
	if err != nil {
		return nil, cmp.Or(s.err, s.stray.err, err)
	}
	right, own := s.sorted()
	if other, notes := s.other, s.notes; other != Likeliest && len(right.numbers) > 0 && !fits(cases, right) {
		s.notes = earlier
		if second, err := s.interpret(other); err == nil && fits(second, right) {
			cases, s.other = second, opposites[other]
			s.notes.add(settledAs[other])
		} else {
			s.notes, s.other, s.paired = notes, other, false
		}
	}
	if len(cases) == 1 && sisters.IsEqualising(cases[0].Heights, right.numbers) {
		s.notes.add(text.SecondOutput, text.Plain(right.numbers[1]))
		right.numbers = right.numbers[:1]
	}
	for i := 0; len(right.numbers) == len(cases) && i < len(cases); i++ {
		cases[i].Expected, cases[i].HasExpected = right.numbers[i], true
	}
	if len(own.numbers) == 1 && len(cases) == 1 && first {
		s.notes.add(text.OwnOutput, text.Plain(own.numbers[0]))
		s.printed = new(own.numbers[0])
	} else {
		s.noteUnused(own, -1)
	}
	s.noteUnused(right, len(cases))
	return cases, nil
}

// noteUnlabelledSample is for a second output that came with no input label before it.
func (s *section) noteUnlabelledSample(line int32, earlier *output) {
	if unknown := cmp.Or(s.nearLabel, earlier.text); unknown != "" {
		s.notes.add(text.SkippedHeading, unknown)
	}
	s.notes.add(text.SkippedOutput, text.Plain(int(line)))
}

var settledAs = map[Reading]text.Phrase{List: text.FitsAsList, Judge: text.FitsAsJudge, Counted: text.FitsAsCounted, Uncounted: text.FitsAsUncounted, Pair: text.FitsAsPair}

var opposites = map[Reading]Reading{List: Judge, Judge: List, Counted: Uncounted, Uncounted: Counted}

func fits(cases []Case, right output) bool {
	return slices.EqualFunc(cases, right.numbers, func(c Case, expected int64) bool {
		answer, _ := solver.SignedMinimum(c.Heights) // heights within the limits cannot fail
		return answer == expected
	})
}

func (s *section) noteUnused(o output, cases int) {
	switch {
	case len(o.numbers) == cases && o.loneText:
		s.notes.add(text.SkippedHeading, o.text)
	case len(o.numbers) == cases:
	case o.text != "":
		s.notes.add(text.UnreadOutput, o.text)
	case len(o.numbers) > 0 && cases < 0:
		s.notes.add(text.UnusedOwnOutput)
	case len(o.numbers) > 0:
		s.notes.add(text.UnpairedOutput, text.Number(len(o.numbers)), text.Number(cases))
	}
}
