package skyline

import "sort"

// firstWhere returns the first column c at or after from for which the summary of the columns from through c
// satisfies reached, or Len if there is none. Once reached is true of a range, it must be true of every longer one.
// The search is exponential, because the column is usually near.
func (s *Skyline) firstWhere(from int, reached func(Summary) bool) int {
	span := 1
	for from+span < s.Len() && !reached(s.Summary(from, from+span)) {
		span *= 2
	}
	span = max(0, min(span, s.Len()-from))
	return min(s.Len(), from+sort.Search(span, func(i int) bool { return reached(s.Summary(from, from+i+1)) }))
}

// StartAfter returns the first column after the given one at which operations begin. Pass -1 to get the first of all.
func (s *Skyline) StartAfter(column int) (start int, found bool) {
	for start = column + 1; start <= column+blockSize; start++ { // The next start is usually this near.
		if s.Begins(start) > 0 {
			return start, true
		}
	}
	start = s.firstWhere(column+1, func(sum Summary) bool { return sum.Starts > 0 })
	return start, start < s.Len()
}

// StartsBefore counts the columns before the given one at which operations begin.
func (s *Skyline) StartsBefore(column int) int { return s.Summary(0, column).Starts }

// Starts lists the columns at which operations begin. It leaves out the first skip of them, and returns no more than
// most.
func (s *Skyline) Starts(skip, most int) []int {
	columns := make([]int, 0, most)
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

// TermCount counts the positive differences between neighbours, including the final step from the last column back to
// 0. These are the terms whose sum is the answer.
func (s *Skyline) TermCount() int {
	if s.Difference(s.Len()) > 0 {
		return s.Whole().StepsUp + 1
	}
	return s.Whole().StepsUp
}

// Terms lists the indexes of the positive differences. It leaves out the first skip of them, and returns no more than
// most. The final step back to 0 has the index Len.
func (s *Skyline) Terms(skip, most int) (places []int) {
	from := 0
	for range min(most, s.TermCount()-skip) {
		place := s.firstWhere(from, func(sum Summary) bool { return sum.StepsUp > skip })
		places, from, skip = append(places, place), place+1, 0
	}
	return places
}
