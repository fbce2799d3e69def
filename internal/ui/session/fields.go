package session

import (
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// CaseField is the number of a file's case.
const CaseField mode.FieldID = "case"

func (s *Session) fields() []mode.Field {
	fields, details := s.modes.Fields(s.board), s.board.Details()
	if cases := details.File.Len(); cases > 1 {
		pick := func(number int64) { s.board.PickCase(int(number - 1)) }
		fields = append(fields, mode.RangeField(CaseField, text.Plain(details.Case+1), 1, int64(cases), pick))
	}
	return fields
}

func (s *Session) field(id mode.FieldID) (field mode.Field, found bool) {
	for _, field := range s.fields() {
		if field.ID == id {
			return field, true
		}
	}
	return mode.Field{}, false
}

// TypeInField gives a field a new text.
func (s *Session) TypeInField(id mode.FieldID, typed string) {
	if _, open := s.form.Typing(id); !open {
		s.finishInput()
		s.refresh()
		field, found := s.field(id)
		if !found {
			return
		}
		s.form.Begin(field, s.checkpoint())
	}
	s.form.Type(typed)
	s.refresh()
}

// checkpoint returns a function that restores everything that a field can change: the board and the modes.
func (s *Session) checkpoint() (restore func()) {
	restoreBoard, modes := s.board.Checkpoint(), s.modes
	return func() {
		restoreBoard()
		s.modes = modes
	}
}

// LeaveField ends the typing in a field, if there is any.
func (s *Session) LeaveField(id mode.FieldID) {
	if _, open := s.form.Typing(id); open {
		s.finishInput()
		s.refresh()
	}
}

// PauseInField is called when the typing in a field has paused. Some fields treat that as its end.
func (s *Session) PauseInField(id mode.FieldID) {
	field, _ := s.field(id)
	if typed, open := s.form.Typing(id); open && field.EndsOnPause != nil && field.EndsOnPause(typed) {
		s.LeaveField(id)
	}
}

// SubmitField handles Enter in a field. If that field, or another that its action reads, holds a refused text, it only
// asks for the focus to go there.
func (s *Session) SubmitField(id mode.FieldID) Output {
	if s.form.Refuses(id) {
		return Output{Focus: id}
	}
	s.LeaveField(id)
	if field, _ := s.field(id); field.OnEnter != nil {
		return s.Do(InMode(field.OnEnter))
	}
	return Output{}
}

func (s *Session) fieldViews(wording text.Wording) map[mode.FieldID]mode.FieldView {
	views := map[mode.FieldID]mode.FieldView{}
	for _, field := range s.fields() {
		views[field.ID] = s.form.Show(field, wording)
	}
	return views
}
