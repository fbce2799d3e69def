// Package editor is the one route by which heights change, so that every change can be undone.
package editor

import (
	"slices"

	"github.com/risers/risers/internal/skyline"
)

// The history forgets its oldest steps past either bound.
const (
	mostSteps   = 1000
	mostHeights = 6_000_000 // 48 MB
)

// step says that the length columns at at used to be saved. Applying a step
// gives its inverse, so undo and redo are the same operation.
type step struct {
	at, length int
	saved      []int64
}

// Editor owns a skyline and its history. Changes gather in one open step until
// Commit; that makes a whole drag, or a visit to a text field, a single undo.
type Editor struct {
	row        *skyline.Skyline
	open       *step
	undo, redo []step
	revision   int
}

// New starts with heights and no history.
func New(heights []int64) *Editor { return &Editor{row: skyline.New(heights)} }

// Row is for reading only.
func (e *Editor) Row() *skyline.Skyline { return e.row }

// Revision differs after every change to the heights.
func (e *Editor) Revision() int { return e.revision }

// Splice replaces the columns from up to to with heights, in the open step.
func (e *Editor) Splice(from, to int, heights ...int64) {
	current := e.row.Heights()
	from, to, heights = trim(current, from, to, heights)
	if from == to && len(heights) == 0 {
		return
	}
	if e.open == nil {
		e.open = &step{at: from}
	}
	open := e.open
	if end := open.at + open.length; to > end {
		open.saved = append(open.saved, current[end:to]...)
		open.length += to - end
	}
	if from < open.at {
		open.saved = slices.Insert(open.saved, 0, current[from:open.at]...)
		open.at, open.length = from, open.length+open.at-from
	}
	open.length += len(heights) - (to - from)
	e.row.Splice(from, to, heights)
	e.revision++
}

// trim narrows a replacement to the part that differs.
func trim(current []int64, from, to int, heights []int64) (int, int, []int64) {
	for from < to && len(heights) > 0 && current[from] == heights[0] {
		from, heights = from+1, heights[1:]
	}
	for from < to && len(heights) > 0 && current[to-1] == heights[len(heights)-1] {
		to, heights = to-1, heights[:len(heights)-1]
	}
	return from, to, heights
}

// Commit closes the open step. One that changed nothing in the end leaves no trace.
func (e *Editor) Commit() {
	open := e.open
	if e.open = nil; open == nil {
		return
	}
	from, to, saved := trim(e.row.Heights(), open.at, open.at+open.length, open.saved)
	if from == to && len(saved) == 0 {
		return
	}
	if len(saved) < len(open.saved) {
		saved = slices.Clone(saved)
	}
	e.undo, e.redo = append(e.undo, step{from, to - from, saved}), nil
	for len(e.undo) > mostSteps || e.remembered() > mostHeights {
		e.undo = slices.Delete(e.undo, 0, 1)
	}
}

// remembered counts the heights that the history holds, or will once undone.
func (e *Editor) remembered() (heights int) {
	for _, s := range e.undo {
		heights += max(len(s.saved), s.length)
	}
	return heights
}

// Rollback takes back the open step.
func (e *Editor) Rollback() {
	if e.open != nil {
		e.apply(*e.open)
		e.open = nil
	}
}

// Forget drops the history.
func (e *Editor) Forget() { e.open, e.undo, e.redo = nil, nil, nil }

// CanUndo counts the open step too.
func (e *Editor) CanUndo() bool { return len(e.undo) > 0 || e.open != nil }

// CanRedo is false while a step is open, since committing it will end the redo history.
func (e *Editor) CanRedo() bool { return len(e.redo) > 0 && e.open == nil }

// Undo takes back the last step, and returns the first column it touched.
func (e *Editor) Undo() (column int, done bool) { return e.travel(&e.undo, &e.redo) }

// Redo repeats the last undone step, and returns the first column it touched.
func (e *Editor) Redo() (column int, done bool) { return e.travel(&e.redo, &e.undo) }

func (e *Editor) travel(from, to *[]step) (column int, done bool) {
	e.Commit()
	last := len(*from) - 1
	if last < 0 {
		return 0, false
	}
	inverse := e.apply((*from)[last])
	*from, *to = slices.Delete(*from, last, last+1), append(*to, inverse)
	return inverse.at, true
}

func (e *Editor) apply(s step) (inverse step) {
	inverse = step{s.at, len(s.saved), slices.Clone(e.row.Heights()[s.at : s.at+s.length])}
	e.row.Splice(s.at, s.at+s.length, s.saved)
	e.revision++
	return inverse
}
