package session

import (
	"math"
	"slices"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// These say how many pixels a pointer must move before a press becomes a drag.
const (
	mouseSlack = 4
	touchSlack = 8
)

// gesture turns the pointers that are down into a mode's taps and drags, and into pans and pinches of the view. The zero
// value is no gesture.
type gesture struct {
	modes   *mode.Set
	board   *board.Board
	restore func()

	pressed, latest []mode.Pointer
	cell            board.Cell // the cell that a tap would select
	column          int        // the column that a drag would change
	height          int64      // that column's height at the press
	frame           chart.Frame
	touchDrag       mode.TouchDrag
	window          board.Window
	moved, dragging bool
}

func (g *gesture) active() bool { return len(g.latest) > 0 }

func (g *gesture) index(id int) int {
	return slices.IndexFunc(g.latest, func(p mode.Pointer) bool { return p.ID == id })
}

func (g *gesture) press(modes *mode.Set, b *board.Board, p mode.Pointer) {
	*g = gesture{
		modes: modes, board: b, window: b.Window(), frame: b.Frame(),
		pressed: []mode.Pointer{p}, latest: []mode.Pointer{p},
		cell: b.CellAt(p.X, p.Y), touchDrag: mode.AnySwipe,
	}
	if p.Touch {
		g.touchDrag, g.column = modes.Active(b).TouchDrag(b, p)
	} else {
		g.column = g.cell.Column
		b.SelectCell(g.cell)
	}
	g.height, g.restore = b.Row().Height(g.column), b.Checkpoint()
	b.HoldScale()
}

// pinch undoes any drag by the first finger, and starts a pinch with both.
func (g *gesture) pinch(second mode.Pointer) {
	g.takeBack()
	g.pressed = []mode.Pointer{g.latest[0], second}
	g.latest, g.window = slices.Clone(g.pressed), g.board.Window()
	g.touchDrag, g.moved, g.dragging = mode.AnySwipe, true, false
	g.board.FreeScale()
}

func distance(a, b mode.Pointer) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (g *gesture) move(p mode.Pointer) {
	index := g.index(p.ID)
	if index < 0 {
		return
	}
	start, previous := g.pressed[0], g.latest[index]
	g.latest[index] = p
	if len(g.latest) == 2 {
		factor := max(1, distance(g.latest[0], g.latest[1])) / max(1, distance(start, g.pressed[1]))
		g.board.Stretch(g.window, (start.X+g.pressed[1].X)/2, (g.latest[0].X+g.latest[1].X)/2, factor)
		return
	}
	if !g.moved {
		if !p.Touch && distance(start, p) <= mouseSlack || p.Touch && distance(start, p) <= touchSlack {
			return
		}
		g.moved, g.dragging, previous = true, g.touchDrag.Drags(start, p), start
	}
	if g.dragging {
		g.modes.Active(g.board).Drag(g.board, mode.Stroke{Start: start, Previous: previous, Now: p, Column: g.column, Height: g.height, Frame: g.frame})
	} else {
		g.board.Stretch(g.window, start.X, p.X, 1)
	}
}

func (g *gesture) release() {
	if g.dragging {
		g.modes.Active(g.board).Drop(g.board)
	} else if !g.moved {
		g.board.SelectCell(g.cell)
		g.modes.Active(g.board).Tap(g.board, g.pressed[0], g.cell)
	}
	g.end()
}

func (g *gesture) takeBack() {
	if g.dragging {
		g.restore()
		g.modes.Cancel()
	}
}

// end finishes the gesture and keeps its changes. Later moves of its pointers are ignored.
func (g *gesture) end() {
	if g.active() {
		g.board.FreeScale()
	}
	*g = gesture{}
}
