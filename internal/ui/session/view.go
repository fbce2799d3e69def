package session

import (
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// View is all that the page shows. Its scene's row is the board's, and holds until the next input.
type View struct {
	mode.Content
	Wording text.Wording
	Story   *story.Story
	Heading Heading
	Fields  map[mode.FieldID]mode.FieldView
	Heights HeightsView
	Notice  Notice
	Cases   Cases
	Share   ShareView

	Embed, Present bool
	Theme          link.Theme
	Popup          string
	NarrowFigures  bool
	Withheld       string // why nothing may be passed on, if so
	Dragging       bool
	TypingHeight   bool // or its complaint stands
}

// Heading is the question, and a line under it.
type Heading struct {
	Question, Line string
	Warns          bool
}

// Notice says how input was read, or what is wrong with it.
type Notice struct {
	Text    string
	IsError bool
	Warns   bool   // of something that must not be missed, even in an embed
	Offer   string // names the action, if there is one
	Action  mode.Action
	Limits  string

	Remark   string // on the answer: an example's point, or how a sample's output compares
	Mismatch bool
}

// Cases is the picker of a file's cases.
type Cases struct {
	Current, Count int // from 1
	Edited         bool
}

// View only reads.
func (s *Session) View() View {
	b, wording, setting := s.board(), s.wording(), s.own.Setting()
	v := View{
		Content: s.modes.Content(b, wording), Wording: wording, Story: setting.Story,
		Heading: Heading{Question: wording.Say(wording.Story.Question), Line: wording.Say(wording.Story.Rule)},
		Fields:  map[mode.FieldID]mode.FieldView{},
		Heights: s.heightsView(wording),
		Cases:   Cases{setting.Case + 1, setting.File.Len(), s.own.CaseEdited()},
		Share:   s.shareView(wording),

		Embed: s.page.embed, Present: s.page.present, Theme: s.page.theme, Popup: s.page.popup, NarrowFigures: s.page.narrowFigures,
		Dragging: s.gesture.dragging,
	}
	for _, f := range s.fields() {
		v.Fields[f.ID] = s.form.Show(f, wording)
	}
	_, typing := s.form.Typing(mode.HeightField)
	v.TypingHeight = typing || v.Fields[mode.HeightField].Error != ""
	if doubt, found := s.links.doubt(s.own); found {
		v.Heading.Line, v.Heading.Warns, v.Withheld = wording.Say(doubt.line), true, wording.Say(doubt.refusal)
	} else if b != s.own {
		v.Heading.Line = wording.Say(text.Borrowed)
	}
	v.Notice = s.notice(&v)
	// A link that hides the answer is never shown beside it, even once it is found.
	if s.modes.Secret(b) || s.modes.Hidden() && s.sharing() {
		v.redact()
	}
	return v
}

func (s *Session) notice(v *View) (n Notice) {
	wording, row, setting := v.Wording, s.own.Row(), s.own.Setting()
	if said := s.intake.notice; s.intake.holds(s.own) {
		if n.IsError, n.Warns = said.isError, said.warns; said.words != nil {
			n.Text = said.words(wording)
		}
		if said.point != nil {
			n.Remark = wording.Say(*said.point)
		}
		if said.offer != nil {
			n.Offer, n.Action = wording.Say(*said.offer), said.action
		}
	}
	if v.Withheld != "" && n.Offer == "" {
		n.Offer, n.Action = wording.Say(text.KeepHeights), KeepHeights.Action()
	}
	if setting.Unread != "" && !n.IsError && n.Offer == "" {
		n.Text, n.Offer, n.Action = wording.Join(n.Text, wording.Say(text.TextNotShown)), wording.Say(text.DiscardText), DiscardText.Action()
	}
	if setting.File != nil && setting.File.Cases[setting.Case].HasExpected && !v.Cases.Edited && !n.IsError {
		expected := setting.File.Cases[setting.Case].Expected
		n.Remark, n.Mismatch = wording.Say(text.SampleMatches, text.Number(expected)), expected != row.Answer()
		if n.Mismatch {
			n.Remark = wording.Join(wording.Say(text.SampleDiffers, text.Number(expected), text.Number(row.Answer())), setting.Sisters.Suggest(wording))
		}
	}
	if differing, found := setting.File.Differing(); found && differing != setting.Case && !n.IsError {
		n.Remark, n.Mismatch = wording.Join(n.Remark, wording.Say(text.OtherDiffers, text.Column(differing))), true
	}
	if contest := setting.Story.Limits; row.Len() > contest.Columns || row.Whole().Size() > contest.Height {
		n.Limits = wording.Say(text.BeyondLimits, text.Number(contest.Columns), text.Number(contest.Height))
	}
	return n
}
