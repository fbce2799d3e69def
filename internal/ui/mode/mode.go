// Package mode holds the ways to use a board: the tabs Why, Plan, Try and Check, and also Puzzle, Editing, Trace and
// differences. A Set (set.go) holds their state and picks the active one, which gets the keys and the pointer, and adds
// its part to the Content that the page shows. Each mode is in the files that begin with its name, with its actions.
//
// A slide is not a mode. It is data that sets up a mode, and then adjusts that mode's content. slides.go plays the
// slides of the guided lesson (guided.go) and of a presentation (presentation.go).
//
// A mode's exported fields are saved with the visit, under JSON keys that never change. State that is valid only for
// certain heights stores their fingerprint, so an edit never has to tell the modes to reset.
package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/ui/board"
)

// Mode is a way to use the board. Only Show is required, and the interfaces below are optional.
type Mode interface {
	// Show adds the mode's part to the content, which already has the row and its answer. It must not change the mode
	// or the board.
	Show(b *board.Board, v *Content)
}

type (
	enterer interface{ enter(b *board.Board) }
	exiter  interface{ exit() }
	// refresher brings its state up to date after any input.
	refresher interface{ refresh(b *board.Board) }
	// keyBinder returns nil for a key that it has no use for.
	keyBinder interface {
		bind(b *board.Board, key Key) Action
	}
	fieldHolder interface{ fields(b *board.Board) []Field }
	dragger     interface {
		touchDrag(b *board.Board, finger Pointer) (swipes TouchDrag, column int)
		drag(b *board.Board, stroke Stroke)
	}
	dropper interface{ drop(b *board.Board) }
	tapper  interface {
		tap(b *board.Board, cell board.Cell)
	}
	// canceller drops a half-chosen move, and reports whether there was one.
	canceller interface{ cancel() bool }
	// undoer has a history of its own, and no Redo.
	undoer interface {
		canUndo(b *board.Board) bool
		undo(b *board.Board)
	}
	// editor marks the modes that may change heights. Editing actions do nothing in any other mode.
	editor interface{ edits() }
)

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
