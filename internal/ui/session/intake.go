package session

import (
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// intake is the notice of how a text was read, and what it is about.
type intake struct {
	about  skyline.Fingerprint
	file   *board.File
	unread string
	notice notice
}

// notice is worded late, so that it follows a change of story or language.
type notice struct {
	words   func(text.Wording) string
	point   *text.Phrase // an example's, which may give the answer away
	isError bool
	line    int // of the text, where the error is

	warns bool

	offer  *text.Phrase // names the action, if there is one
	action mode.Action
	other  Text   // for ReadOtherWay
	link   string // or else a fragment for it to open
}

var offers = map[input.Reading]*text.Phrase{
	input.Judge:     &text.ReadAsJudge,
	input.List:      &text.ReadAsList,
	input.Counted:   &text.ReadAsCounted,
	input.Uncounted: &text.ReadAsUncounted,
	input.Pair:      &text.ReadAsPair,
}

// offerReading offers to read a text in another way, if there is one.
func (n *notice) offerReading(t Text, as input.Reading) {
	t.As = as
	n.offer, n.action, n.other = offers[as], ReadOtherWay.Action(), t
}

// offerSigned offers a story that takes negative heights, for a text or a link.
func (n *notice) offerSigned(t Text, link string) {
	t.Signed = true
	n.offer, n.action, n.other, n.link = &text.OpenInGround, ReadOtherWay.Action(), t, link
}

func (in *intake) say(b *board.Board, n notice) {
	*in = intake{b.Fingerprint(), b.Setting().File, b.Setting().Unread, n}
}

func (s *Session) refuse(reason func(text.Wording) string) {
	outcome := text.ChartKept
	if s.box.typing() { // earlier keystrokes may have changed it
		outcome = text.LastValidKept
	}
	s.intake.say(s.own, notice{words: followedBy(reason, outcome), isError: true})
}

func followedBy(reason func(text.Wording) string, outcome text.Phrase) func(text.Wording) string {
	return func(wording text.Wording) string { return wording.Join(reason(wording), wording.Say(outcome)) }
}

// holds is true until the heights or the refused text change. How a file was read holds for all its cases.
func (in *intake) holds(b *board.Board) bool {
	setting := b.Setting()
	sameFile := setting.File != nil && setting.File == in.file && !in.notice.urgent()
	return in.unread == setting.Unread && (in.about == b.Fingerprint() || sameFile)
}

func (n notice) urgent() bool { return n.isError || n.warns }

func (in *intake) follow(b *board.Board) {
	if !in.holds(b) {
		in.say(b, notice{})
	}
}

// take loads a text. Typing one case over another is an edit, and keeps the file's other cases.
func (s *Session) take(r Reading) {
	b, result := s.own, r.result
	if r.err != nil {
		s.refuse(r.err.In)
		s.intake.notice.line = int(r.err.Line)
		s.intake.notice.offerReading(r.text, r.err.Other)
		if r.err.Negative() {
			s.intake.notice.offerSigned(r.text, "")
		}
		return
	}
	first, setting := result.Cases[0], board.Setting{Story: s.readingStory()}
	count := text.ReadHeights.With(text.Number(len(first.Heights)))
	if len(result.Cases) > 1 {
		count = text.ReadCases.With(text.Number(len(result.Cases)))
	}
	if len(result.Cases) > 1 || first.HasExpected {
		setting.File = board.NewFile(result.Cases)
	} else if s.box.typing() {
		setting = s.box.settingFor(first.Heights)
	}
	if !setting.Story.Signed && (result.Paired || r.text.Signed) {
		setting.Story = story.ForSigned
	}
	b.SetUnread("")
	if s.box.typing() && setting == b.Setting() {
		b.Rewrite(first.Heights)
	} else {
		b.Load(first.Heights, setting)
	}
	notes := append([]text.Message{count}, result.Notes...)
	s.intake.say(b, notice{words: func(wording text.Wording) string { return wording.Paragraph(notes...) }})
	s.intake.notice.offerReading(r.text, result.Other)
	s.links.fallback = 0
	if result.Printed != nil {
		s.modes.Do(b, mode.ReportRun.By(*result.Printed))
	}
}

func (n notice) offersText() bool { return n.offer != nil && n.other.Open != nil }
