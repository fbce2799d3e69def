package session

import (
	"strings"
	"unicode/utf8"

	"github.com/risers/risers/internal/ui/mode"
)

// This file takes the keys on the chart, and a clicker's.

// PressKey takes a key on the chart, and reports whether it had a use.
func (s *Session) PressKey(key mode.Key) (used bool) {
	if s.PointerDown() {
		return false
	}
	if s.typeOnChart(key.Name) {
		return true
	}
	action := s.modes.Active(s.board).Bind(s.board, key)
	if action == nil {
		return false
	}
	if key.Name != s.heldKey {
		s.beginInput()
		s.heldKey = key.Name
	}
	s.modes.Do(s.board, action)
	s.refresh()
	return true
}

// ReleaseKey ends a held key's undo step.
func (s *Session) ReleaseKey() {
	if s.heldKey != "" {
		s.heldKey = ""
		s.board.Commit()
	}
}

// typeOnChart sends digits that are typed on the chart to the height field, if the mode has one.
func (s *Session) typeOnChart(key string) (used bool) {
	height, editable := s.field(mode.HeightField)
	typed, open := s.form.Typing(mode.HeightField)
	character := utf8.RuneCountInString(key) == 1
	isMinus := key == "-" && s.board.Story().Signed && !s.board.Zoomed() // While zoomed, "-" zooms out instead.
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
		s.SubmitField(mode.HeightField)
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
		s.board.Select(s.board.Column())
	}
	s.TypeInField(mode.HeightField, typed)
	return true
}

// clickerKeys are what presentation remotes send, and which way each goes.
var clickerKeys = map[string]int{"PageDown": 1, "ArrowRight": 1, "ArrowDown": 1, " ": 1, "PageUp": -1, "ArrowLeft": -1, "ArrowUp": -1}

// PressClicker takes a clicker's key while slides are playing, even over a popup, and reports whether it was one.
func (s *Session) PressClicker(key mode.Key) (used bool) {
	direction, known := clickerKeys[key.Name]
	if !known || s.modes.Player.Deck == "" {
		return false
	}
	s.page.popup = ""
	s.Do(InMode(mode.TurnSlide{Direction: direction}))
	return true
}
