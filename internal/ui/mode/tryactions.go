package mode

import (
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/ui/board"
)

func (s *Set) isTrying() bool { return s.active() == &s.Try }

func (s *Set) canLay(b *board.Board) bool { return s.isTrying() && s.Try.unfinished(b) }

// Lay lays the move in the fields.
type Lay struct{}

func (Lay) apply(s *Set, b *board.Board) {
	if s.canLay(b) {
		s.Try.lay(b)
	}
}

// MarkEnd puts one end of a move at the cursor. The second end lays it.
type MarkEnd struct{}

func (MarkEnd) apply(s *Set, b *board.Board) {
	if s.canLay(b) {
		s.Try.markEnd(b)
	}
}

// SuggestMove chooses a move that keeps the optimum. It does nothing while the answer is hidden, which it would give
// away.
type SuggestMove struct{}

func (SuggestMove) apply(s *Set, b *board.Board) {
	if s.canLay(b) && !s.Hidden && s.Player.Deck != GuidedLesson {
		practice, _ := s.Try.replay(b)
		move, _ := practice.Hint()
		s.Try.choice = choice{b.Fingerprint(), move.Left + 1, move.Right + 1, skyline.Size(move.Count) - 1, hinted}
		s.Try.choices++
	}
}

// UndoMove takes back the last move, or a restart.
type UndoMove struct{}

func (UndoMove) apply(s *Set, b *board.Board) {
	if s.isTrying() {
		s.Try.undoMove(b)
	}
}

// Restart takes back every move.
type Restart struct{}

func (Restart) apply(s *Set, b *board.Board) {
	if s.isTrying() && len(s.Try.moves(b)) > 0 {
		s.Try.setAttempt(b, s.Try.attemptOn(b).restarted())
	}
}

// NeedsSmallExample reports whether Try it is open on more heights than can be built by hand.
func (s *Set) NeedsSmallExample(b *board.Board) bool { return s.isTrying() && !fitsPractice(b) }
