package session

import (
	"math"
	"slices"
	"time"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// These say how many pixels a pointer must move before a press becomes a drag.
const (
	mouseSlack = 4
	touchSlack = 8
)

// tapMemory is how long a tap keeps its column ready for a finger's drag.
const tapMemory = 3 * time.Second

// gesture turns pointers into a mode's taps and drags, and into pans and pinches of the view.
type gesture struct {
	contact
	tappedAt time.Duration
}

// contact is the pointers that are down. The zero value is none.
type contact struct {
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

func (c *contact) active() bool { return len(c.latest) > 0 }

func (c *contact) index(id int) int {
	return slices.IndexFunc(c.latest, func(p mode.Pointer) bool { return p.ID == id })
}

func (g *gesture) press(modes *mode.Set, b *board.Board, p mode.Pointer) {
	c := contact{
		modes: modes, board: b, window: b.Window(), frame: b.Frame(),
		pressed: []mode.Pointer{p}, latest: []mode.Pointer{p},
		cell: b.CellAt(p.X, p.Y), touchDrag: mode.AnySwipe,
	}
	if p.Touch {
		justTapped := g.tappedAt > 0 && p.At-g.tappedAt < tapMemory
		c.touchDrag, c.column = modes.TouchDrag(b, p, justTapped)
	} else {
		c.column = c.cell.Column
		b.SelectCell(c.cell)
	}
	c.height, c.restore = b.Row().Height(c.column), b.Checkpoint()
	b.HoldScale()
	g.contact = c
}

// pinch undoes any drag by the first finger, and starts a pinch with both.
func (c *contact) pinch(second mode.Pointer) {
	c.takeBack()
	c.pressed = []mode.Pointer{c.latest[0], second}
	c.latest, c.window = slices.Clone(c.pressed), c.board.Window()
	c.touchDrag, c.moved, c.dragging = mode.AnySwipe, true, false
	c.board.FreeScale()
}

func distance(a, b mode.Pointer) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (c *contact) move(p mode.Pointer) {
	index := c.index(p.ID)
	if index < 0 {
		return
	}
	start, previous := c.pressed[0], c.latest[index]
	c.latest[index] = p
	if len(c.latest) == 2 {
		factor := max(1, distance(c.latest[0], c.latest[1])) / max(1, distance(start, c.pressed[1]))
		c.board.Stretch(c.window, (start.X+c.pressed[1].X)/2, (c.latest[0].X+c.latest[1].X)/2, factor)
		return
	}
	if !c.moved {
		if !p.Touch && distance(start, p) <= mouseSlack || p.Touch && distance(start, p) <= touchSlack {
			return
		}
		c.moved, c.dragging, previous = true, c.touchDrag.Drags(start, p), start
	}
	if c.dragging {
		c.modes.Drag(c.board, mode.Stroke{Start: start, Previous: previous, Now: p, Column: c.column, Height: c.height, Frame: c.frame})
	} else {
		c.board.Stretch(c.window, start.X, p.X, 1)
	}
}

func (g *gesture) release() {
	c := g.contact
	g.end()
	if c.dragging {
		c.modes.Drop(c.board)
	} else if !c.moved {
		c.board.SelectCell(c.cell)
		c.modes.Tap(c.board, c.pressed[0], c.cell)
	}
	g.tappedAt = 0
	if c.dragging || !c.moved {
		g.tappedAt = c.latest[0].At
	}
}

func (c *contact) takeBack() {
	if c.dragging {
		c.restore()
		c.modes.Cancel()
	}
}

// end finishes the gesture and keeps its changes. Later moves of its pointers are ignored.
func (c *contact) end() {
	if c.active() {
		c.board.FreeScale()
	}
	*c = contact{}
}
