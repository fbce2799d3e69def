package session

import (
	"slices"
	"strings"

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
	Source         string // names the problem, or gives the progress in a set of puzzles
	InSet          bool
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
	b, wording, details := s.board(), s.wording(), s.board().Details()
	warning, hasWarning := linkWarningOf(b)
	_, typingHeight := s.form.Typing(mode.HeightField)
	v := View{
		Content: s.modes().Content(b, wording), Wording: wording, Story: details.Story,
		Heading: Heading{Source: wording.Say(wording.Story.Source), Question: wording.Say(wording.Story.Question), Line: wording.Say(wording.Story.Rule)},
		Fields:  s.fieldViews(wording),
		Heights: s.heightsView(wording),
		Notice:  noticeOf(b, wording),
		Cases:   Cases{details.Case + 1, details.File.Len(), s.board().CaseEdited()},
		Share:   s.shareView(wording),

		Embed: s.page.embed, Present: s.presenting(), Theme: s.page.theme,
		Popup: s.page.popup, NarrowFigures: s.page.narrowFigures, FigureSheet: s.page.figureSheet,
		Dragging:     s.gesture.dragging,
		TypingHeight: typingHeight || s.form.Refuses(mode.HeightField),
	}
	if hasWarning {
		v.Heading.Line, v.Heading.Warns = wording.Say(warning.line), true
		v.Withheld = wording.Say(warning.refusal)
		if v.Embed || v.Present { // In these layouts the line about an edit would cover the warning.
			v.Edit = ""
		}
	}
	v.NextPuzzle = wording.Say(text.NextPuzzle)
	if solved := s.work.modes.PuzzleSet(b); solved != nil {
		v.Heading.Source, v.Heading.InSet = sayProgress(wording, details.Case, solved), true
		if _, found := s.work.modes.NextUnsolved(b); !found {
			v.NextPuzzle = wording.Say(text.NewPuzzle)
		}
	}
	if s.onStandIn() && v.Slide == nil {
		v.markStandIn(standInLines[s.detour.kind])
	}
	// The answer is also hidden while Share shows a link to the puzzle, even if the puzzle is solved.
	if s.modes().Secret(b) || s.modes().Hidden && s.showsLink() && !s.inDetour(guidedLesson) {
		v.HideAnswer()
		v.Notice.Remark, v.Notice.Mismatch = "", false
	}
	return v
}

// markStandIn says that the heights are not the visitor's own, and offers the ways back.
func (v *View) markStandIn(line text.Phrase) {
	v.Heading.Line = v.Wording.Say(line)
	v.StandIn, v.Tools.CanUndo, v.AfterPuzzle, v.NextPuzzle = true, true, false, v.Wording.Say(text.BackToMyHeights)
	if v.Puzzle != nil && v.Puzzle.Reply.Text != "" { // The learner may have meant the guess for their own heights.
		v.Puzzle.Reply.Text = v.Wording.Say(text.OnThisExample, v.Puzzle.Reply.Text)
	}
}

// sayProgress names the puzzle on screen, and lists those of its set that are solved.
func sayProgress(wording text.Wording, current int, solved []bool) string {
	const mostListed = 8
	var numbers []string
	for index := range solved {
		if solved[index] {
			numbers = append(numbers, "✓"+text.Column(index))
		}
	}
	puzzle, count := text.Column(current), text.Plain(len(solved))
	switch {
	case len(numbers) == 0:
		return wording.Say(text.PuzzleOf, puzzle, count)
	case len(numbers) == len(solved):
		return wording.Say(text.AllSolved, puzzle, count)
	case len(numbers) > mostListed:
		return wording.Say(text.ManySolved, puzzle, count, text.Plain(len(numbers)), text.Column(slices.Index(solved, false)))
	}
	return wording.Say(text.SomeSolved, puzzle, count, strings.Join(numbers, " "))
}
