package skyline

import (
	"sort"

	"github.com/risers/risers/solver"
)

// Strip is one group of the plan, with its place in the skyline and in the plan.
// Strips are found on demand, so showing a plan never needs the whole of it.
type Strip struct {
	solver.Group       // with a negative Count below the axis
	Base         int64 // how far from the axis it lies
	Before       int64 // how many operations come before it
}

// Through is how many operations are done once the strip is.
func (s Strip) Through() int64 { return s.Before + Size(s.Count) }

// Operation numbers the one at a level of the strip.
func (s Strip) Operation(level int64) int64 { return s.Before + Size(level) - s.Base }

// StripAt returns the strip over a cell. Levels count from 1 upwards, and from -1 downwards.
func (s *Skyline) StripAt(column int, level int64) (strip Strip, found bool) {
	side, depth := SideOf(level), Size(level)
	if level == 0 || depth > side.Of(s.Height(column)) {
		return Strip{}, false
	}
	shared := func(sum Summary) int64 {
		all, _ := sum.On(side)
		return all
	}
	left := sort.Search(column, func(i int) bool { return shared(s.Summary(i, column+1)) >= depth })
	end := s.firstWhere(column, func(sum Summary) bool { return shared(sum) < depth })
	base := max(side.Of(s.Height(left-1)), side.Of(s.Height(end)))
	return Strip{
		Group:  solver.Group{Left: left, Right: end - 1, Count: side.Times(shared(s.Summary(left, end)) - base)},
		Base:   base,
		Before: s.Summary(0, left).Rises + base - side.Of(s.Height(left-1)),
	}, true
}

// Profile returns the extent of a range.
type Profile func(from, to int) Extent

// Built returns the row as it stands after the first operations of the plan.
// Every column before the last one's is finished, and each later column reaches
// as far as the least of that operation's level and the heights between.
func (s *Skyline) Built(operations int64) Profile {
	column, level := s.Reach(operations)
	unfinished := func(at int) int64 {
		all, _ := s.Summary(column, at+1).On(SideOf(level))
		return SideOf(level).Times(min(Size(level), all))
	}
	return func(from, to int) Extent {
		finished := s.Summary(from, max(from, min(to, column)))
		if to <= column {
			return finished.Extent
		}
		first, last := unfinished(max(from, column)), unfinished(to-1)
		return Extent{min(finished.Min, first, last), max(finished.Max, first, last)}
	}
}

// Reach returns the cell in which an operation begins, counted from 1 in the plan's order.
func (s *Skyline) Reach(operation int64) (column int, level int64) {
	column = s.firstWhere(0, func(sum Summary) bool { return sum.Rises >= operation })
	side := s.Side(column)
	return column, side.Times(side.Of(s.Height(column-1)) + operation - s.Summary(0, column).Rises)
}

// StripOf returns the strip that holds an operation, counted from 1.
func (s *Skyline) StripOf(operation int64) (strip Strip, found bool) {
	return s.StripAt(s.Reach(operation))
}
