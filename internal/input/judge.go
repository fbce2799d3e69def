package input

import (
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// countLayout is where a judge's counts stand.
type countLayout int

const (
	countAlone    countLayout = iota // on a line of their own
	countInline                      // on the line of their heights
	countAnywhere                    // line breaks mean nothing
)

// attempt is one try at splitting a section into cases.
type attempt struct {
	from, cases int  // where the first count is, and how many there are
	wrapped     bool // some case's heights take more than one line
	reached     int  // how many values fitted
	err         *Error
}

// judge reads cases with or without their number first, whichever fits better.
func (s *section) judge(as Reading, layout countLayout) ([]Case, *Error) {
	uncounted, counted := s.split(Uncounted, layout), s.split(Counted, layout)
	if counted.err != nil && s.values[0] > 1 {
		if inline := s.split(Counted, countInline); inline.err == nil {
			counted = inline
		}
	}
	first := text.Plain(s.values[0])
	switch {
	case uncounted.err != nil && counted.err != nil && as == Likeliest && s.rows.count == 3 && s.countsTwoRows():
		return s.pair()
	case uncounted.err != nil && counted.err != nil:
		if counted.reached > uncounted.reached {
			return nil, counted.err.offering(List)
		}
		return nil, uncounted.err.offering(List)
	case counted.err != nil && uncounted.wrapped && !counted.wrapped && counted.reached == len(s.values) &&
		layout == countAlone && s.rows.widest > 1:
		// Tidy cases under a wrong number are likelier than a case that wraps oddly.
		return nil, counted.err.offering(Uncounted)
	case counted.err != nil:
		return s.cases(uncounted), nil
	case uncounted.err != nil:
	case counted.wrapped == uncounted.wrapped:
		return nil, s.rows.first().refuse(text.CasesOrCount, first).offering(Counted)
	case counted.wrapped:
		s.notes.add(text.TookFirstCount, first)
		s.other = Counted
		return s.cases(uncounted), nil
	default:
		s.other = Uncounted
	}
	s.notes.add(text.TookCaseCount, first)
	if as == Likeliest && s.rows.count == 3 {
		s.offerPair()
	}
	return s.cases(counted), nil
}

// split walks from count to count.
func (s *section) split(as Reading, layout countLayout) (a attempt) {
	if as == Counted {
		a.from = 1
	}
	var short *Error // a case that fitted only by taking the next one's count
	for at := a.from; at < len(s.values); at = a.reached {
		if err := s.checkCase(at, layout); err != nil {
			a.err = cmp.Or(short, err)
			return a
		}
		a.cases, a.reached = a.cases+1, at+1+int(s.values[at])
		heights := s.rows.holding(at + 1)
		a.wrapped = a.wrapped || heights.to < a.reached
		if heights.width() > 1 && heights.to == a.reached-1 && short == nil {
			short = heights.refuse(text.WrongCount, text.Plain(s.values[at]), text.Plain(heights.width()))
		}
	}
	if as == Counted && (s.values[0] != int64(a.cases) || a.cases == 0) {
		a.err = s.rows.first().refuse(text.WrongCaseCount, text.Plain(s.values[0]), text.Plain(a.cases))
	}
	return a
}

// cases cuts the values at their counts. Cases share the section's memory, so a count allocates nothing.
func (s *section) cases(a attempt) []Case {
	if a.err != nil {
		return nil
	}
	cases, at := make([]Case, a.cases), a.from
	for i := range cases {
		end := at + 1 + int(s.values[at])
		cases[i].Heights, at = s.values[at+1:end:end], end
	}
	return cases
}

// checkCase checks that the count at index at fits the lines after it.
func (s *section) checkCase(at int, layout countLayout) *Error {
	count, line := s.values[at], s.rows.holding(at)
	following := len(s.values) - at - 1
	switch {
	case at > 0 && following == 0, layout == countAlone && line.width() > 1:
		return line.refuse(text.LeftOver, text.Plain(count))
	case count > limits.Columns:
		return line.refuse(text.CountTooLarge, text.Plain(count))
	case count < 0:
		return line.refuse(text.WrongCount, text.Plain(count), text.Plain(following))
	case count == 0:
		return line.refuse(text.ZeroCount)
	}
	last := at + int(count)
	fits := last < len(s.values)
	switch {
	case layout == countInline:
		fits = line.from == at && line.to == last+1
	case layout == countAlone && following > 0:
		if fits = fits && s.rows.holding(last).to == last+1; !fits {
			following = s.heightsBeforeNextCount(at + 1)
		}
	}
	if !fits {
		return line.refuse(text.WrongCount, text.Plain(count), text.Plain(following))
	}
	return nil
}

// heightsBeforeNextCount counts a case's heights as a person would, for an error message.
func (s *section) heightsBeforeNextCount(from int) int {
	line := s.rows.holding(from)
	for line.width() > 1 && line.to < len(s.values) {
		next := s.rows.holding(line.to)
		if next.width() == 1 && next.to < len(s.values) {
			return line.to - from
		}
		line = next
	}
	return len(s.values) - from
}
