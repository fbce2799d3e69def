package input

import (
	"cmp"
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

// interpret decides by the section's shape which of its numbers are heights.
func (s *section) interpret(as Reading) ([]Case, *Error) {
	s.noteHeadings(&s.notes)
	switch {
	case s.err != nil:
		return nil, s.err
	case as == Pair, as == Likeliest && s.namesPairs():
		return s.pair()
	case len(s.arrays) > 0:
		return s.arrayCases()
	case s.indented != nil && (s.rows.count == 1 || s.rows.widest > 1):
		return nil, s.indented
	case as == List, s.tabled:
		return []Case{{Heights: slices.Clip(s.values)}}, nil
	case as != Likeliest:
		return s.demandedJudge(as)
	case s.rows.count == 1:
		return s.oneRow()
	case s.rows.widest == 1 && !s.named:
		return s.oneColumn()
	case s.rows.count == 2 && s.rows.first().width() == 1 && s.firstCountsTheRest(): // as nearly every sample is
		return []Case{{Heights: slices.Clip(s.values[1:])}}, nil
	case s.rows.first().width() == 1:
		return s.judge(as, countAlone)
	}
	return s.severalRows()
}

// arrayCases makes each array a case. Only its length may stand before it.
func (s *section) arrayCases() ([]Case, *Error) {
	if s.rows.count > 0 {
		stray := s.rows.first()
		value := s.values[stray.from]
		if s.rows.count > 1 || stray.to != 1 || len(s.arrays) > 1 {
			return nil, stray.refuse(text.BesideArray, text.Plain(value))
		}
		if length := int(s.arrays[0].to - s.arrays[0].from); value != int64(length) {
			return nil, stray.refuse(text.WrongCount, text.Plain(value), text.Plain(length))
		}
	}
	cases := make([]Case, len(s.arrays))
	for i, array := range s.arrays {
		cases[i].Heights = s.values[array.from:array.to:array.to]
	}
	if len(cases) == 2 && len(cases[0].Heights) == len(cases[1].Heights) {
		s.notes.add(text.CouldBePair)
		s.other = Pair
	}
	return cases, s.doubted
}

// list takes every number as a height, and notes when the first could be a count.
func (s *section) list() ([]Case, *Error) {
	if s.doubted != nil {
		return nil, s.doubted
	}
	if s.firstCountsTheRest() {
		s.notes.add(text.CouldBeCount, text.Plain(s.values[0]))
		s.other = Judge
	}
	return []Case{{Heights: slices.Clip(s.values)}}, nil
}

func (s *section) firstCountsTheRest() bool {
	return len(s.values) > 1 && s.values[0] == int64(len(s.values)-1)
}

func (s *section) oneRow() ([]Case, *Error) {
	if height, joined := s.heightJoinedToCount(); joined {
		s.notes.add(text.CouldBeJoined, text.Plain(s.values[0]), text.Plain(len(s.values)), text.Plain(height))
		s.other = Judge
	}
	return s.list()
}

// heightJoinedToCount spots "52 3 4 1 2", a sample that lost its line break.
func (s *section) heightJoinedToCount() (height int64, joined bool) {
	if s.values[0] < 10 {
		return 0, false
	}
	rest, found := strings.CutPrefix(text.Plain(s.values[0]), text.Plain(len(s.values)))
	height, ok := plainHeight([]byte(rest))
	return height, found && ok && rest == text.Plain(height) && len(s.values) > 1 && s.rows.count == 1
}

func (s *section) oneColumn() ([]Case, *Error) {
	if s.firstCountsTheRest() && s.headings == 0 {
		s.notes.add(text.TookCount, text.Plain(s.values[0]))
		s.other = List
		return []Case{{Heights: slices.Clip(s.values[1:])}}, nil
	}
	if !s.firstCountsTheRest() && (s.split(Uncounted, countAlone).err == nil || s.split(Counted, countAlone).err == nil) {
		s.notes.add(text.CouldBeCases, text.Number(len(s.values)))
		s.other = Judge
	}
	s.offerPair()
	if lines := s.rows.holding(len(s.values)-1).Line - s.rows.first().Line + 1; int(lines) > s.rows.count {
		s.notes.add(text.SkippedBlanks)
	}
	return s.list()
}

func (s *section) severalRows() ([]Case, *Error) {
	if doubt := cmp.Or(s.doubtUnlessAlone, s.doubted); doubt != nil {
		return nil, doubt
	}
	first, widest := s.rows.first(), s.rows.widest
	inline := s.split(Uncounted, countInline)
	opening := text.Excerpt(AsList(s.values[:min(first.to, 12)]))
	if wrapsAtCommas := s.continued && !s.endsOpen; widest*s.rows.count == len(s.values) && !wrapsAtCommas {
		refusal := first.refuse(text.Table, text.Number(widest), opening)
		if inline.err == nil {
			return nil, refusal.offering(Judge)
		}
		if s.rows.count == 2 {
			return nil, refusal.offering(Pair)
		}
		return nil, refusal.offering(List)
	}
	if inline.err == nil {
		s.notes.add(text.TookLineCounts)
		s.other = List
		return s.cases(inline), nil
	}
	if !s.rows.wrapped() {
		return nil, first.refuse(text.Ragged, opening).offering(List)
	}
	s.notes.add(text.JoinedLines, text.Number(s.rows.count))
	return s.list()
}

// demandedJudge honours line breaks if they fit, and else ignores them as scanf does.
func (s *section) demandedJudge(as Reading) ([]Case, *Error) {
	var refusal *Error
	for _, layout := range []countLayout{countAlone, countInline, countAnywhere} {
		var cases []Case
		var err *Error
		if as == Judge {
			cases, err = s.judge(as, layout)
		} else {
			attempt := s.split(as, layout)
			cases, err = s.cases(attempt), attempt.err
		}
		if err == nil || err.Other == Counted {
			return cases, err
		}
		if refusal == nil && (layout == countAnywhere || s.rows.first().width() == 1) {
			refusal = err
		}
	}
	if height, joined := s.heightJoinedToCount(); joined {
		s.notes.add(text.TookJoined, text.Plain(s.values[0]), text.Plain(len(s.values)), text.Plain(height))
		return []Case{{Heights: slices.Concat([]int64{height}, s.values[1:])}}, nil
	}
	return nil, refusal
}
