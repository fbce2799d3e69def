// Package mode holds the ways to use a board: the tabs Why, Plan, Try and Check, and also Editing and
// Trace. A Set (set.go) picks the active one, which gets the keys and the pointer, and adds its part to the
// Content that the page shows. Each mode is in the files that begin with its name, with its actions. A hidden answer
// (puzzle.go) is guessed at in whichever mode is active.
//
// What a visitor enters in a mode is in the board's State. A mode itself holds only how far it has got, such as the
// plan's step, and its exported fields are saved with the visit.
//
// A slide is not a mode. It is data that names a mode, and then adjusts that mode's content. slides.go plays the
// slides of the guided lesson (guided.go) and of a presentation (presentation.go).
package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/ui/board"
)

// Mode is a way to use the board. A mode embeds passive or Editing, and overrides what it does differently.
type Mode interface {
	// show adds the mode's part to the content, which already has the row and its answer. It changes nothing else.
	show(b *board.Board, v *Content)
	// edits reports whether the mode may change heights. Editing actions do nothing in any other.
	edits() bool
	fields(b *board.Board) []Field

	// Bind returns what a key on the chart does, or nil.
	Bind(b *board.Board, key Key) Action
	// TouchDrag says which swipes of a finger that has just come down are a drag, and of which column.
	TouchDrag(b *board.Board, finger Pointer) (swipes TouchDrag, column int)
	// Drag handles one move of a drag, and Drop its end.
	Drag(b *board.Board, stroke Stroke)
	Drop(b *board.Board)
	// Tap handles a press that did not move.
	Tap(b *board.Board, at Pointer, cell board.Cell)
}

// passive is the mode that only lets the visitor look about.
type passive struct{}

func (passive) show(*board.Board, *Content)                      {}
func (passive) edits() bool                                      { return false }
func (passive) fields(*board.Board) []Field                      { return nil }
func (passive) Bind(b *board.Board, key Key) Action              { return navigationKey(b, key) }
func (passive) TouchDrag(*board.Board, Pointer) (TouchDrag, int) { return NoSwipe, 0 }
func (passive) Drag(*board.Board, Stroke)                        {}
func (passive) Drop(*board.Board)                                {}
func (passive) Tap(*board.Board, Pointer, board.Cell)            {}

// Action is a command from a button or a key to the modes. Each action is a type whose apply method carries it out.
type Action interface {
	apply(s *Set, b *board.Board)
}

// Key is a key pressed on the chart.
type Key struct {
	Name  string // as KeyboardEvent.key
	Shift bool
}

// direction is -1 for the keys that go left, down or back.
func (k Key) direction() int {
	switch k.Name {
	case "ArrowLeft", "ArrowDown", "PageUp", "[", "-":
		return -1
	}
	return 1
}

func (k Key) stride() int64 {
	if k.Shift {
		return 10 * int64(k.direction())
	}
	return int64(k.direction())
}

// Pointer is a mouse, finger or pen, in the plot's pixels.
type Pointer struct {
	ID    int
	X, Y  float64
	Touch bool
}

// Stroke is a drag so far.
type Stroke struct {
	Start, Previous, Now Pointer
	Column               int         // the column that was pressed
	Height               int64       // that column's height at the press
	Frame                chart.Frame // the frame at the press, since the scale may grow during the drag
}
