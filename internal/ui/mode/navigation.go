package mode

import (
	"math"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// This file is what all modes share: moving about the row, and through its history.

// ColumnField is Go to.
const ColumnField FieldID = "column"

// Undo takes back the last step.
type Undo struct{}

func (Undo) apply(s *Set, b *board.Board) {
	if mode, ok := s.active().(undoer); ok {
		mode.undo(b)
	} else {
		b.Undo()
	}
}

// Redo repeats the last undone step.
type Redo struct{}

func (Redo) apply(s *Set, b *board.Board) {
	if _, hasOwnHistory := s.active().(undoer); !hasOwnHistory {
		b.Redo()
	}
}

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
		if s.hidden { // that would be a hint
			column = view.From
		}
		b.Select(column)
	}
	b.ZoomToRead(column)
}

// centreOfInterest is the column that zooming keeps in view: where the plan's step begins, or else the selected one.
func (s *Set) centreOfInterest(b *board.Board) (column int, found bool) {
	if s.active() == &s.Plan && s.Plan.About == b.Fingerprint() && s.Plan.step(b) > 0 {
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
	return RangeField(ColumnField, selected, 1, int64(b.Row().Len()), func(number int64) {
		b.Select(int(number - 1))
		b.ZoomToRead(b.Column())
	})
}

// rowContent is what every mode shows, before it adds its own part.
func rowContent(b *board.Board, wording text.Wording) Content {
	c := Content{
		Scene:    chart.Scene{Frame: b.Frame(), Row: b.Row(), Look: b.Story().Look, ByGroups: b.Frame().Tall(), Wording: wording},
		Headline: headlineOf(b, wording),
		Tools: Tools{
			Lowest:  b.Story().Lowest(),
			CanUndo: b.CanUndo(), CanRedo: b.CanRedo(),
			NeedsZoom: b.NeedsZoom(), Zoomed: b.Zoomed(), CanZoomIn: b.CanZoomIn(), Illegible: !b.Frame().Legible(),
		},
	}
	if b.Place().Selected {
		c.Scene.Selected = chart.Column(b.Column())
	}
	if cell, found := b.Pointed(); found {
		c.Scene.Pointed = chart.Column(cell.Column)
	}
	c.Spoken = Spoken{
		Height: text.Plain(b.Height()),
		Text:   c.say(text.SliderPlain, text.Column(b.Column()), text.Number(b.Height())),
		Rise:   c.say(text.SliderLevel),
	}
	if rise := b.Row().Begins(b.Column()); rise > 0 {
		c.Spoken.Rise = c.say(text.SliderRise, text.Number(rise))
	}
	if view := b.InView(); b.Zoomed() {
		c.Tools.InView = c.say(text.PartOfRow, text.Column(view.From), text.Plain(view.To), text.Number(b.Row().Len()))
	}
	return c
}
