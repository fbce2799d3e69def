package session

import (
	"strings"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/source"
)

// Paste takes a text that was pasted outside any field. In Check my answer it is the program's output, unless it is a
// link or a judge's report. Elsewhere one number goes to the field that is asking for one, and the rest is heights.
func (s *Session) Paste(pasted string) Output {
	s.finishInput()
	field, asking := s.modes.PasteField(s.board)
	_, isLink := source.LinkIn(pasted)
	switch isNumber := len(pasted) < source.Long && isOneNumber(pasted); {
	case isLink:
		return s.loadPasted(pasted, s.board.InSet())
	case strings.TrimSpace(pasted) == "":
	case field == mode.OutputField:
		t := s.InStory(source.Of(pasted))
		t.Output = asOneLine(pasted)
		return s.loadOrLeaveToBrowser(t)
	case isNumber && asking:
		s.pasteInField(field, asOneLine(pasted))
	case s.inLesson():
		s.Refuse(text.NoPasteInLesson.With().In)
	case isNumber && (s.board.State().Hidden || s.board.InSet() || s.board.OnStandIn() || s.presenting()):
		s.Refuse(text.NumberNotPasted.With().In) // It was meant as a guess, and must not replace the puzzle.
	default:
		return s.loadPasted(pasted, s.board.InSet())
	}
	return Output{}
}

// PasteHeights takes a text that was pasted in the heights box. One line there is as good as typed.
func (s *Session) PasteHeights(pasted string) Output {
	return s.loadPasted(pasted, s.board.InSet() || !strings.Contains(strings.TrimSpace(pasted), "\n"))
}

// loadPasted loads a text, or opens it if it is a link. A refused text waits in the heights box to be mended. With
// keepCases, a single row replaces only the case on screen.
func (s *Session) loadPasted(pasted string, keepCases bool) Output {
	if _, isLink := source.LinkIn(pasted); !isLink && len(pasted) >= source.Long {
		return s.loadOrLeaveToBrowser(source.Of(pasted))
	}
	s.asOneStep(func() {
		s.showOwnHeights()
		s.read(pasted, keepCases)
	})
	return Output{}
}

// loadOrLeaveToBrowser loads a short text at once. A long one is for the browser to parse while the page keeps running.
func (s *Session) loadOrLeaveToBrowser(t source.Text) Output {
	if t.Size >= source.Long {
		return Output{Kind: LongRead, Text: t}
	}
	s.Load(t.Parse())
	return Output{}
}

func (s *Session) pasteInField(id mode.FieldID, pasted string) {
	s.TypeInField(id, pasted)
	s.SubmitField(id)
}

// isOneNumber accepts a height in any spelling, and also a number that is too large to be one.
func isOneNumber(pasted string) bool {
	_, notHeight := input.Height(pasted, true)
	digits := strings.TrimSpace(pasted)
	return notHeight == nil || digits != "" && strings.Trim(digits, "0123456789") == ""
}

// asOneLine returns as much of a text as a field needs to show.
func asOneLine(pasted string) string {
	const mostBytes = 200
	pasted = strings.TrimSpace(pasted)
	if len(pasted) > mostBytes {
		pasted = strings.ToValidUTF8(pasted[:mostBytes], "") + "…"
	}
	return strings.Join(strings.Fields(pasted), " ")
}
