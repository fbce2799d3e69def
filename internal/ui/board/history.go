package board

import (
	"reflect"
	"slices"

	"github.com/risers/risers/internal/problem/skyline"
)

// The history forgets its oldest steps past either bound.
const (
	mostSteps   = 1000
	mostHeights = 6_000_000 // 48 MB
)

// step is one entry in the undo history. Applying it replaces the columns [at, at+length) with saved, and the state
// with its own. That yields the inverse step, so undo and redo are the same operation.
type step struct {
	at, length int
	saved      []int64
	state      State

	answer int64 // the answer that goes with the saved heights
	loads  bool  // the step replaces the whole row
	weight int   // the step's memory, counted in heights, whether done or undone
}

func (s *step) splices() bool { return s.length+len(s.saved) > 0 }

// history holds the heights and the state, with the steps that lead back and forward from them. Changes gather in the
// open step until Commit, so a whole drag, or all the typing in a field, is a single undo step.
type history struct {
	row   *skyline.Skyline
	state State

	open       step // leads back to the last Commit
	undo, redo []step
	latest     step // leads back from the last change that was committed, undone or redone
}

func (h *history) reopen() { h.open = step{state: h.state, answer: h.row.Answer()} }

// Committed returns the state as it was at the last Commit.
func (h *history) Committed() State { return h.open.state }

func (h *history) changed() bool {
	return h.open.splices() || !reflect.DeepEqual(&h.open.state.Entries, &h.state.Entries)
}

// splice replaces the columns [from, to) with heights, and reports whether that changed any.
func (h *history) splice(from, to int, heights []int64) (changed bool) {
	current, open := h.row.Heights(), &h.open
	from, to, heights = trim(current, from, to, heights)
	if from == to && len(heights) == 0 {
		return false
	}
	if !open.splices() {
		open.at = from
	}
	if end := open.at + open.length; to > end {
		open.saved = append(open.saved, current[end:to]...)
		open.length += to - end
	}
	if from < open.at {
		open.saved = slices.Insert(open.saved, 0, current[from:open.at]...)
		open.at, open.length = from, open.length+open.at-from
	}
	open.length += len(heights) - (to - from)
	h.row.Splice(from, to, heights)
	return true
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

// Commit closes the open step, and reports whether it was kept. A step with no net change is dropped.
func (h *history) Commit() (kept bool) {
	defer h.reopen()
	open := &h.open
	from, to, saved := trim(h.row.Heights(), open.at, open.at+open.length, open.saved)
	if len(saved) < len(open.saved) {
		saved = slices.Clone(saved)
	}
	open.at, open.length, open.saved = from, to-from, saved
	if !h.changed() {
		return false
	}
	open.weight = max(len(saved), open.length)
	if before, after := open.state.File, h.state.File; before.AsSet() != after.AsSet() {
		open.weight += max(before.weight(), after.weight())
	}
	h.undo, h.redo, h.latest = append(h.undo, *open), nil, *open
	for len(h.undo) > mostSteps || len(h.undo) > 1 && h.remembered() > mostHeights {
		h.undo = slices.Delete(h.undo, 0, 1)
	}
	return true
}

func (h *history) remembered() (heights int) {
	for i := range h.undo {
		heights += h.undo[i].weight
	}
	return heights
}

// Forget drops the steps.
func (h *history) Forget() {
	h.undo, h.redo, h.latest = nil, nil, step{}
	h.reopen()
}

// CanUndo reports whether there is a committed or an open step.
func (h *history) CanUndo() bool { return len(h.undo) > 0 || h.changed() }

// CanRedo is false while a change is open, since committing it will clear the undone steps.
func (h *history) CanRedo() bool { return len(h.redo) > 0 && !h.changed() }

// travel applies the last step of one stack, if it has any, and puts its inverse on the other.
func (h *history) travel(from, to *[]step) {
	h.Commit()
	if last := len(*from) - 1; last >= 0 {
		h.latest = h.apply((*from)[last])
		*from, *to = slices.Delete(*from, last, last+1), append(*to, h.latest)
	}
}

func (h *history) apply(s step) (inverse step) {
	inverse = s
	inverse.state, inverse.answer = h.state, h.row.Answer()
	inverse.length, inverse.saved = len(s.saved), slices.Clone(h.row.Heights()[s.at:s.at+s.length])
	h.state = s.state
	if s.splices() {
		h.row.Splice(s.at, s.at+s.length, s.saved)
	}
	h.reopen()
	return inverse
}
