package board

import (
	"slices"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/story"
)

// This file moves among the cases of the board's File. Several cases with the answer hidden are a homework set.

// InSet reports whether the cases on screen are a homework set. One that came from a link is still a set with the answer
// showing, so that turning hiding off neither loses a student's progress nor gets round it. An edit stays out of a set,
// and lasts only until another case is shown.
func (b *Board) InSet() bool {
	return b.Details().File.Len() > 1 && (b.state.Hidden || b.state.Assigned)
}

// editedFile returns the file with the heights on the chart recorded in it, unless it is a set.
func (b *Board) editedFile() *File {
	if b.state.File == nil || b.InSet() {
		return b.state.File
	}
	return b.state.File.withHeights(b.state.Case, b.row.Heights())
}

// Hide makes the heights a puzzle, or ends that. Several cases become a set as they now are, edits included.
func (b *Board) Hide(hidden bool) {
	b.LeaveStandIn()
	if hidden && !b.InSet() {
		b.KeepEdits()
	}
	b.state.Hidden, b.state.AnswerShown = hidden, false
}

// KeepEdits makes the cases, with their edits, a new file of the visitor's own.
func (b *Board) KeepEdits() {
	if file := b.Details().File; file.Len() > 1 && (b.CaseEdited() || len(file.edited) > 0) {
		b.state.File = NewFile(file.withHeights(b.state.Case, b.row.Heights()).editedCases())
		b.state.Assigned, b.state.Progress = false, ""
	}
}

// ClearAnswers hides the answer, and drops all that a student entered but the heights.
func (b *Board) ClearAnswers() {
	b.state.Entries = Entries{Details: b.state.Details, Hidden: true, StartOvers: b.state.StartOvers}
	b.state.AnswerShown, b.state.Refused, b.state.Notice = false, nil, Notice{}
}

// PickCase shows another case of the file.
func (b *Board) PickCase(index int) {
	details := b.Details()
	if index == details.Case || index < 0 || index >= details.File.Len() {
		return
	}
	details.File, details.Case, details.AnswerShown = b.editedFile(), index, false
	b.Load(details.File.Heights(index), details)
}

// CaseEdited reports whether the chart differs from the case as it was read.
func (b *Board) CaseEdited() bool {
	details := b.Details()
	return details.File != nil && b.Fingerprint() != details.File.asRead[details.Case]
}

// RestoreCase puts the case back as it was read.
func (b *Board) RestoreCase() {
	if details := b.Details(); b.CaseEdited() {
		asRead := details.File.Cases[details.Case].Heights
		details.File, details.AnswerShown = details.File.withHeights(details.Case, asRead), false
		b.Load(asRead, details)
	}
}

// AllCases returns the file's cases with the visitor's edits.
func (b *Board) AllCases() []input.Case { return b.editedFile().editedCases() }

// BelowZero reports whether the visitor's heights, or those of another case, need a signed story.
func (b *Board) BelowZero() bool {
	file := b.editedFile()
	for index := range file.Len() {
		if slices.Min(file.Heights(index)) < 0 {
			return true
		}
	}
	return b.row.Whole().Min < 0
}

// ZeroNegatives raises every negative height to 0, in every case, and changes to a story that SetStory refused.
func (b *Board) ZeroNegatives(story *story.Story) {
	b.LeaveStandIn()
	details := b.Details()
	details.Story, details.File = story, b.editedFile().withoutNegatives()
	b.Load(withoutNegatives(b.row.Heights()), details)
}
