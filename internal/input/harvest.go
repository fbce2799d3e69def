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
	bareLine      int32
	inExamples    bool // the bare numbers stand under a label, so what is under the next counts even if it is mistyped
	skipped       Notes
	foreign       *Error // explains a text that has no heights
}

type crop struct {
	Result
	err     *Error
	begun   bool
	columns int
}

func (h *harvest) gather(s *section) {
	h.foreign = cmp.Or(h.foreign, s.foreign)
	switch {
	case s.empty():
		// A sample's only number may be mistyped. Longer text under a label is a statement's.
		if s.hasOutput() || s.brokenLabel || s.under != underNothing && s.shortTitle {
			s.noteHeadings(&h.skipped)
		}
	case s.hasOutput() || s.under == underInput && s.headings == 0:
		h.samples.add(s, h.as)
	case !h.bare.begun || s.under == underExample && s.headings == 0 && (s.err == nil || h.inExamples):
		if !h.bare.begun && s.err == nil {
			h.bareLine, h.inExamples = s.firstLine, s.under == underExample
		}
		h.bare.add(s, h.as)
		if s.under != underNothing && s.headings > 0 && s.err == nil {
			s.noteHeadings(&h.skipped)
		}
	case s.err == nil && !h.skipped.full(text.SkippedNumbers):
		s.noteHeadings(&h.skipped)
		h.skipped.add(text.SkippedNumbers, text.Plain(int(s.firstLine)))
	}
}

func (c *crop) refuse(err *Error) { c.err, c.begun = cmp.Or(c.err, err), true }

func (c *crop) add(s *section, as Reading) {
	if c.begun = true; c.err != nil {
		return
	}
	cases, err := s.read(as, c.Cases == nil)
	if err != nil {
		c.refuse(cmp.Or(s.foreign, err))
		return
	}
	if c.Cases == nil {
		c.Cases, c.Printed = cases, s.printed
	} else {
		c.Cases = append(slices.Grow(grown(c.Cases, limits.Columns+1), len(cases)), cases...)
	}
	c.Notes.addAll(s.notes)
	c.Other, c.Paired = cmp.Or(c.Other, s.other), c.Paired || s.paired
	for _, added := range cases {
		c.columns += len(added.Heights)
	}
	if c.columns > limits.Columns {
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
	case chosen.columns == 0:
		return Result{}, cmp.Or(h.foreign, Position{}.refuse(text.NoHeights))
	}
	chosen.Notes.addAll(h.skipped)
	return chosen.Result, nil
}
