package session

// startOver shows all of a new row, with a column selected that has something to say.
func (s *Session) startOver() {
	s.Fit()
	s.Select(s.Row().Tallest(0, s.Row().Len()))
	s.termsAround = 0
}

// Selected is the selected column.
func (s *Session) Selected() int { return s.selected }

// Select selects the nearest column there is, and brings it into view.
func (s *Session) Select(column int) {
	s.selected = min(max(column, 0), s.Row().Len()-1)
	s.pointed, s.termsAround, s.typing = none, s.selected, typing{}
	s.bringIntoView(s.selected)
}

// GoTo selects a column by its typed number.
func (s *Session) GoTo(typed string) {
	if number, ok := s.readBetween(typed, 1, int64(s.Row().Len())); ok {
		s.Select(int(number - 1))
	}
}

// nearestStart finds the start before (-1) or after (+1) the selected column.
func (s *Session) nearestStart(direction int) (column int, found bool) {
	if s.hidden {
		return 0, false
	}
	if direction > 0 {
		return s.Row().StartAfter(s.selected)
	}
	if earlier := s.Row().StartsBefore(s.selected); earlier > 0 {
		return s.Row().Starts(earlier-1, 1)[0], true
	}
	return 0, false
}

// HasStart reports whether a start lies before (-1) or after (+1) the selected column.
func (s *Session) HasStart(direction int) bool {
	_, found := s.nearestStart(direction)
	return found
}

// GoToStart selects that start.
func (s *Session) GoToStart(direction int) {
	if column, found := s.nearestStart(direction); found {
		s.Select(column)
	}
}

// Point marks a column in passing, or none if it is negative.
func (s *Session) Point(column int) { s.pointed = max(column, none) }
