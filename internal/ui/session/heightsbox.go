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

// HeightsBox is the typing in the heights box. A text that is refused stays in the document, as Setting.Unread.
type HeightsBox struct {
	session *Session
	focused bool

	// While it is typed in:
	typed     string
	restore   func()
	before    board.Setting
	beforeRow skyline.Fingerprint
}

func (h *HeightsBox) typing() bool { return h.restore != nil }

func (h *HeightsBox) endTyping() { *h = HeightsBox{session: h.session, focused: h.focused} }

// settingFor is the document around one typed row.
func (h *HeightsBox) settingFor(heights []int64) board.Setting {
	setting := h.before
	setting.Unread = ""
	if skyline.FingerprintOf(heights) != h.beforeRow {
		setting.FromChangedLink = false
	}
	return setting
}

// Enter is the box getting the focus. A refused text is then told again what is wrong with it.
func (h *HeightsBox) Enter() {
	s := h.session
	h.focused = true
	if unread := s.own.Setting().Unread; unread != "" && !s.notices.current.isError {
		s.asOneStep(func() { s.Loader.read(unread) })
	}
}

// Type applies the heights box as soon as its text parses. One visit to the box is one undo step.
func (h *HeightsBox) Type(typed string) {
	s := h.session
	if !h.typing() {
		s.settle()
		h.restore, h.before, h.beforeRow = s.own.Checkpoint(), s.own.Setting(), s.own.Fingerprint()
	}
	h.typed = typed
	if strings.TrimSpace(typed) == "" {
		s.own.SetUnread("")
		s.notices.clear()
	} else {
		s.Loader.read(typed)
		h.keepIfRefused(typed)
	}
	s.follow()
}

// keepIfRefused goes after the reading of a text.
func (h *HeightsBox) keepIfRefused(content string) {
	s := h.session
	if said := s.notices.current; said.isError && strings.TrimSpace(content) != "" {
		s.own.SetUnread(content)
		s.notices.say(said)
	}
}

// Leave ends a visit to the heights box.
func (h *HeightsBox) Leave() {
	s := h.session
	h.focused = false
	if h.typing() {
		s.settle()
	}
}

// cancel is Escape in the box. It takes back the typing, or else a refused text from before.
func (h *HeightsBox) cancel() (hadText bool) {
	s := h.session
	switch {
	case h.typing():
		h.restore()
		h.endTyping()
		s.notices.clear()
	case h.focused && s.own.Setting().Unread != "":
		s.Do(DiscardText{})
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

func (h *HeightsBox) view(wording text.Wording) HeightsView {
	s := h.session
	heights, unread := s.board().Row().Heights(), s.own.Setting().Unread
	view := HeightsView{Placeholder: wording.Say(text.TypeHeights), Typing: h.typing(), Refused: unread != "", ErrorLine: s.notices.current.line}
	long := len(heights) > mirroredColumns
	if long {
		view.Placeholder = wording.Say(text.HeightsSummary, text.Number(len(heights)), input.AsList(heights[:4]))
	}
	switch {
	case h.typing():
		view.Text = h.typed
	case view.Refused:
		view.Text = unread
	case !long:
		view.Text = input.AsList(heights)
	case !h.focused: // with the focus, the summary makes way for whatever is typed or pasted
		view.Text = view.Placeholder
	}
	return view
}
