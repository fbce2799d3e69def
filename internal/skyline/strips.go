package skyline

import (
	"sort"

	"github.com/risers/risers/solver"
)

// Strip is one group of the plan, with its place in the skyline and in the plan.
// Strips are found on demand, so showing a plan never needs the whole of it.
type Strip struct {
	solver.Group
	Base   int64 // the height it lies on
	Before int64 // how many operations come before it
}

// Through is how many operations are done once the strip is.
func (s Strip) Through() int64 { return s.Before + s.Count }

// StripAt returns the strip over a cell. Levels count from 1.
func (s *Skyline) StripAt(column int, level int64) (strip Strip, found bool) {
	if level < 1 || level > s.Height(column) {
		return Strip{}, false
	}
	left := sort.Search(column, func(i int) bool { return s.Summary(i, column+1).Min >= level })
	end := s.firstWhere(column, func(sum Summary) bool { return sum.Min < level })
	base := max(s.Height(left-1), s.Height(end))
	return Strip{
		Group:  solver.Group{Left: left, Right: end - 1, Count: s.Summary(left, end).Min - base},
		Base:   base,
		Before: s.Summary(0, left).Rises + base - s.Height(left-1),
	}, true
}

// Profile returns the lowest and the tallest height in a range.
type Profile func(from, to int) (low, high int64)

// Built returns the row as it stands after the first operations of the plan.
// Every column before the last one's is finished, and each later column stands
// at the least of that operation's level and the heights between.
func (s *Skyline) Built(operations int64) Profile {
	column, level := s.Reach(operations)
	unfinished := func(at int) int64 { return min(level, s.Summary(column, at+1).Min) }
	return func(from, to int) (low, high int64) {
		finished := s.Summary(from, max(from, min(to, column)))
		if to <= column {
			return finished.Min, finished.Max
		}
		return min(finished.Min, unfinished(to-1)), max(finished.Max, unfinished(max(from, column)))
	}
}

// Reach returns the cell in which an operation begins, counted from 1 in the plan's order.
func (s *Skyline) Reach(operation int64) (column int, level int64) {
	column = s.firstWhere(0, func(sum Summary) bool { return sum.Rises >= operation })
	return column, s.Height(column-1) + operation - s.Summary(0, column).Rises
}

// StripOf returns the strip that holds an operation, counted from 1.
func (s *Skyline) StripOf(operation int64) (strip Strip, found bool) {
	return s.StripAt(s.Reach(operation))
}
