// Package mode holds the ways to use the board: Editing, Why, Plan, Try it, Check and Puzzle.
// One is active. It gets the actions, the keys and the pointer, and adds its part to the view.
//
// A mode's exported fields are saved with the visit, under keys that never change. What holds only for certain
// heights carries their fingerprint, so no edit has to tell any mode to forget it.
package mode

import (
	"time"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/ui/board"
)

// Mode ignores what it has no use for, so one that has no edits cannot edit.
type Mode interface {
	Enter(b *board.Board)
	Exit()

	// Board is the one to put on screen, which the other methods are then given.
	Board(own *board.Board) *board.Board

	Do(b *board.Board, action Action)
	Bind(b *board.Board, key Key) Action
	Fields(b *board.Board) []Field

	TouchDrag(b *board.Board, finger Pointer, justTapped bool) (drag TouchDrag, column int)
	Tap(b *board.Board, cell board.Cell)
	Drag(b *board.Board, stroke Stroke)
	Drop(b *board.Board)
	// Cancel drops what is half chosen, and reports whether anything was.
	Cancel() bool

	// Show only reads.
	Show(b *board.Board, view *Content)
}

// Verb is a kind of action. The empty one does nothing.
type Verb string

// Action is something that a button or a key asks for.
type Action struct {
	Verb   Verb
	Number int64
	Name   string
}

// Action is the verb alone.
func (v Verb) Action() Action { return Action{Verb: v} }

// By is the verb with an amount, a direction or an index.
func (v Verb) By(number int64) Action { return Action{Verb: v, Number: number} }

// Of is the verb with a name.
func (v Verb) Of(name string) Action { return Action{Verb: v, Name: name} }

// Key is a key pressed on the chart.
type Key struct {
	Name  string // as KeyboardEvent.key
	Shift bool
}

// direction is -1 for the keys that go left, down or back.
func (k Key) direction() int64 {
	switch k.Name {
	case "ArrowLeft", "ArrowDown", "PageUp", "[", "-":
		return -1
	}
	return 1
}

func (k Key) stride() int64 {
	if k.Shift {
		return 10 * k.direction()
	}
	return k.direction()
}

// Pointer is a mouse, finger or pen, in the plot's pixels.
type Pointer struct {
	ID    int
	X, Y  float64
	Touch bool
	At    time.Duration
}

// Stroke is a drag so far.
type Stroke struct {
	Start, Previous, Now Pointer
	Column               int         // the one pressed
	Height               int64       // its height then
	Frame                chart.Frame // as it was then, since the scale may give way
}
