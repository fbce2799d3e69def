package session

import (
	"strings"
	"unicode/utf8"

	"github.com/risers/risers/internal/ui/mode"
)

// Keyboard takes the keys on the chart, and a clicker's.
type Keyboard struct {
	session *Session
	held    string // all the repeats of a held key are one undo step
}

// Press takes a key on the chart, and reports whether it had a use.
func (k *Keyboard) Press(key mode.Key) (used bool) {
	s := k.session
	if s.Pointer.Down() {
		return false
	}
	if k.typeHeight(key.Name) {
		return true
	}
	action := s.modes().Bind(s.board(), key)
	if action == nil {
		return false
	}
	if key.Name != k.held {
		s.finishInput()
		k.held = key.Name
	}
	s.modes().Do(s.board(), action)
	s.refresh()
	return true
}

// Release ends a held key's undo step.
func (k *Keyboard) Release() {
	if k.held != "" {
		k.held = ""
		k.session.board().Commit()
	}
}

// typeHeight sends digits that are typed on the chart to the height field, if the mode has one.
func (k *Keyboard) typeHeight(key string) (used bool) {
	s := k.session
	height, editable := s.Fields.find(mode.HeightField)
	typed, open := s.Fields.form.Typing(mode.HeightField)
	character := utf8.RuneCountInString(key) == 1
	isMinus := key == "-" && s.board().Story().Signed && !s.board().Zoomed() // While zoomed, "-" zooms out instead.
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
		s.Fields.Submit(mode.HeightField)
		return true
	case open && character && !strings.Contains("[]", key):
		typed += key
	case character && strings.Contains("0123456789.", key), isMinus:
		typed = key
	default:
		return false
	}
	if !open {
		s.finishInput()
		s.board().Select(s.board().Column())
	}
	s.Fields.Type(mode.HeightField, typed)
	return true
}

// clickerKeys are what presentation remotes send, and which way each goes.
var clickerKeys = map[string]int{"PageDown": 1, "ArrowRight": 1, "ArrowDown": 1, " ": 1, "PageUp": -1, "ArrowLeft": -1, "ArrowUp": -1}

// Clicker takes a clicker's key while slides are playing, even over a popup, and reports whether it was one.
func (k *Keyboard) Clicker(key mode.Key) (used bool) {
	s := k.session
	direction, known := clickerKeys[key.Name]
	if !known || s.modes().Player.Deck == "" {
		return false
	}
	if direction < 0 || s.presenting() || !s.modes().OnLastSlide(s.board()) { // A held key must not run out of the lesson.
		s.page.popup = ""
		s.Do(InMode(mode.TurnSlide{Direction: direction}))
	}
	return true
}
