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

// heightsBox is the typing in the heights box. A text that is refused stays in the document, as Setting.Unread.
type heightsBox struct {
	focused bool

	// While it is typed in:
	typed     string
	restore   func()
	before    board.Setting
	beforeRow skyline.Fingerprint
}

func (h *heightsBox) typing() bool { return h.restore != nil }

func (h *heightsBox) endTyping() { *h = heightsBox{focused: h.focused} }

// settingFor is the document around one typed row.
func (h *heightsBox) settingFor(heights []int64) board.Setting {
	setting := h.before
	setting.Unread = ""
	if skyline.FingerprintOf(heights) != h.beforeRow {
		setting.FromChangedLink = false
	}
	return setting
}

// EnterHeights is the box getting the focus. A refused text is then told again what is wrong with it.
func (s *Session) EnterHeights() {
	s.box.focused = true
	if unread := s.own.Setting().Unread; unread != "" && !s.intake.notice.isError {
		s.alone(func() { s.readText(unread) })
	}
}

// TypeHeights applies the heights box as soon as its text parses. One visit to the box is one undo step.
func (s *Session) TypeHeights(typed string) {
	if !s.box.typing() {
		s.settle()
		s.box.restore, s.box.before, s.box.beforeRow = s.own.Checkpoint(), s.own.Setting(), s.own.Fingerprint()
	}
	s.box.typed = typed
	if strings.TrimSpace(typed) == "" {
		s.own.SetUnread("")
		s.intake.say(s.own, notice{})
	} else {
		s.readText(typed)
		s.keepIfRefused(typed)
	}
	s.follow()
}

// keepIfRefused goes after the reading of a text.
func (s *Session) keepIfRefused(content string) {
	if said := s.intake.notice; said.isError && strings.TrimSpace(content) != "" {
		s.own.SetUnread(content)
		s.intake.say(s.own, said)
	}
}

// LeaveHeights ends a visit to the heights box.
func (s *Session) LeaveHeights() {
	s.box.focused = false
	if s.box.typing() {
		s.settle()
	}
}

// cancelHeights is Escape in the box. It takes back the typing, or else a refused text from before.
func (s *Session) cancelHeights() (hadText bool) {
	switch {
	case s.box.typing():
		s.box.restore()
		s.box.endTyping()
		s.intake = intake{}
	case s.box.focused && s.own.Setting().Unread != "":
		s.Do(DiscardText.Action())
	default:
		return false
	}
	return true
}

// HeightsView is what the heights box shows.
type HeightsView struct {
	Text, Placeholder string
	Typing, Refused   bool
	ErrorLine         int // from 1, or 0
}

func (s *Session) heightsView(wording text.Wording) HeightsView {
	heights, unread := s.board().Row().Heights(), s.own.Setting().Unread
	view := HeightsView{Placeholder: wording.Say(text.TypeHeights), Typing: s.box.typing(), Refused: unread != "", ErrorLine: s.intake.notice.line}
	long := len(heights) > mirroredColumns
	if long {
		view.Placeholder = wording.Say(text.HeightsSummary, text.Number(len(heights)), input.AsList(heights[:4]))
	}
	switch {
	case s.box.typing():
		view.Text = s.box.typed
	case view.Refused:
		view.Text = unread
	case !long:
		view.Text = input.AsList(heights)
	case !s.box.focused: // with the focus, the summary makes way for whatever is typed or pasted
		view.Text = view.Placeholder
	}
	return view
}
