package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/ui/board"
)

// Hover points at a cell. On plain bars only the column matters, so moving along one bar changes nothing.
func (s *Set) Hover(b *board.Board, cell board.Cell) {
	if _, omit := s.picture(b, s.Active(b)); omit&chart.Pieces != 0 {
		cell.Level = 0
	}
	b.Point(cell)
}

// PointerEffects is all that a pointer's move can change in a board and its modes. Two values can be compared with ==.
type PointerEffects struct {
	row      skyline.Fingerprint
	place    board.Place
	pointed  board.Cell
	pointing bool
	choice   choice
}

// PointerEffects returns their current value, in constant time.
func (s *Set) PointerEffects(b *board.Board) PointerEffects {
	pointed, pointing := b.Pointed()
	return PointerEffects{row: b.Fingerprint(), place: b.Place(), pointed: pointed, pointing: pointing, choice: s.try.choice}
}
