package session

import (
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// This file takes the mouse, fingers and wheel on the chart.

// PointerDown reports whether a pointer is down on the chart.
func (s *Session) PointerDown() bool { return s.gesture.active() }

// Dragging reports whether a pointer is dragging a bar, or sweeping a move.
func (s *Session) Dragging() bool { return s.gesture.dragging }

// BlocksScrolling reports whether the fingers that are down belong to the chart.
func (s *Session) BlocksScrolling() bool {
	g := &s.gesture
	return g.active() && (g.dragging || g.touchDrag == mode.AnySwipe || g.touchDrag == mode.VerticalSwipe)
}

// PressPointer begins a gesture. A second finger turns it into a pinch. Any other touch during a gesture is ignored, since it
// is a third finger or the palm of a hand that holds a pen.
func (s *Session) PressPointer(at mode.Pointer) {
	held := s.gesture.latest
	if len(held) > 0 && at.Touch && s.gesture.index(at.ID) < 0 {
		if len(held) == 1 && held[0].Touch {
			s.gesture.pinch(at)
		}
		return
	}
	s.CancelGesture()
	s.beginInput()
	s.gesture.press(&s.modes, s.board, at)
}

// MovePointer continues the gesture. If there is none, it hovers over a cell. Most moves stay within one cell, so it
// reports whether the view may have changed.
func (s *Session) MovePointer(at mode.Pointer) (changed bool) {
	b := s.board
	before, wasDragging := s.modes.PointerEffects(b), s.Dragging()
	if s.PointerDown() {
		s.gesture.move(at)
	} else if !at.Touch {
		s.modes.Hover(b, b.CellAt(at.X, at.Y))
	}
	return s.modes.PointerEffects(b) != before || s.Dragging() != wasDragging
}

// PointAt highlights a column as a hover does, and reports whether that is a change. A negative column clears the
// highlight.
func (s *Session) PointAt(column int) (changed bool) {
	before := s.modes.PointerEffects(s.board)
	s.board.Point(board.Cell{Column: column})
	return s.modes.PointerEffects(s.board) != before
}

// PointInProof highlights what a number in the proof stands for. Unlike Session.Do, it does not end any typing or drag.
func (s *Session) PointInProof(argument int) {
	s.modes.Do(s.board, mode.Highlight{Argument: argument})
}

// ReleasePointer ends the gesture that a pointer belongs to.
func (s *Session) ReleasePointer(id int) {
	if s.gesture.index(id) >= 0 {
		s.gesture.release()
		s.refresh()
		s.board.Commit()
	}
}

// LosePointer cancels the gesture that a pointer belongs to, because the browser has taken that pointer away.
func (s *Session) LosePointer(id int) {
	if s.gesture.index(id) >= 0 {
		s.CancelGesture()
	}
}

// CancelGesture ends any gesture and puts back what it changed.
func (s *Session) CancelGesture() {
	s.gesture.takeBack()
	s.gesture.end()
	s.refresh()
}

// ZoomAt magnifies about a point of the plot.
func (s *Session) ZoomAt(x, factor float64) {
	s.moveView(func(b *board.Board) { b.Stretch(b.Window(), x, x, factor) })
}

// Pan moves the view by a number of its own widths.
func (s *Session) Pan(widths float64) { s.moveView(func(b *board.Board) { b.Pan(widths) }) }

// PanTo centres the view at a fraction of the row's length.
func (s *Session) PanTo(share float64) { s.moveView(func(b *board.Board) { b.PanTo(share) }) }

func (s *Session) moveView(move func(*board.Board)) {
	if !s.PointerDown() {
		move(s.board)
		s.refresh()
	}
}
