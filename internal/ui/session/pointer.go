package session

import (
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// Pointer takes the mouse, fingers and wheel on the chart.
type Pointer struct {
	session *Session
	gesture gesture
}

// Down reports whether a pointer is down on the chart.
func (p *Pointer) Down() bool { return p.gesture.active() }

// BlocksScrolling reports whether the fingers that are down belong to the chart.
func (p *Pointer) BlocksScrolling() bool {
	g := &p.gesture
	return g.active() && (g.dragging || g.touchDrag == mode.AnySwipe || g.touchDrag == mode.VerticalSwipe)
}

// Press begins a gesture. A second finger turns it into a pinch. Any other touch during a gesture is ignored, since it
// is a third finger or the palm of a hand that holds a pen.
func (p *Pointer) Press(at mode.Pointer) {
	s, held := p.session, p.gesture.latest
	if len(held) > 0 && at.Touch && p.gesture.index(at.ID) < 0 {
		if len(held) == 1 && held[0].Touch {
			p.gesture.pinch(at)
		}
		return
	}
	p.Cancel()
	s.finishInput()
	p.gesture.press(s.modes(), s.board(), at)
}

// Move continues the gesture. If there is none, it hovers over a cell.
func (p *Pointer) Move(at mode.Pointer) {
	if b := p.session.board(); p.Down() {
		p.gesture.move(at)
	} else if !at.Touch {
		b.Point(b.CellAt(at.X, at.Y))
	}
}

// Point highlights a column as a hover does. A negative column clears the highlight.
func (p *Pointer) Point(column int) { p.session.board().Point(board.Cell{Column: column}) }

// PointInProof highlights what a number in the proof stands for. Unlike Session.Do, it does not end any typing or drag.
func (p *Pointer) PointInProof(argument int) {
	p.session.modes().Do(p.session.board(), mode.Highlight{Argument: argument})
}

// Release ends the gesture that a pointer belongs to.
func (p *Pointer) Release(id int) {
	if p.gesture.index(id) >= 0 {
		p.gesture.release()
		p.session.board().Commit()
		p.session.refresh()
	}
}

// Lose cancels the gesture that a pointer belongs to, because the browser has taken that pointer away.
func (p *Pointer) Lose(id int) {
	if p.gesture.index(id) >= 0 {
		p.Cancel()
	}
}

// Cancel ends any gesture and puts back what it changed.
func (p *Pointer) Cancel() {
	p.gesture.takeBack()
	p.gesture.end()
	p.session.refresh()
}

// ZoomAt magnifies about a point of the plot.
func (p *Pointer) ZoomAt(x, factor float64) {
	p.moveView(func(b *board.Board) { b.Stretch(b.Window(), x, x, factor) })
}

// Pan moves the view by a number of its own widths.
func (p *Pointer) Pan(widths float64) { p.moveView(func(b *board.Board) { b.Pan(widths) }) }

// PanTo centres the view at a fraction of the row's length.
func (p *Pointer) PanTo(share float64) { p.moveView(func(b *board.Board) { b.PanTo(share) }) }

func (p *Pointer) moveView(move func(*board.Board)) {
	if !p.Down() {
		move(p.session.board())
		p.session.refresh()
	}
}
