package input

import (
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// rowName is what LeetCode calls a row of a pair.
type rowName int8

const nums, target rowName = 1, 2

var rowNames = map[string]rowName{"nums": nums, "target": target}

// nameArray takes a word that stands before the next array.
func (s *section) nameArray(word []byte) {
	if name := rowNames[string(unquote(word))]; name != 0 && len(s.names) == len(s.arrays) {
		s.names = append(s.names, name)
	}
}

// namesPairs spots "nums = […], target = […]", in either order and any number of times.
func (s *section) namesPairs() bool {
	for i := 0; i+1 < len(s.names); i += 2 {
		if s.names[i] == s.names[i+1] {
			return false
		}
	}
	return len(s.arrays) > 0 && len(s.arrays)%2 == 0 && len(s.names) == len(s.arrays)
}

// countsTwoRows reports whether the first number counts each half of the rest, and a line ends between them.
func (s *section) countsTwoRows() bool {
	count := len(s.values) / 2
	return count > 0 && len(s.values)%2 == 1 && s.values[0] == int64(count) && s.rows.count > 0 && s.rows.holding(count).to == count+1
}

// pair makes a case of each two rows: the second less the first.
func (s *section) pair() (cases []Case, err *Error) {
	rows, err := s.pairedRows()
	for i := 0; i < len(rows) && err == nil; i += 2 {
		from, to := rows[i], rows[i+1]
		if i < len(s.names) && s.names[i] == target {
			from, to = to, from
		}
		var heights []int64
		heights, err = difference(from, to)
		cases = append(cases, Case{Heights: heights})
	}
	if err != nil {
		return nil, err
	}
	s.notes.add(text.TookPair)
	s.paired = true
	return cases, nil
}

func (s *section) pairedRows() (rows [][]int64, err *Error) {
	half := len(s.values) / 2
	counted := half > 0 && len(s.values)%2 == 1 && s.values[0] == int64(half)
	switch {
	case len(s.arrays) > 0 && len(s.arrays)%2 == 0 && (s.rows.count == 0 || counted):
		for _, array := range s.arrays {
			rows = append(rows, s.values[array.from:array.to])
		}
		return rows, s.doubted
	case len(s.arrays) == 0 && counted:
		return [][]int64{s.values[1 : 1+half], s.values[1+half:]}, nil
	case len(s.arrays) == 0 && s.rows.count == 2:
		return [][]int64{s.values[:s.rows.first().to], s.values[s.rows.first().to:]}, cmp.Or(s.doubted, s.doubtUnlessAlone)
	}
	return nil, Position{}.refuse(text.NoPair)
}

func difference(from, to []int64) ([]int64, *Error) {
	if len(from) != len(to) {
		return nil, Position{}.refuse(text.NoPair)
	}
	heights := make([]int64, len(from))
	for i := range heights {
		if heights[i] = to[i] - from[i]; max(heights[i], -heights[i]) > limits.Height {
			return nil, Position{}.refuse(text.TooDifferent, text.Column(i))
		}
	}
	return heights, nil
}

// offerPair is for numbers that were read another way, and could be a count and two rows.
func (s *section) offerPair() {
	if (s.signed || s.hasOutput()) && s.countsTwoRows() {
		s.notes.add(text.CouldBeRows)
		s.other = Pair
	}
}
