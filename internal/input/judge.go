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
	misfit      misfit
}

// misfit is a refusal not yet worded, as most attempts are only tried.
type misfit struct {
	fault     fault
	index     int // of a value in the row at fault
	count     int64
	following int
}

type fault int

const (
	wrongCount fault = 1 + iota
	wrongCaseCount
	leftOver
)

func (a attempt) fits() bool { return a.misfit.fault == 0 }

func (r *reading) refusal(a attempt) *Error {
	switch m, at := a.misfit, r.rows.position(a.misfit.index); {
	case m.fault == leftOver:
		return at.refuse(text.LeftOver, text.Plain(m.count))
	case m.fault == wrongCaseCount:
		return at.refuse(text.WrongCaseCount, text.Plain(m.count), text.Plain(m.following))
	case m.count > limits.Columns:
		return at.refuse(text.CountTooLarge, text.Plain(m.count))
	case m.count == 0:
		return at.refuse(text.ZeroCount)
	default:
		return at.refuse(text.WrongCount, text.Plain(m.count), text.Plain(m.following))
	}
}

func (r *reading) take(a attempt) (cut, *Error) {
	if !a.fits() {
		return cut{}, r.refusal(a)
	}
	return countedCases(r.values[a.from:], a.cases), nil
}

// judge reads cases with or without their number first, whichever fits better.
func (r *reading) judge(as Reading, layout countLayout) (cut, *Error) {
	uncounted, counted := r.split(Uncounted, layout), r.split(Counted, layout)
	if !counted.fits() && r.values[0] > 1 {
		if inline := r.split(Counted, countInline); inline.fits() {
			counted = inline
		}
	}
	first, neither := text.Plain(r.values[0]), !uncounted.fits() && !counted.fits()
	switch {
	case neither && as == Likeliest && r.rows.count == 3 && r.countsTwoRows():
		return r.pair()
	case neither && counted.reached > uncounted.reached:
		return cut{}, r.refusal(counted).offering(List)
	case neither:
		return cut{}, r.refusal(uncounted).offering(List)
	case !counted.fits() && uncounted.wrapped && !counted.wrapped && counted.reached == len(r.values) &&
		layout == countAlone && r.rows.widest > 1:
		// Tidy cases under a wrong number are likelier than a case that wraps oddly.
		return cut{}, r.refusal(counted).offering(Uncounted)
	case !counted.fits():
		return r.take(uncounted)
	case !uncounted.fits():
	case counted.wrapped == uncounted.wrapped:
		return cut{}, r.start().refuse(text.CasesOrCount, first).offering(Counted)
	case counted.wrapped:
		r.said.add(text.TookFirstCount, first)
		r.other = Counted
		return r.take(uncounted)
	default:
		r.other = Uncounted
	}
	r.said.add(text.TookCaseCount, first)
	if as == Likeliest && r.rows.count == 3 {
		r.offerPair()
	}
	return r.take(counted)
}

// split walks from count to count.
func (r *reading) split(as Reading, layout countLayout) (a attempt) {
	if as == Counted {
		a.from = 1
	}
	var short misfit // a case that fitted only by taking the next one's count
	for at := a.from; at < len(r.values); at = a.reached {
		heights, wrong := r.checkCase(at, layout)
		if wrong.fault != 0 {
			a.misfit = cmp.Or(short, wrong)
			return a
		}
		a.cases, a.reached = a.cases+1, at+1+int(r.values[at])
		a.wrapped = a.wrapped || heights.to < a.reached
		if heights.width() > 1 && heights.to == a.reached-1 && short.fault == 0 {
			short = misfit{wrongCount, at + 1, r.values[at], heights.width()}
		}
	}
	if as == Counted && (r.values[0] != int64(a.cases) || a.cases == 0) {
		a.misfit = misfit{wrongCaseCount, 0, r.values[0], a.cases}
	}
	return a
}

// checkCase checks that the count at an index fits the lines after it, and returns the first row of its heights.
func (r *reading) checkCase(at int, layout countLayout) (heights row, _ misfit) {
	count, following := r.values[at], len(r.values)-at-1
	if at > 0 && following == 0 || layout == countAlone && !(r.rows.begins(at) && r.rows.begins(at+1)) {
		return heights, misfit{leftOver, at, count, following}
	}
	if count > 0 && count <= limits.Columns && following > 0 {
		to := at + 1 + int(count)
		switch heights = r.rows.rest(at + 1); {
		case layout == countInline && r.rows.begins(at) && !r.rows.begins(at+1) && heights.to == to,
			layout == countAlone && r.rows.begins(to),
			layout == countAnywhere && to <= len(r.values):
			return heights, misfit{}
		case layout == countAlone:
			following = r.heightsBeforeNextCount(heights)
		}
	}
	return heights, misfit{wrongCount, at, count, following}
}

// heightsBeforeNextCount counts a case's heights as a person would, for an error message.
func (r *reading) heightsBeforeNextCount(first row) int {
	for line := first; line.width() > 1 && line.to < len(r.values); {
		if line = r.rows.rest(line.to); line.width() == 1 && line.to < len(r.values) {
			return line.from - first.from
		}
	}
	return len(r.values) - first.from
}
