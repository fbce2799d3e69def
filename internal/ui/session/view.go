package session

import (
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// View is all that the page shows. Its scene shares the board's row, so it is valid only until the next input.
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

	StandIn                    bool   // the heights are a small example or a short input, and not the visitor's own
	NextPuzzle                 string // labels the button that leads on from a solved puzzle
	SetName                    string // empty outside a homework set
	Embed, Present             bool
	Theme                      link.Theme
	Popup                      string
	NarrowFigures, FigureSheet bool
	Withheld                   string // why nothing may be shared or saved, if so
	Dragging                   bool
	TypingHeight               bool // the height field is being typed in, or holds a refused text
}

// Heading is the question, and a line under it.
type Heading struct {
	Source         string // names the problem, or the puzzle of a set
	Progress       string // empty outside a set
	Question, Line string
	Warns          bool
}

// Cases is the picker of a file's cases.
type Cases struct {
	Current, Count int // from 1
	Edited         bool
}

// View returns what the page shows now. It does not change the session.
func (s *Session) View() View {
	b, wording, details := s.board, s.wording(), s.board.Details()
	warning, hasWarning := linkWarningOf(b)
	_, typingHeight := s.form.Typing(mode.HeightField)
	v := View{
		Content: s.modes.Content(b, wording), Wording: wording, Story: details.Story,
		Heading: Heading{Source: wording.Say(wording.Story.Source), Question: wording.Say(wording.Story.Question), Line: wording.Say(wording.Story.Rule)},
		Fields:  s.fieldViews(wording),
		Heights: s.heightsView(wording),
		Notice:  noticeOf(b, wording),
		Cases:   Cases{Current: details.Case + 1, Count: details.File.Len(), Edited: b.CaseEdited()},
		Share:   s.shareView(wording),

		StandIn: b.OnStandIn(), NextPuzzle: wording.Say(text.NextPuzzle),
		Embed: s.board.Embedded, Present: s.presenting(), Theme: s.page.theme,
		Popup: s.page.popup, NarrowFigures: s.page.narrowFigures, FigureSheet: s.page.figureSheet,
		Dragging:     s.Dragging(),
		TypingHeight: typingHeight || s.form.Refuses(mode.HeightField),
	}
	v.showHomework(b)
	if v.Slide != nil && v.Slide.Submit {
		own := s.work()
		v.Slide.CanCheck = own.modes.ChecksLessonsProblem(own.board.WithoutStandIn())
	}
	if hasWarning {
		v.Heading.Line, v.Heading.Warns = wording.Say(warning.line), true
		v.Withheld = wording.Say(warning.refusal)
		if v.Embed || v.Present { // In these layouts the line about an edit would cover the warning.
			v.Edit = ""
		}
	}
	if v.StandIn && v.Tab == link.Try {
		v.Heading.Line = wording.Say(text.SmallExampleLine)
	} else if v.StandIn {
		v.Heading.Line = wording.Say(text.ShortInputLine)
	}
	if s.hidesAnswer(&v.Content) {
		v.HideAnswer()
		v.Notice.Remark, v.Notice.Mismatch = "", false
	}
	return v
}

// UpdateChart brings only a view's scene and headline up to date, which is all that a step of a drag shows.
func (s *Session) UpdateChart(v *View) {
	content := s.modes.ChartContent(s.board, s.wording())
	if s.hidesAnswer(&content) {
		content.HideAnswer()
	}
	v.Scene, v.Headline = content.Scene, content.Headline
}

// hidesAnswer is also true of a solved puzzle while Share shows a link to it.
func (s *Session) hidesAnswer(content *mode.Content) bool {
	return s.modes.Secret(s.board) || content.Puzzle != nil && s.showsLink()
}
