package mode

import (
	"cmp"

	"github.com/risers/risers/internal/ui/board"
)

// The methods in this file pass input to the active mode, if it implements the matching interface in mode.go.

// Do carries out an action.
func (s *Set) Do(b *board.Board, action Action) {
	s.Why.lit = nil
	action.apply(s, b)
	s.syncSlide(b)
}

// Refresh updates the modes' derived state. The session calls it after every input.
func (s *Set) Refresh(b *board.Board) {
	s.refreshPuzzles(b)
	if mode, ok := s.active().(refresher); ok {
		mode.refresh(b)
	}
}

// Bind returns what a key on the chart does, or nil.
func (s *Set) Bind(b *board.Board, key Key) Action {
	if mode, ok := s.active().(keyBinder); ok {
		return cmp.Or(mode.bind(b, key), navigationKey(b, key))
	}
	return navigationKey(b, key)
}

// Fields are the number fields on the page.
func (s *Set) Fields(b *board.Board) []Field {
	fields := []Field{goToField(b)}
	if mode, ok := s.active().(fieldHolder); ok {
		fields = append(fields, mode.fields(b)...)
	}
	if s.Secret(b) {
		fields = append(fields, s.Puzzle.guessField(b))
	}
	return fields
}

// PasteField is the field that takes a number pasted outside any field, if there is one.
func (s *Set) PasteField(b *board.Board) (id FieldID, found bool) {
	switch {
	case s.isChecking():
		return OutputField, true
	case s.Secret(b):
		return GuessField, true
	}
	return HeightField, s.canEdit() && b.Place().Selected
}

// TouchDrag says which swipes of a finger that has just come down are a drag, and of which column.
func (s *Set) TouchDrag(b *board.Board, finger Pointer) (swipes TouchDrag, column int) {
	if mode, ok := s.active().(dragger); ok {
		return mode.touchDrag(b, finger)
	}
	return NoSwipe, 0
}

// Drag handles one move of a drag.
func (s *Set) Drag(b *board.Board, stroke Stroke) {
	if mode, ok := s.active().(dragger); ok {
		mode.drag(b, stroke)
	}
}

// Drop handles the end of a drag.
func (s *Set) Drop(b *board.Board) {
	if mode, ok := s.active().(dropper); ok {
		mode.drop(b)
	}
}

// Tap handles a press that did not move.
func (s *Set) Tap(b *board.Board, at Pointer, cell board.Cell) {
	if s.canEdit() && b.Place().Drawing && at.Y <= b.Frame().Height {
		drawLine(b, b.Frame(), at, at)
	} else if mode, ok := s.active().(tapper); ok {
		mode.tap(b, cell)
	}
}

// Cancel drops a half-chosen move, and reports whether there was one.
func (s *Set) Cancel() bool {
	mode, ok := s.active().(canceller)
	return ok && mode.cancel()
}

func (s *Set) canEdit() bool {
	_, ok := s.active().(editor)
	return ok
}
