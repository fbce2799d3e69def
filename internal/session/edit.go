package session

import (
	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// source is where edits come from. A run of edits from one source is one undo step.
type source int

const (
	once source = iota
	dragging
	heldKey
	digitKeys
	heightField
	heightsText
)

// edit is the one route from the page to the editor.
func (s *Session) edit(by source, from, to int, heights ...int64) {
	s.begin(by)
	revision := s.editor.Row().Fingerprint()
	s.editor.Splice(from, to, heights...)
	if s.editor.Row().Fingerprint() != revision {
		s.heightsChanged()
	}
	if by == once {
		s.EndEdit()
	}
}

// begin closes the step that another source left open. A drag that is
// interrupted keeps what it did, and takes no further part.
func (s *Session) begin(by source) {
	if by != dragging {
		s.gesture = gesture{}
	}
	if by != s.editing {
		s.EndEdit()
		s.editing = by
	}
}

// EndEdit closes the open undo step, unless a drag is still making it.
func (s *Session) EndEdit() {
	if s.editing != dragging || !s.Gesturing() {
		s.editor.Commit()
		s.editing, s.typing = once, typing{}
	}
}

func (s *Session) heightsChanged() {
	s.notice, s.guessed, s.loaded.typed, s.linkFailed = Notice{}, nil, nil, false
	s.forgetLessons()
	s.selected, s.pointed = min(s.selected, s.Row().Len()-1), none
	s.termsAround = s.selected
}

func (s *Session) forgetLessons() {
	s.playback, s.practice, s.check = playback{done: whole}, practice{}, check{printed: s.check.printed}
}

// CanEdit is false during practice, which never changes the heights.
func (s *Session) CanEdit() bool { return !s.Practising() }

// SelectedHeight is the selected column's height.
func (s *Session) SelectedHeight() int64 { return s.Row().Height(s.selected) }

func (s *Session) setSelected(by source, height int64) {
	s.edit(by, s.selected, s.selected+1, min(max(height, 0), limits.Height))
	s.bringIntoView(s.selected)
}

// Nudge raises or lowers the selected column.
func (s *Session) Nudge(by int64) { s.setSelected(once, s.SelectedHeight()+by) }

// TypeHeight sets the selected column from its field, as soon as that holds a height.
func (s *Session) TypeHeight(typed string) { s.typeHeight(heightField, typed) }

func (s *Session) typeHeight(by source, typed string) (accepted bool) {
	if typed == "" {
		return true
	}
	height, err := input.Height(typed)
	if err != nil {
		s.refuseFrom(by, err.In)
		return false
	}
	s.setSelected(by, height)
	s.notice = Notice{}
	return true
}

// Insert puts a copy of the selected column after it, which leaves the answer as it is.
func (s *Session) Insert() {
	if s.Row().Len() == limits.Columns {
		s.Refuse(words(text.TooManyColumns.With()))
		return
	}
	s.edit(once, s.selected+1, s.selected+1, s.SelectedHeight())
	s.Select(s.selected + 1)
}

// CanRemove is false at one column.
func (s *Session) CanRemove() bool { return s.CanEdit() && s.Row().Len() > 1 }

// Remove takes out the selected column.
func (s *Session) Remove() {
	if s.CanRemove() {
		s.edit(once, s.selected, s.selected+1)
		s.Select(s.selected)
	}
}

// inAttempt reports whether undo is about a learner's moves rather than about edits.
func (s *Session) inAttempt() bool {
	return s.Practising() && (s.practice.borrowed || s.attempt().Used() > 0)
}

// CanUndo reports whether there is a move or an edit to take back.
func (s *Session) CanUndo() bool {
	if s.inAttempt() {
		return s.attempt().Used() > 0
	}
	return s.editor.CanUndo()
}

// CanRedo is false during an attempt, which a change of heights would end.
func (s *Session) CanRedo() bool { return !s.inAttempt() && s.editor.CanRedo() }

// Undo takes back the last move of an attempt, and otherwise the last edit.
func (s *Session) Undo() {
	if s.inAttempt() {
		s.UndoMove()
	} else {
		s.travel(s.editor.Undo)
	}
}

// Redo repeats an undone edit.
func (s *Session) Redo() {
	if s.CanRedo() {
		s.travel(s.editor.Redo)
	}
}

func (s *Session) travel(step func() (column int, done bool)) {
	s.begin(once)
	if column, done := step(); done {
		s.heightsChanged()
		s.followCase()
		s.Select(column)
	}
}
