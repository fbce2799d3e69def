package input

import (
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// harvest gathers the cases of each section as it ends. Samples are
// labelled, or have an output; without any, the first bare numbers must do.
type harvest struct {
	as            Reading
	samples, bare crop
	bareLine      int32
	inExamples    bool // the bare numbers stand under a label, so what is under the next counts even if it is mistyped
	skipped       Notes
	foreign       *Error // explains a text that has no heights
}

type crop struct {
	Result
	err   *Error
	begun bool
}

func (h *harvest) gather(s *section) {
	h.foreign = cmp.Or(h.foreign, s.foreign)
	switch {
	case s.empty():
		// A sample's only number may be mistyped. Longer text under a label is a statement's.
		if s.hasOutput() || s.preamble.brokenLabel || s.under != underNothing && s.preamble.endsShort {
			s.preamble.note(&h.skipped)
		}
	case s.hasOutput() || s.under == underInput && s.preamble.lines == 0:
		h.samples.add(s, h.as)
	case !h.bare.begun || s.under == underExample && s.preamble.lines == 0 && (s.err == nil || h.inExamples):
		if !h.bare.begun && s.err == nil {
			h.bareLine, h.inExamples = s.firstLine, s.under == underExample
		}
		h.bare.add(s, h.as)
		if s.under != underNothing && s.preamble.lines > 0 && s.err == nil {
			s.preamble.note(&h.skipped)
		}
	case s.err == nil && h.skipped.wants(text.SkippedNumbers):
		s.preamble.note(&h.skipped)
		h.skipped.add(text.SkippedNumbers, text.Plain(int(s.firstLine)))
	}
}

func (c *crop) refuse(err *Error) { c.err, c.begun = cmp.Or(c.err, err), true }

func (c *crop) add(s *section, as Reading) {
	if c.begun = true; c.err != nil {
		return
	}
	c.Notes.addAll(s.notes)
	s.preamble.note(&c.Notes)
	r := reading{section: s, said: c.Notes}
	found, err := r.settle(as)
	if err != nil {
		c.refuse(cmp.Or(s.foreign, s.err, s.stray.err, err))
		return
	}
	expected, printed := r.matchOutputs(found, c.Cases.Len() == 0)
	c.Notes, c.Other, c.Paired, c.Printed = r.said, cmp.Or(c.Other, r.other), c.Paired || r.paired, cmp.Or(c.Printed, printed)
	if c.Cases.Len() == 0 {
		s.values, s.outputs = nil, outputs{} // they are the cases' now
	}
	if c.Cases.add(found, expected); len(c.Cases.heights) > limits.Columns {
		c.refuse(Position{}.refuse(text.TooManyColumns).offering(c.Other))
	}
}

func (h *harvest) result() (Result, *Error) {
	chosen := h.bare
	if h.samples.begun {
		if chosen = h.samples; h.bareLine > 0 {
			chosen.Notes.add(text.SkippedNumbers, text.Plain(int(h.bareLine)))
		}
	}
	switch {
	case chosen.err != nil:
		return Result{}, chosen.err
	case chosen.Cases.Len() == 0:
		return Result{}, cmp.Or(h.foreign, Position{}.refuse(text.NoHeights))
	}
	chosen.Notes.addAll(h.skipped)
	return chosen.Result, nil
}
