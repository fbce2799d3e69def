package session

import (
	"strings"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// mirroredColumns is the most columns that the heights box spells out.
const mirroredColumns = 1000

// heightsBox is the typing in the heights box. A text that is refused stays in the board.
type heightsBox struct {
	focused bool
	typing  bool // from the first keystroke until the typing ends
	typed   string
}

// EnterHeightsBox is called when the box gets the focus. It parses a refused text again, to bring back an error that was
// closed.
func (s *Session) EnterHeightsBox() {
	s.box.focused = true
	if refused := s.board.RefusedText(); refused != "" && s.board.Notice().Severity != board.Error {
		s.asOneStep(func() { s.read(refused, true) })
	}
}

// TypeHeights applies the box's text as soon as it parses. The typing until the box is left is one undo step.
func (s *Session) TypeHeights(typed string) {
	if s.boxIsReadOnly() {
		return
	}
	if !s.box.typing {
		s.beginInput()
	}
	s.box.typing, s.box.typed = true, typed
	if strings.TrimSpace(typed) == "" {
		s.board.Say(board.Notice{})
		s.board.SetRefusedText("")
	} else {
		s.read(typed, true)
	}
	s.refresh()
}

// SplitTyping ends the undo step of the typing so far, so that Undo takes back a cut or a paste by itself.
func (s *Session) SplitTyping() { s.board.Commit() }

// LeaveHeightsBox is called when the box loses the focus.
func (s *Session) LeaveHeightsBox() {
	s.box.focused = false
	if s.box.typing {
		s.finishInput()
	}
}

func (s *Session) boxIsReadOnly() bool { return s.board.OnStandIn() || s.behind != nil }

// cancelHeightsBox is Escape in the box. It takes back the typing, or else discards an older refused text. Undo brings
// back either.
func (s *Session) cancelHeightsBox() (hadText bool) {
	switch {
	case s.box.typing:
		s.box.typing = false
		s.board.Revert()
	case s.box.focused && s.board.RefusedText() != "":
		s.Do(DiscardText{})
	default:
		return false
	}
	return true
}

// HeightsView is what the heights box shows.
type HeightsView struct {
	Text, Placeholder         string
	Typing, Refused, ReadOnly bool
	ErrorAt                   input.Position
}

func (s *Session) heightsView(wording text.Wording) HeightsView {
	heights, refused := s.board.Row().Heights(), s.board.RefusedText()
	view := HeightsView{Placeholder: wording.Say(text.TypeHeights), Typing: s.box.typing, ReadOnly: s.boxIsReadOnly(), Refused: refused != "", ErrorAt: s.board.Notice().Place}
	long := len(heights) > mirroredColumns
	if long {
		view.Placeholder = wording.Say(text.HeightsSummary, text.Number(len(heights)), input.AsList(heights[:4]))
	}
	switch {
	case s.box.typing:
		view.Text = s.box.typed
	case view.Refused:
		view.Text = refused
	case !long:
		view.Text = input.AsList(heights)
	case !s.box.focused: // With the focus the box is empty, ready for typing, and the summary is only its placeholder.
		view.Text = view.Placeholder
	}
	return view
}
