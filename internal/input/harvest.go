package input

import (
	"cmp"
	"slices"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// harvest gathers the cases of each section as it ends. Samples are
// labelled, or have an output; without any, the first bare numbers must do.
type harvest struct {
	as            Reading
	samples, bare crop
	skipped       Notes  // whichever crop is taken
	withBare      Notes  // if the bare numbers are taken
	withoutBare   Notes  // if they are not
	inExamples    bool   // the bare numbers stand under a label, so what is under the next counts even if it is mistyped
	foreign       *Error // explains a text that has no heights
}

type crop struct {
	Result
	err   *Error
	begun bool
}

func (h *harvest) gather(s *section) {
	if h.foreign == nil {
		h.foreign = s.foreign
	}
	labelled, prose := s.under != underNothing, s.preamble.lines > 0
	switch {
	case s.empty() && (s.hasOutput() || labelled && s.preamble.endsShort):
		s.noteWords(&h.skipped) // a sample's only number may be mistyped
	case s.empty():
		s.noteWords(&h.withBare) // beside samples, it is a statement
	case s.hasOutput() || s.under == underInput && !prose:
		h.samples.add(s, h.as)
	case !h.bare.begun:
		if s.err == nil || s.rows.count > 1 || s.arrays > 0 {
			s.noteSkipped(&h.withoutBare)
		}
		h.inExamples = s.under == underExample && s.err == nil
		h.bare.add(s, h.as)
	case s.under == underExample && !prose && (s.err == nil || h.inExamples):
		h.bare.add(s, h.as)
	case s.err == nil || !prose && s.rows.count+s.arrays > 0:
		s.noteSkipped(&h.skipped)
	default:
		s.noteWords(&h.withBare)
	}
}

// noteSkipped is for numbers that are left out.
func (s *section) noteSkipped(notes *Notes) {
	notes.skipNumbers(s.firstLine)
	s.noteWords(notes)
}

// noteWords quotes what may be the slip for which a section is left out.
func (s *section) noteWords(notes *Notes) {
	s.preamble.note(notes)
	if s.plain.loneText {
		s.plain.noteText(notes)
	}
	if s.err != nil && s.err.Reason.Phrase == text.NotANumber {
		notes.add(text.SkippedSlip, text.Plain(int(s.err.Line)), cmp.Or(s.slip, s.err.Reason.Args[0]))
	} else if s.err != nil {
		notes.skipNumbers(cmp.Or(s.firstLine, s.err.Line))
	}
}

func (c *crop) add(s *section, as Reading) {
	if c.begun = true; c.err != nil {
		return
	}
	c.Notes.addAll(s.notes)
	s.preamble.note(&c.Notes)
	r := reading{section: s, said: &c.Notes}
	found, err := r.settle(as)
	if err != nil {
		c.err = cmp.Or(s.foreign, s.err, s.stray.err, err)
		return
	}
	if c.Paired = c.Paired || r.paired; c.Other == Likeliest {
		c.Other = r.other
	}
	var expected []int64
	if s.outputs.given() {
		expected = r.matchOutputs(found, &c.Result)
	}
	if c.Cases.Len() == 0 {
		s.values, s.outputs = nil, outputs{} // they are the cases' now
	}
	if c.Cases.add(found, expected); len(c.Cases.heights) > limits.Columns {
		c.err = Position{}.refuse(text.TooManyColumns).offering(c.Other)
	}
}

func (h *harvest) result(lastWords []byte) (Result, *Error) {
	chosen, notes := h.bare, h.withBare
	if h.samples.begun {
		chosen, notes = h.samples, h.withoutBare
	}
	switch {
	case chosen.err != nil:
		return Result{}, chosen.err
	case chosen.Cases.Len() == 0 && len(lastWords) > 0:
		return Result{}, cmp.Or(h.foreign, Position{}.refuse(text.OnlyWords, excerpt(lastWords)))
	case chosen.Cases.Len() == 0:
		return Result{}, cmp.Or(h.foreign, Position{}.refuse(text.NoHeights))
	}
	chosen.Notes.addAll(slices.Concat(notes, h.skipped))
	return chosen.Result, nil
}
