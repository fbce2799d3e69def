package session

import (
	"strings"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/source"
)

// This file puts pasted, dropped and opened texts on the chart.

// InStory returns the text, set to allow negative heights if the current story does.
func (s *Session) InStory(t source.Text) source.Text {
	t.Signed = t.Signed || s.readingStory().Signed
	return t
}

// readingStory is the one to parse a text in. It ignores any story that earlier keystrokes in the heights box switched to.
func (s *Session) readingStory() *story.Story {
	details, _ := s.beforeTyping()
	return details.Story
}

// Load shows a text that has been parsed, or why it was refused.
func (s *Session) Load(parsed source.Parsed) {
	s.asOneStep(func() {
		s.leaveStandIn()
		s.showParsed(parsed)
	})
}

// Refuse reports input that could not even be parsed, such as a file that is too large.
func (s *Session) Refuse(reason func(text.Wording) string) {
	s.asOneStep(func() { s.board().Say(s.refusal(reason)) })
}

// Paste takes a text that was pasted outside the number fields. One number goes to the field that is asking for one.
// Anything else is loaded, or opened if it is a link. A refused text waits in the heights box to be mended.
func (s *Session) Paste(pasted string) {
	s.finishInput()
	id, asking := s.modes().PasteField(s.board())
	_, isLink := source.LinkIn(pasted)
	forField := isOneNumber(pasted, s.board().Story()) && (s.onStandIn() || !s.box.focused)
	// On a short input the learner has just been asked for their program's output, which may be any text.
	isOutput := s.inDetour(shortInput) && id == mode.OutputField && !isLink && !s.box.focused
	switch {
	case forField && asking || isOutput:
		s.TypeInField(id, strings.Join(strings.Fields(pasted), " "))
		s.LeaveField(id)
	case s.inDetour(guidedLesson) && !isLink:
		s.Refuse(text.NoPasteInLesson.With().In)
	case forField && s.onStandIn():
		s.Refuse(text.NumberNotPasted.With().In)
	default:
		s.asOneStep(func() {
			s.leaveStandIn()
			s.read(pasted, false)
		})
	}
}

// isOneNumber accepts a height in any spelling, and also what only a wrong program would print, such as a 20-digit number.
func isOneNumber(pasted string, inStory *story.Story) bool {
	_, notHeight := input.Height(pasted, inStory.Signed)
	digits := strings.TrimPrefix(strings.TrimSpace(pasted), "-")
	return notHeight == nil || digits != "" && strings.Trim(digits, "0123456789") == ""
}

// read loads a text or a link, and keeps a short one for the heights box if it is refused.
func (s *Session) read(content string, typed bool) {
	workBoard := s.work.board
	if fragment, found := source.LinkIn(content); found {
		s.openPasted(fragment, nil)
	} else {
		t := s.InStory(source.Of(content))
		t.Typed = typed
		s.showParsed(t.Parse())
	}
	if workBoard.Notice().Severity == board.Error && strings.TrimSpace(content) != "" && (typed || len(content) < source.Long) {
		workBoard.SetRefusedText(board.RefusedText{Text: content, Case: workBoard.Details().Case, Typed: typed})
	}
}

func (s *Session) refusal(reason func(text.Wording) string) board.Notice {
	if s.box.typing() { // Earlier keystrokes may have changed the chart.
		return errorNotice(s.work.board, reason, text.LastValidKept)
	}
	return errorNotice(s.work.board, reason, text.ChartKept)
}

func (s *Session) showParsed(parsed source.Parsed) {
	if err := parsed.Err; err != nil {
		notice := s.refusal(err.In)
		notice.Place, notice.Offer = err.Position, offerOf(parsed.Text, err.Other)
		if err.Negative() {
			parsed.Text.Signed = true
			notice.Offer = board.Offer{Reread: &parsed.Text}
		}
		s.work.board.Say(notice)
		return
	}
	heights, details := parsed.Result.Cases[0].Heights, s.detailsFor(parsed)
	s.work.board.SetRefusedText(details.Refused)
	if s.box.typing() && details == s.work.board.Details() {
		s.work.board.Rewrite(heights)
	} else {
		s.work.board.Load(heights, details)
	}
	s.work.board.Say(readNotice(s.work.board, parsed))
	if printed := parsed.Result.ProgramOutput; printed != nil {
		s.modes().Do(s.board(), mode.ReportRun{Printed: *printed})
	}
}

// detailsFor returns the details that go with a text's first case. Typing one case over another counts as an edit, so
// the file's other cases are kept. So is a link's warning, as long as the heights are the same.
func (s *Session) detailsFor(parsed source.Parsed) board.Details {
	cases, details := parsed.Result.Cases, board.Details{Story: s.readingStory()}
	if len(cases) > 1 || cases[0].HasExpected {
		details.File = board.NewFile(cases)
	} else if parsed.Text.Typed {
		var row skyline.Fingerprint
		details, row = s.beforeTyping()
		details.FromChangedLink = details.FromChangedLink && row == skyline.FingerprintOf(cases[0].Heights)
		if details.Refused.BelongsTo(details.Case) {
			details.Refused = board.RefusedText{}
		}
	}
	if !details.Story.Signed && (parsed.Result.Paired || parsed.Text.Signed) {
		details.Story = story.ForSigned
	}
	return details
}

func readNotice(b *board.Board, parsed source.Parsed) board.Notice {
	cases := parsed.Result.Cases
	count := text.ReadHeights.With(text.Number(len(cases[0].Heights)))
	if len(cases) > 1 {
		count = text.ReadCases.With(text.Number(len(cases)))
	}
	notes := append([]text.Message{count}, parsed.Result.Notes...)
	return board.Notice{
		Words:    text.Translate(b.Story().Words, func(wording text.Wording) string { return wording.Paragraph(notes...) }),
		AllCases: len(cases) > 1,
		Offer:    offerOf(parsed.Text, parsed.Result.Other),
	}
}

// replaceHeights loads one row of heights, with no notice.
func (s *Session) replaceHeights(heights []int64, inStory *story.Story) {
	s.leaveStandIn()
	s.work.board.Load(heights, board.Details{Story: inStory})
	s.work.board.Say(board.Notice{})
}
