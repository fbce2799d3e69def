package session

import (
	"strings"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// mirroredColumns is the most columns that the heights box spells out.
const mirroredColumns = 1000

// heightsBox is the typing in the heights box. A text that is refused stays in the document, as Details.Refused.
type heightsBox struct {
	focused bool

	// These are set from the first keystroke until the typing ends.
	typed     string
	before    *board.Details
	beforeRow skyline.Fingerprint
}

func (h *heightsBox) typing() bool { return h.before != nil }

func (h *heightsBox) endTyping() { *h = heightsBox{focused: h.focused} }

// beforeTyping returns the details and the heights as they were before any typing that is under way.
func (s *Session) beforeTyping() (board.Details, skyline.Fingerprint) {
	if s.box.typing() {
		return *s.box.before, s.box.beforeRow
	}
	return s.work.board.Details(), s.work.board.Fingerprint()
}

// refusedTextOnScreen returns the refused text for the heights box, or "" if it was typed over another case.
func refusedTextOnScreen(b *board.Board) string {
	if details := b.Details(); details.Refused.BelongsTo(details.Case) {
		return details.Refused.Text
	}
	return ""
}

// EnterHeightsBox is called when the box gets the focus. It parses a refused text again, to bring back an error that was closed.
func (s *Session) EnterHeightsBox() {
	s.box.focused = true
	if refused := refusedTextOnScreen(s.board()); refused != "" && s.board().Notice().Severity != board.Error {
		s.asOneStep(func() { s.read(refused, s.work.board.Details().Refused.Typed) })
	}
}

// TypeHeights applies the box's text as soon as it parses. All the typing until the box is left is one undo step.
func (s *Session) TypeHeights(typed string) {
	if s.onStandIn() { // The box is read-only there.
		return
	}
	if !s.box.typing() {
		s.finishInput()
		s.box.before, s.box.beforeRow = new(s.work.board.Details()), s.work.board.Fingerprint()
	}
	s.box.typed = typed
	if strings.TrimSpace(typed) != "" {
		s.read(typed, true)
	} else if s.work.board.Say(board.Notice{}); refusedTextOnScreen(s.work.board) != "" {
		s.work.board.SetRefusedText(board.RefusedText{})
	}
	s.refresh()
}

// LeaveHeightsBox is called when the box loses the focus.
func (s *Session) LeaveHeightsBox() {
	s.box.focused = false
	if s.box.typing() {
		s.finishInput()
	}
}

// cancelHeightsBox is Escape in the box. It takes back the typing, or else discards an older refused text. Undo brings back either.
func (s *Session) cancelHeightsBox() (hadText bool) {
	switch {
	case s.box.typing():
		s.box.endTyping()
		s.work.board.Revert()
	case s.box.focused && refusedTextOnScreen(s.board()) != "":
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
	heights, refused := s.board().Row().Heights(), refusedTextOnScreen(s.board())
	view := HeightsView{Placeholder: wording.Say(text.TypeHeights), Typing: s.box.typing(), ReadOnly: s.onStandIn(), Refused: refused != "", ErrorAt: s.board().Notice().Place}
	long := len(heights) > mirroredColumns
	if long {
		view.Placeholder = wording.Say(text.HeightsSummary, text.Number(len(heights)), input.AsList(heights[:4]))
	}
	switch {
	case s.box.typing():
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
