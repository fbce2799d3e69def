package session

import (
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/mode"
)

// Undo takes back the last thing that the visitor entered, and shows the page as it was then.
type Undo struct{}

func (Undo) apply(s *Session) Output {
	if s.board.CanUndo() {
		s.travel(s.board.Undo, s.board.Redo)
	}
	return Output{}
}

// Redo takes back the last Undo.
type Redo struct{}

func (Redo) apply(s *Session) Output {
	if s.board.CanRedo() {
		s.travel(s.board.Redo, s.board.Undo)
	}
	return Output{}
}

// travel runs an undo or a redo. A presentation can show only a change of heights, so there any other step is reversed,
// and a new row is asked from its question. Progress is not undone with the rest, except by the step that cleared it.
func (s *Session) travel(step, reverse func()) {
	b, inPresentation := s.board, s.modes.Player.Deck == mode.Presentation
	row, place, startOvers := b.Fingerprint(), b.Place(), b.State().StartOvers
	step()
	if inPresentation && (b.Fingerprint() == row || b.OnStandIn()) {
		reverse()
		b.GoBackTo(place)
	} else if _, isEdit := b.LastEdit(); inPresentation && !isEdit {
		s.enterPresentation(link.Options{Hidden: true})
	}
	if b.InSet() && b.State().StartOvers != startOvers {
		s.book.Write(b.Details().File.AsSet(), b.State().Progress)
	}
}
