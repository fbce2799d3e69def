package input

import (
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// namesAPair spots LeetCode's "nums = […], target = […]", in either order.
func (s *section) namesAPair() bool {
	return len(s.arrays) == 2 && (s.names == [2]string{"nums", "target"} || s.names == [2]string{"target", "nums"})
}

// countsTwoRows reports whether the first number counts each half of the rest, and a line ends between them.
func (s *section) countsTwoRows() bool {
	count := len(s.values) / 2
	return count > 0 && len(s.values)%2 == 1 && s.values[0] == int64(count) && s.rows.count > 0 && s.rows.holding(count).to == count+1
}

// pair makes one case of two rows: the second less the first.
func (s *section) pair() ([]Case, *Error) {
	rows := s.values
	if len(rows)%2 == 1 && rows[0] == int64(len(rows)/2) {
		rows = rows[1:]
	} else if s.doubted != nil || s.doubtUnlessAlone != nil { // no count confirms the heights
		return nil, cmp.Or(s.doubted, s.doubtUnlessAlone)
	}
	middle := len(s.values) - len(rows)/2
	asArrays := len(s.arrays) == 2 && int(s.arrays[1].from) == middle && int(s.arrays[0].from) == len(s.values)-len(rows)
	asLines := len(s.arrays) == 0 && (len(rows) < len(s.values) || s.rows.count == 2 && s.rows.first().to == middle)
	if len(rows) == 0 || len(rows)%2 == 1 || !asArrays && !asLines {
		return nil, Position{}.refuse(text.NoPair)
	}
	from, to := rows[:len(rows)/2], rows[len(rows)/2:]
	if s.names[0] == "target" {
		from, to = to, from
	}
	heights := make([]int64, len(from))
	for i := range heights {
		if heights[i] = to[i] - from[i]; max(heights[i], -heights[i]) > limits.Height {
			return nil, Position{}.refuse(text.TooDifferent, text.Column(i))
		}
	}
	s.notes.add(text.TookPair)
	s.paired = true
	return []Case{{Heights: heights}}, nil
}
