package session

import "github.com/risers/risers/internal/ui/mode"

// Undo takes back the last thing that the visitor entered, and shows the page as it was then.
type Undo struct{}

func (Undo) apply(s *Session) Output {
	if s.board.CanUndo() {
		s.travel(s.board.Undo)
	}
	return Output{}
}

// Redo takes back the last Undo.
type Redo struct{}

func (Redo) apply(s *Session) Output {
	if s.board.CanRedo() {
		s.travel(s.board.Redo)
	}
	return Output{}
}

// travel runs an undo or a redo. Progress is not undone with the rest, except by the step that cleared it.
func (s *Session) travel(step func()) {
	startOvers := s.board.State().StartOvers
	step()
	if s.board.InSet() && s.board.State().StartOvers != startOvers {
		s.book.Write(s.board.Details().File.AsSet(), s.board.State().Progress)
	}
	if _, isEdit := s.board.LastEdit(); !isEdit && s.modes.Player.Deck == mode.Presentation { // Its slides show nothing else.
		s.leaveSlides()
	}
}
