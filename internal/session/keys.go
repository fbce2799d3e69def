package session

import (
	"time"

	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/text"
)

// Key is a key pressed while the chart has the focus.
type Key struct {
	Name  string // as KeyboardEvent.key
	Shift bool
	At    time.Duration
}

// Digits further apart than this begin a new height.
const typingPause = 1500 * time.Millisecond

// typing is a height being typed on the chart.
type typing struct {
	digits string
	at     time.Duration
}

// PressKey reports whether the chart has a use for the key.
func (s *Session) PressKey(key Key) (used bool) {
	if s.Gesturing() {
		return false
	}
	if s.Practising() {
		return s.practiceKey(key) || s.viewKey(key)
	}
	return s.editKey(key) || s.planKey(key) || s.viewKey(key)
}

// ReleaseKey makes all the repeats of a held key one undo step.
func (s *Session) ReleaseKey() {
	if s.editing == heldKey {
		s.EndEdit()
	}
}

func (key Key) stride() int64 {
	stride := int64(1)
	if key.Shift {
		stride = 10
	}
	if key.Name == "ArrowDown" || key.Name == "ArrowLeft" {
		return -stride
	}
	return stride
}

func (s *Session) editKey(key Key) (used bool) {
	switch key.Name {
	case "ArrowUp", "ArrowDown":
		s.setSelected(heldKey, s.SelectedHeight()+key.stride())
	case "ArrowLeft", "ArrowRight":
		if !s.Draw || key.Shift {
			return false
		}
		carried := s.SelectedHeight()
		s.Select(s.selected + int(key.stride()))
		s.setSelected(heldKey, carried)
	case "Insert", "i", "I":
		s.Insert()
	case "Delete":
		s.Remove()
	case "Enter":
		s.EndEdit()
	case "Backspace":
		s.setSelected(digitKeys, s.SelectedHeight()/10)
		s.typing = typing{text.Plain(s.SelectedHeight()), key.At}
	default:
		if len(key.Name) != 1 || key.Name[0] < '0' || key.Name[0] > '9' {
			return false
		}
		if s.typing.digits == "" || key.At-s.typing.at > typingPause {
			s.EndEdit()
		}
		if digits := s.typing.digits + key.Name; s.typeHeight(digitKeys, digits) {
			s.typing = typing{digits, key.At}
		}
	}
	return true
}

func (s *Session) planKey(key Key) (used bool) {
	switch {
	case !s.showing(link.Plan):
		return false
	case key.Name == "PageUp":
		s.PreviousGroup()
	case key.Name == "PageDown":
		s.NextGroup()
	default:
		return false
	}
	return true
}

func (s *Session) practiceKey(key Key) (used bool) {
	switch key.Name {
	case " ", "Enter":
		s.anchorOrLay()
	case "ArrowUp", "ArrowDown":
		s.practice.repeats = max(0, s.practice.repeats+key.stride())
	case "Backspace":
		s.UndoMove()
	default:
		return false
	}
	return true
}

func (s *Session) viewKey(key Key) (used bool) {
	switch key.Name {
	case "ArrowLeft", "ArrowRight":
		if key.Shift {
			s.Pan(float64(key.stride()) / 20)
		} else {
			s.Select(s.selected + int(key.stride()))
		}
	case "Home":
		s.Select(0)
	case "End":
		s.Select(s.Row().Len() - 1)
	case "[":
		s.GoToStart(-1)
	case "]":
		s.GoToStart(+1)
	case "+", "=":
		s.Zoom(2)
	case "-":
		s.Zoom(0.5)
	case "f", "F":
		s.Fit()
	default:
		return false
	}
	if s.practice.anchored {
		s.sweep(s.practice.anchor, s.selected)
	}
	return true
}
