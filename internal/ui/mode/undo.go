package mode

import "github.com/risers/risers/internal/ui/board"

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
