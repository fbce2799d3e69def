package session

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/ui/mode"
)

func (s *Session) fields() []mode.Field {
	fields := s.modes.Fields(s.board())
	if s.own.Setting().File.Len() > 1 {
		fields = append(fields, caseField(s.own))
	}
	return fields
}

func (s *Session) field(id mode.FieldID) (f mode.Field, found bool) {
	fields := s.fields()
	if index := slices.IndexFunc(fields, func(f mode.Field) bool { return f.ID == id }); index >= 0 {
		return fields[index], true
	}
	return mode.Field{}, false
}

// subject is what the fields are about.
type subject struct {
	row   skyline.Fingerprint
	story *story.Story
}

// followFields drops the complaints that no longer apply.
func (s *Session) followFields() {
	now := subject{s.board().Fingerprint(), s.own.Story()}
	if now != s.fieldsAbout {
		s.fieldsAbout = now
		s.form.Forget()
	}
	s.form.Follow(s.fields())
}

// Type gives a number field a new text.
func (s *Session) Type(id mode.FieldID, typed string) {
	if _, open := s.form.Typing(id); !open {
		s.settle()
		s.follow()
		f, found := s.field(id)
		if !found {
			return
		}
		s.form.Begin(f, s.checkpoint())
	}
	s.form.Type(typed)
	s.follow()
}

// checkpoint covers all that a field can change.
func (s *Session) checkpoint() (restore func()) {
	restoreOwn, restoreShown, modes := s.own.Checkpoint(), s.board().Checkpoint(), s.modes
	return func() {
		restoreShown()
		restoreOwn()
		s.modes = modes
	}
}

// Leave ends the entry in a field, if there is one.
func (s *Session) Leave(id mode.FieldID) {
	if _, open := s.form.Typing(id); open {
		s.settle()
		s.follow()
	}
}

// Submit is Enter in a field. It does nothing if that field, or another that is needed, has to be mended first.
func (s *Session) Submit(id mode.FieldID) (mend mode.FieldID) {
	if s.form.Refuses(id) {
		return id
	}
	s.Leave(id)
	if f, _ := s.field(id); f.Submits != "" {
		return s.Do(mode.Verb(f.Submits).Action()).Focus
	}
	return ""
}

// PressKey takes a key on the chart, and reports whether it had a use.
func (s *Session) PressKey(key mode.Key) (used bool) {
	if s.gesture.active() {
		return false
	}
	if s.typeHeight(key.Name) {
		return true
	}
	action := s.modes.Active().Bind(s.board(), key)
	if action.Verb == "" {
		return false
	}
	if _, blocked := s.form.Blocker(string(action.Verb)); blocked {
		return true
	}
	if key.Name != s.heldKey { // all the repeats of a held key are one undo step
		s.settle()
		s.heldKey = key.Name
	}
	s.modes.Do(s.board(), action)
	s.follow()
	return true
}

// ReleaseKey ends a held key's undo step.
func (s *Session) ReleaseKey() {
	if s.heldKey != "" {
		s.heldKey = ""
		s.own.Commit()
	}
}

// typeHeight makes keys on the chart an entry in the height field, where the mode has one.
func (s *Session) typeHeight(key string) (used bool) {
	height, editable := s.field(mode.HeightField)
	typed, open := s.form.Typing(mode.HeightField)
	character := utf8.RuneCountInString(key) == 1
	switch {
	case !editable:
		return false
	case key == "Backspace":
		if !open {
			typed = height.Value
		}
		_, last := utf8.DecodeLastRuneInString(typed)
		typed = typed[:len(typed)-last]
	case open && key == "Enter":
		s.Submit(mode.HeightField)
		return true
	case open && character && !strings.Contains("[]", key):
		typed += key
	case character && strings.Contains("0123456789.", key), key == "-" && s.own.Story().Signed && !s.board().Zoomed(): // or else it zooms out
		typed = key
	default:
		return false
	}
	if b := s.board(); !open {
		s.settle()
		b.Select(b.Column())
	}
	s.Type(mode.HeightField, typed)
	return true
}

// clickerKeys are what presentation remotes send, and which way each goes.
var clickerKeys = map[string]int64{"PageDown": 1, "ArrowRight": 1, "ArrowDown": 1, " ": 1, "PageUp": -1, "ArrowLeft": -1, "ArrowUp": -1}

// Click takes a key that no control had a use for. While presenting, it steps through the plan.
func (s *Session) Click(key mode.Key) (used bool) {
	direction, known := clickerKeys[key.Name]
	if known && s.page.present {
		s.Do(mode.Step.By(direction))
		return true
	}
	return strings.HasPrefix(key.Name, "Page") && s.PressKey(key)
}
