package mode

import (
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/ui/board"
)

func (s *Set) isTrying(b *board.Board) bool { return s.Active(b) == &s.try }

func (s *Set) canLay(b *board.Board) bool { return s.isTrying(b) && unfinished(b) }

// Cancel drops a half-chosen move, and reports whether there was one.
func (s *Set) Cancel() bool {
	had := s.try.choice.from > 0 || s.try.choice.to > 0
	s.try.choice = choice{}
	return had
}

// Lay lays the move in the fields. Laying empties them, so a second click does nothing, and leaves the move's verdict.
type Lay struct{}

func (Lay) apply(s *Set, b *board.Board) {
	if isSecondClick := s.try.choice == (choice{}) && len(b.Moves()) > 0; s.canLay(b) && !isSecondClick {
		s.try.lay(b)
	}
}

// MarkEnd puts one end of a move at the cursor. The second end lays it.
type MarkEnd struct{}

func (MarkEnd) apply(s *Set, b *board.Board) {
	if s.canLay(b) {
		s.try.markEnd(b)
	}
}

// SuggestMove chooses a move that keeps the optimum. It does nothing while the answer is hidden, which it would give
// away.
type SuggestMove struct{}

func (SuggestMove) apply(s *Set, b *board.Board) {
	if s.canLay(b) && !s.hides(b) && s.slide() == nil {
		practice, _ := replay(b)
		move, _ := practice.Hint()
		s.try.choice = choice{fingerprint: b.Fingerprint(), from: move.Left + 1, to: move.Right + 1, repeats: skyline.Size(move.Count) - 1, state: hinted}
	}
}

// UndoMove takes away the last move.
type UndoMove struct{}

func (UndoMove) apply(s *Set, b *board.Board) {
	if moves := b.Moves(); s.isTrying(b) && len(moves) > 0 {
		s.try.setMoves(b, moves[:len(moves)-1])
	}
}

// Restart takes away every move.
type Restart struct{}

func (Restart) apply(s *Set, b *board.Board) {
	if s.isTrying(b) && len(b.Moves()) > 0 {
		s.try.setMoves(b, nil)
	}
}

// PractiseOnExample shows a small example, in place of heights that are too many to build by hand.
type PractiseOnExample struct{}

func (PractiseOnExample) apply(s *Set, b *board.Board) {
	if s.isTrying(b) && !fitsPractice(b) {
		b.ShowStandIn(b.Story().Example)
	}
}
