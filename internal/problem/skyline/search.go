package skyline

import "sort"

// firstWhere returns the first column at or after from at which the range so
// far satisfies reached, or Len. Once true, reached must stay true. It gallops,
// because the column is usually near.
func (s *Skyline) firstWhere(from int, reached func(Summary) bool) int {
	span := 1
	for from+span < s.Len() && !reached(s.Summary(from, from+span)) {
		span *= 2
	}
	span = max(0, min(span, s.Len()-from))
	return min(s.Len(), from+sort.Search(span, func(i int) bool { return reached(s.Summary(from, from+i+1)) }))
}

// StartAfter returns the next column that rises. Pass -1 for the first.
func (s *Skyline) StartAfter(column int) (start int, found bool) {
	start = s.firstWhere(column+1, func(sum Summary) bool { return sum.Starts > 0 })
	return start, start < s.Len()
}

// StartsBefore counts the columns that rise before a column.
func (s *Skyline) StartsBefore(column int) int { return s.Summary(0, column).Starts }

// Starts lists up to most of the columns that rise, after skipping some.
func (s *Skyline) Starts(skip, most int) (columns []int) {
	column := s.firstWhere(0, func(sum Summary) bool { return sum.Starts > skip })
	for found := column < s.Len(); found && len(columns) < most; column, found = s.StartAfter(column) {
		columns = append(columns, column)
	}
	return columns
}

// FurthestFromAxis returns the first of the columns in a range that reach furthest from the axis.
func (s *Skyline) FurthestFromAxis(from, to int) int {
	tallest := s.Summary(from, to).Size()
	return s.firstWhere(from, func(sum Summary) bool { return sum.Size() >= tallest })
}

// Steepest returns the first of the columns in a range where the most operations begin.
func (s *Skyline) Steepest(from, to int) int {
	steepest := s.Summary(from, to).Steepest
	return s.firstWhere(from, func(sum Summary) bool { return sum.Steepest >= steepest })
}

// TermCount is how many differences are positive, the last one, back to 0, included. They add up to the answer.
func (s *Skyline) TermCount() int {
	if s.Difference(s.Len()) > 0 {
		return s.Whole().StepsUp + 1
	}
	return s.Whole().StepsUp
}

// Terms lists the places of up to most of those differences, after skipping some. The last one's place is Len.
func (s *Skyline) Terms(skip, most int) (places []int) {
	from := 0
	for range min(most, s.TermCount()-skip) {
		place := s.firstWhere(from, func(sum Summary) bool { return sum.StepsUp > skip })
		places, from, skip = append(places, place), place+1, 0
	}
	return places
}
