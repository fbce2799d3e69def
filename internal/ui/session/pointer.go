package session

import (
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// Gesturing reports whether a pointer is down on the chart.
func (s *Session) Gesturing() bool { return s.gesture.active() }

// BlocksScrolling reports whether the fingers that are down belong to the chart, so that the page must not scroll.
func (s *Session) BlocksScrolling() bool {
	return s.gesture.active() && (s.gesture.touchDrag == mode.AnySwipe || s.gesture.touchDrag == mode.VerticalSwipe || s.gesture.dragging)
}

// Press begins a gesture. A second finger turns it into a pinch, and a third is ignored.
func (s *Session) Press(p mode.Pointer) {
	held := s.gesture.latest
	if len(held) > 0 && held[0].Touch && p.Touch && s.gesture.index(p.ID) < 0 {
		if len(held) == 1 {
			s.gesture.pinch(p)
		}
		return
	}
	s.Cancel()
	s.settle()
	if _, blocked := s.form.Blocker(string(mode.MarkEnd)); blocked { // a sweep would lay a move
		return
	}
	s.gesture.press(s.modes.Active(), s.board(), p)
}

// Move goes on with the gesture, or points at a cell if there is none.
func (s *Session) Move(p mode.Pointer) {
	if b := s.board(); s.gesture.active() {
		s.gesture.move(p)
	} else if !p.Touch {
		b.Point(b.CellAt(p.X, p.Y))
	}
}

// Point marks a column in passing, or none if it is negative.
func (s *Session) Point(column int) { s.board().Point(board.Cell{Column: column}) }

// Release ends the gesture that a pointer belongs to.
func (s *Session) Release(id int) {
	if s.gesture.index(id) >= 0 {
		s.gesture.release()
		s.own.Commit()
		s.follow()
	}
}

// Cancel ends any gesture and puts back what it changed.
func (s *Session) Cancel() {
	s.gesture.takeBack()
	s.gesture.end()
	s.follow()
}

// ZoomAt magnifies about a point of the plot.
func (s *Session) ZoomAt(x, factor float64) {
	s.moveView(func(b *board.Board) { b.Stretch(b.Window(), x, x, factor) })
}

// Pan moves the view by a number of its own widths.
func (s *Session) Pan(widths float64) { s.moveView(func(b *board.Board) { b.Pan(widths) }) }

// PanTo centres the view on a share of the whole row.
func (s *Session) PanTo(share float64) { s.moveView(func(b *board.Board) { b.PanTo(share) }) }

func (s *Session) moveView(move func(*board.Board)) {
	if !s.gesture.active() {
		move(s.board())
		s.follow()
	}
}
