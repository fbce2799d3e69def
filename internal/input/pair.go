package input

import (
	"cmp"
	"slices"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// rowName is what LeetCode calls a row of a pair.
type rowName int8

const nums, target rowName = 1, 2

// nameArray takes a word that stands before the next array.
func (s *section) nameArray(word []byte) {
	switch name := unquote(word); {
	case len(s.names) != s.arrays:
	case string(name) == "nums":
		s.names = append(s.names, nums)
	case string(name) == "target":
		s.names = append(s.names, target)
	}
}

// namesPairs spots "nums = […], target = […]", in either order and any number of times.
func (s *section) namesPairs() bool {
	for i := 0; i+1 < len(s.names); i += 2 {
		if s.names[i] == s.names[i+1] {
			return false
		}
	}
	return s.arrays > 0 && s.arrays%2 == 0 && len(s.names) == s.arrays
}

func (s *section) firstCountsEachHalf() bool {
	return len(s.values) > 1 && len(s.values)%2 == 1 && s.values[0] == int64(len(s.values)/2)
}

// countsTwoRows also wants a line to end between the halves.
func (s *section) countsTwoRows() bool {
	return s.firstCountsEachHalf() && s.rows.begins(len(s.values)/2+1)
}

// pair makes a case of each two rows: the second less the first.
func (r *reading) pair() (cut, *Error) {
	rows, err := r.pairedRows()
	if err != nil {
		return cut{}, err
	}
	var from []int64
	differences := make([]int64, 0, len(rows.values)/2)
	for i, to := range rows.all {
		if i%2 == 0 {
			from = to
			continue
		}
		if i <= len(r.names) && r.names[i-1] == target {
			from, to = to, from
		}
		if differences, err = appendDifference(differences, from, to); err != nil {
			return cut{}, err
		}
	}
	r.said.add(text.TookPair)
	r.paired = true
	return countedCases(differences, rows.count/2), nil
}

func (s *section) pairedRows() (cut, *Error) {
	twoRows := func(values []int64, length int) cut {
		return countedCases(slices.Concat([]int64{int64(length)}, values[:length], []int64{int64(len(values) - length)}, values[length:]), 2)
	}
	switch {
	case s.arrays > 0 && s.arrays%2 == 0 && s.rows.count == 0:
		return countedCases(s.values, s.arrays), s.doubted
	case s.arrays == 2 && s.rows.count == 1 && s.rows.first.to == 1 && s.values[0] == s.values[1]:
		return countedCases(s.values[1:], 2), s.doubted
	case s.arrays == 0 && s.firstCountsEachHalf():
		return twoRows(s.values[1:], len(s.values)/2), nil
	case s.arrays == 0 && s.rows.count == 2:
		return twoRows(s.values, s.rows.first.to), cmp.Or(s.doubted, s.doubtUnlessAlone)
	}
	return cut{}, Position{}.refuse(text.NoPair)
}

func appendDifference(values, from, to []int64) ([]int64, *Error) {
	if len(from) != len(to) {
		return nil, Position{}.refuse(text.NoPair)
	}
	values = append(values, int64(len(from)))
	for i := range from {
		height := to[i] - from[i]
		if values = append(values, height); max(height, -height) > limits.Height {
			return nil, Position{}.refuse(text.TooDifferent, text.Column(i))
		}
	}
	return values, nil
}

// offerPair is for numbers that were read another way, and could be a count and two rows.
func (r *reading) offerPair() {
	if (r.lowest < 0 || r.hasOutput()) && r.countsTwoRows() {
		r.said.add(text.CouldBeRows)
		r.other = Pair
	}
}
