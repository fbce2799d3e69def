package input

import (
	"cmp"
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

// reading is one way to take a section.
type reading struct {
	*section
	said   *Notes
	other  Reading // a second plausible one
	paired bool
}

// interpret decides by the section's shape which of its numbers are heights.
func (r *reading) interpret(as Reading) (cut, *Error) {
	switch {
	case r.err != nil:
		return cut{}, r.err
	case as == Pair, as == Likeliest && r.namesPairs():
		return r.pair()
	case r.arrays > 0:
		return r.arrayCases()
	case r.indented != nil && (r.rows.count == 1 || r.rows.widest > 1):
		return cut{}, r.indented
	case as == List, r.tabled:
		return oneCase(r.values), nil
	case as != Likeliest:
		return r.demandedJudge(as)
	case r.rows.count == 1:
		return r.oneRow()
	case r.rows.widest == 1 && !r.named:
		return r.oneColumn()
	case r.rows.count == 2 && r.rows.first.width() == 1 && r.firstCountsTheRest(): // as nearly every sample is
		return oneCase(r.values[1:]), nil
	case r.rows.first.width() == 1:
		return r.judge(as, countAlone)
	}
	return r.severalRows()
}

// arrayCases makes each array a case. Only its length may stand before it.
func (r *reading) arrayCases() (cut, *Error) {
	if r.rows.count > 0 {
		stray := r.rows.first
		value := r.values[stray.from]
		if r.rows.count > 1 || stray.to != 1 || r.arrays > 1 {
			return cut{}, r.start().refuse(text.BesideArray, text.Plain(value))
		}
		if value != r.values[1] {
			return cut{}, r.start().refuse(text.WrongCount, text.Plain(value), text.Plain(r.values[1]))
		}
	}
	if r.arrays == 2 && 2*int(r.values[0]+1) == len(r.values) {
		r.said.add(text.CouldBePair)
		r.other = Pair
	}
	return countedCases(r.values[r.rows.count:], r.arrays), r.doubted
}

// list takes every number as a height, and notes when the first could be a count.
func (r *reading) list() (cut, *Error) {
	if r.doubted != nil {
		return cut{}, r.doubted
	}
	if r.firstCountsTheRest() {
		r.said.add(text.CouldBeCount, text.Plain(r.values[0]))
		r.other = Judge
	}
	return oneCase(r.values), nil
}

func (r *reading) firstCountsTheRest() bool {
	return len(r.values) > 1 && r.values[0] == int64(len(r.values)-1)
}

func (r *reading) oneRow() (cut, *Error) {
	if height, joined := r.heightJoinedToCount(); joined {
		r.said.add(text.CouldBeJoined, text.Plain(r.values[0]), text.Plain(len(r.values)), text.Plain(height))
		r.other = Judge
	}
	return r.list()
}

// heightJoinedToCount spots "52 3 4 1 2", a sample that lost its line break.
func (r *reading) heightJoinedToCount() (height int64, joined bool) {
	if r.values[0] < 10 || len(r.values) == 1 || r.rows.count > 1 {
		return 0, false
	}
	rest, found := strings.CutPrefix(text.Plain(r.values[0]), text.Plain(len(r.values)))
	height, plain := plainNumber([]byte(rest))
	return height, found && plain && rest == text.Plain(height)
}

func (r *reading) oneColumn() (cut, *Error) {
	if r.firstCountsTheRest() && r.preamble.lines == 0 {
		r.said.add(text.TookCount, text.Plain(r.values[0]))
		r.other = List
		return oneCase(r.values[1:]), nil
	}
	if !r.firstCountsTheRest() && r.values[0] < int64(len(r.values)) && (r.split(Uncounted, countAlone).fits() || r.split(Counted, countAlone).fits()) {
		r.said.add(text.CouldBeCases, text.Number(len(r.values)))
		r.other = Judge
	}
	r.offerPair()
	if lines := r.rows.lastLine - r.start().Line + 1; int(lines) > r.rows.count {
		r.said.add(text.SkippedBlanks)
	}
	return r.list()
}

func (r *reading) severalRows() (cut, *Error) {
	if doubt := cmp.Or(r.doubtUnlessAlone, r.doubted); doubt != nil {
		return cut{}, doubt
	}
	first, widest := r.rows.first, r.rows.widest
	inline := r.split(Uncounted, countInline)
	opening := func() string { return text.Excerpt(AsList(r.values[:min(first.to, 12)])) }
	if wrapsAtCommas := r.continued && !r.endsOpen; widest*r.rows.count == len(r.values) && !wrapsAtCommas {
		refusal := r.start().refuse(text.Table, text.Number(widest), opening())
		if inline.fits() {
			return cut{}, refusal.offering(Judge)
		}
		if r.rows.count == 2 {
			return cut{}, refusal.offering(Pair)
		}
		return cut{}, refusal.offering(List)
	}
	if inline.fits() {
		r.said.add(text.TookLineCounts)
		r.other = List
		return r.take(inline)
	}
	if !r.rows.wrapped() {
		return cut{}, r.start().refuse(text.Ragged, opening()).offering(List)
	}
	r.said.add(text.JoinedLines, text.Number(r.rows.count))
	return r.list()
}

// demandedJudge honours line breaks if they fit, and else ignores them as scanf does.
func (r *reading) demandedJudge(as Reading) (cut, *Error) {
	var refusal *Error
	for layout := countAlone; layout <= countAnywhere; layout++ {
		if layout == countAlone && r.rows.first.width() > 1 {
			continue
		}
		var found cut
		var err *Error
		if as == Judge {
			found, err = r.judge(as, layout)
		} else {
			found, err = r.take(r.split(as, layout))
		}
		if err == nil || err.Other == Counted {
			return found, err
		}
		if refusal == nil && (layout == countAnywhere || r.rows.first.width() == 1) {
			refusal = err
		}
	}
	if height, joined := r.heightJoinedToCount(); joined {
		r.said.add(text.TookJoined, text.Plain(r.values[0]), text.Plain(len(r.values)), text.Plain(height))
		return oneCase(slices.Concat([]int64{height}, r.values[1:])), nil
	}
	return cut{}, refusal
}
