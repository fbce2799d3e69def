package session

import (
	"strings"

	"github.com/risers/risers/internal/board"
	"github.com/risers/risers/internal/editor"
	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/mode"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/story"
	"github.com/risers/risers/internal/text"
)

// mirroredColumns is the most columns that the heights box spells out.
const mirroredColumns = 1000

// intake is the heights as text: the box that mirrors them, and the notice of how a text was read.
type intake struct {
	about  skyline.Fingerprint // the heights for which the notice and the draft hold
	file   *editor.File
	notice notice
	draft  *string // the box's own text, while it is typed in or refused

	restore func() // while the box is typed in
	before  editor.Setting
}

// notice is worded late, so that it follows a change of story or language.
type notice struct {
	words   func(text.Voice) string
	point   *text.Phrase // an example's, which may give the answer away
	isError bool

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
	in.about, in.file, in.notice, in.draft = b.Fingerprint(), b.Setting().File, n, nil
}

func (in *intake) refuse(b *board.Board, reason func(text.Voice) string) {
	outcome := text.ChartKept
	if in.restore != nil { // earlier keystrokes may have changed it
		outcome = text.LastValidKept
	}
	in.say(b, notice{words: followedBy(reason, outcome), isError: true})
}

func followedBy(reason func(text.Voice) string, outcome text.Phrase) func(text.Voice) string {
	return func(voice text.Voice) string { return voice.Join(reason(voice), voice.Say(outcome)) }
}

// holds is true until the heights change. How a file was read holds for all its cases.
func (in *intake) holds(b *board.Board) bool {
	file := b.Setting().File
	return in.about == b.Fingerprint() || file != nil && file == in.file && !in.notice.isError && in.draft == nil
}

func (in *intake) follow(b *board.Board) {
	if !in.holds(b) {
		in.say(b, notice{})
	}
}

// take loads a text. Typing one case over another is an edit, and keeps the file's other cases.
func (in *intake) take(b *board.Board, r Reading) (loaded bool) {
	result := r.result
	if r.err != nil {
		in.refuse(b, r.err.In)
		if in.notice.offerReading(r.text, r.err.Other); r.err.Negative() {
			in.notice.offerSigned(r.text, "")
		}
		return false
	}
	first, setting := result.Cases.At(0), editor.Setting{Story: b.Story()}
	count := text.ReadHeights.With(text.Number(len(first.Heights)))
	if result.Cases.Len() > 1 {
		count = text.ReadCases.With(text.Number(result.Cases.Len()))
	}
	if result.Cases.Len() > 1 || first.HasExpected {
		setting.File = editor.NewFile(result.Cases.Slice())
	} else if in.restore != nil {
		setting = in.before
		setting.FromChangedLink = false
	}
	if !setting.Story.Signed && (result.Paired || r.text.Signed) {
		setting.Story = story.ForSigned
	}
	if in.restore != nil && setting == b.Setting() {
		b.Rewrite(first.Heights)
	} else {
		b.Load(first.Heights, setting)
	}
	notes := append([]text.Message{count}, result.Notes...)
	in.say(b, notice{words: func(voice text.Voice) string { return voice.Read(notes...) }})
	in.notice.offerReading(r.text, result.Other)
	return true
}

func (in *intake) enter(b *board.Board) { in.restore, in.before = b.Checkpoint(), b.Setting() }

// leave has the box mirror the chart again, unless its text was refused and is still to be mended.
func (in *intake) leave() {
	if in.restore == nil {
		return
	}
	if in.draft != nil && strings.TrimSpace(*in.draft) == "" {
		in.notice = notice{}
	}
	if in.restore = nil; !in.notice.isError {
		in.draft = nil
	}
}

// cancel puts back the heights from before the typing, and drops the box's own text.
func (in *intake) cancel() (hadText bool) {
	if in.draft == nil {
		return false
	}
	if in.restore != nil {
		in.restore()
	}
	*in = intake{}
	return true
}

// HeightsBox is what the heights box shows.
type HeightsBox struct{ Text, Placeholder string }

func (in *intake) box(own, shown *board.Board, voice text.Voice) HeightsBox {
	heights, box := shown.Row().Heights(), HeightsBox{Placeholder: voice.Say(text.TypeHeights)}
	if len(heights) <= mirroredColumns {
		box.Text = input.AsList(heights)
	} else {
		box.Text = voice.Say(text.HeightsSummary, text.Number(len(heights)), input.AsList(heights[:4]))
		box.Placeholder = box.Text
	}
	if in.draft != nil && in.holds(own) {
		box.Text = *in.draft
	}
	return box
}

func (n notice) offersText() bool { return n.offer != nil && n.other.Open != nil }
