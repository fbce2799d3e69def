package board

import (
	"slices"

	"github.com/risers/risers/internal/problem/lesson"
)

// Undo takes back the last step.
func (b *Board) Undo() { b.follow(func() { b.travel(&b.undo, &b.redo) }) }

// Redo takes back the last Undo.
func (b *Board) Redo() { b.follow(func() { b.travel(&b.redo, &b.undo) }) }

// Revert takes back the open step as a step of its own, so that Undo brings back what Escape took away.
func (b *Board) Revert() {
	before := b.Committed()
	if !b.Commit() {
		b.state = before
		return
	}
	b.follow(func() { b.open = b.apply(b.latest) })
	b.Commit()
}

// ForgetStartOvers drops the steps from before the last Start over. Undoing that would replace any progress made since.
func (b *Board) ForgetStartOvers() {
	b.undo = slices.DeleteFunc(b.undo, func(s step) bool { return s.state.StartOvers != b.state.StartOvers })
}

// follow applies a step, and then moves the cursor to its edit. If other heights have come, it shows the whole row.
func (b *Board) follow(applyStep func()) {
	before, standIn := b.Fingerprint(), b.state.StandIn
	applyStep()
	switch {
	case b.Fingerprint() == before:
	case b.latest.loads || b.state.StandIn != standIn:
		b.resetPlace()
	default:
		selected := b.place.Selected
		b.Select(b.latest.at)
		b.place.Selected = selected
	}
}

// Checkpoint commits the open step, and returns a function that restores the board as it is now. The function is valid
// until the next Commit.
func (b *Board) Checkpoint() (restore func()) {
	b.Commit()
	place := b.place
	return func() {
		b.apply(b.open)
		b.place, b.pointed = place, nil
	}
}

// LastEdit describes the latest change, undo or redo, if that was an edit to the heights and not a load.
func (b *Board) LastEdit() (edit lesson.Edit, found bool) {
	back := &b.open
	if !back.splices() {
		back = &b.latest
	}
	if b.OnStandIn() || back.state.File != b.state.File || back.state.Case != b.state.Case || back.state.Story != b.state.Story {
		return lesson.Edit{}, false
	}
	edit = lesson.Edit{At: back.at, Length: back.length, Before: back.saved, AnswerBefore: back.answer}
	if edit.Length == 1 && len(edit.Before) == 1 {
		return edit, edit.Before[0] != b.row.Height(edit.At)
	}
	return edit, back.splices() && !back.loads
}
