package mode

import (
	"math"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// This file has the actions that work in every mode: selecting, zooming and panning.

// ColumnField is the Go to field, which selects a column by its number.
const ColumnField FieldID = "column"

// Select selects a column, or the nearest there is.
type Select struct{ Column int }

func (a Select) apply(_ *Set, b *board.Board) { b.Select(a.Column) }

// Zoom goes in (+1) or out (-1).
type Zoom struct{ Direction int }

func (a Zoom) apply(s *Set, b *board.Board) {
	column, found := s.centreOfInterest(b)
	if !found {
		column = -1
	}
	b.Zoom(math.Exp2(float64(a.Direction)), column)
}

// LookCloser zooms in until single rises can be read: on the column of interest, or else on the largest rise in view.
type LookCloser struct{}

func (LookCloser) apply(s *Set, b *board.Board) {
	column, found := s.centreOfInterest(b)
	if view := b.InView(); !found || !view.Shows(column) {
		column = b.Row().Steepest(view.From, view.To)
		if s.hides(b) { // Going to the largest rise would be a hint.
			column = view.From
		}
		b.Select(column)
	}
	b.ZoomToRead(column)
}

// centreOfInterest is the column that zooming keeps in view: where the plan's step begins, or else the selected one.
func (s *Set) centreOfInterest(b *board.Board) (column int, found bool) {
	if s.Active(b) == &s.Plan && s.Plan.Fingerprint == b.Fingerprint() && s.Plan.step(b) > 0 {
		column, _ = b.Row().Reach(s.Plan.step(b))
		return column, true
	}
	return b.Column(), b.Place().Selected
}

// Pan moves the view by half its width.
type Pan struct{ Direction int }

func (a Pan) apply(_ *Set, b *board.Board) { b.Pan(float64(a.Direction) / 2) }

// Fit shows every column.
type Fit struct{}

func (Fit) apply(_ *Set, b *board.Board) { b.Fit() }

func navigationKey(b *board.Board, key Key) Action {
	switch key.Name {
	case "ArrowLeft", "ArrowRight":
		if key.Shift {
			return Pan{key.direction()}
		}
		return Select{b.Column() + key.direction()}
	case "Home":
		return Select{0}
	case "End":
		return Select{b.Row().Len() - 1}
	case "+", "=", "-":
		return Zoom{key.direction()}
	case "f", "F":
		return Fit{}
	}
	return nil
}

func goToField(b *board.Board) Field {
	var selected string
	if b.Place().Selected {
		selected = text.Column(b.Column())
	}
	goTo := RangeField(ColumnField, selected, 1, int64(b.Row().Len()), func(number int64) {
		b.Select(int(number - 1))
		b.ZoomToRead(b.Column())
	})
	goTo.OnEnter = ShowSelected{}
	return goTo
}

// ShowSelected brings the selected column into view, close enough for its numbers to be read.
type ShowSelected struct{}

func (ShowSelected) apply(_ *Set, b *board.Board) {
	if b.Place().Selected {
		b.BringIntoView(b.Column())
		b.ZoomToRead(b.Column())
	}
}
