package session

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/risers/risers/internal/examples"
	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/text"
)

// mirroredColumns is the most columns that the text area spells out.
const mirroredColumns = 1000

// Source opens a text from its start, as often as it is read.
type Source func() io.Reader

// loaded is what remains of the last text besides the heights.
type loaded struct {
	cases   []input.Case // only if there are several, or one with its output
	current int
	typed   *string // the text area's own text, until the heights change by another route
}

func (s *Session) replace(by source, heights []int64) {
	revision := s.editor.Row().Fingerprint()
	s.edit(by, 0, len(s.Heights()), heights...)
	s.notice, s.loaded, s.linkFailed = Notice{}, loaded{}, false
	// A keystroke that changes no height, such as a space, disturbs nothing.
	if by != heightsText || s.editor.Row().Fingerprint() != revision {
		s.forgetLessons()
		s.startOver()
	}
}

// Load reads a file or a paste.
func (s *Session) Load(from Source) { s.read(once, from, input.Likeliest) }

var pastedLink = regexp.MustCompile(`^\s*(?:\S+://[^\s#]*)?#((?:[a-z]+=[^\s&]*&)*[vhz]=)`)

// Paste loads a text, or opens it if it is a link to a chart.
func (s *Session) Paste(pasted string) { s.readText(once, pasted) }

func (s *Session) readText(by source, content string) {
	if match := pastedLink.FindStringSubmatchIndex(content[:min(len(content), 2000)]); match != nil {
		// It is not the address, so it has no say in embedding, and its failure is only bad input.
		embed, failed := s.embed, s.linkFailed
		err := s.openLink(by, strings.TrimSpace(content[match[2]:]), nil)
		s.embed, s.linkFailed = embed, failed && err != nil
		return
	}
	s.read(by, func() io.Reader { return strings.NewReader(content) }, input.Likeliest)
}

// TypeHeights applies the text area as soon as its text parses.
func (s *Session) TypeHeights(typed string) {
	if strings.TrimSpace(typed) == "" {
		s.notice = Notice{words: words(text.TypeHeights.With())}
	} else {
		s.readText(heightsText, typed)
	}
	if s.notice.Error || len(s.Heights()) <= mirroredColumns {
		s.loaded.typed = &typed
	}
}

// LeaveHeights ends a visit to the text area. If it was left blank, it mirrors the chart again.
func (s *Session) LeaveHeights() {
	s.EndEdit()
	if typed := s.loaded.typed; typed != nil && strings.TrimSpace(*typed) == "" {
		s.loaded.typed, s.notice = nil, Notice{}
	}
}

// ReplacesMirror reports whether a paste is a whole input, which would be
// misread if it were run together with the text area's mirror of the chart.
func (s *Session) ReplacesMirror(pasted string) bool {
	return s.loaded.typed == nil && (strings.ContainsAny(strings.TrimSpace(pasted), "\r\n[{") || pastedLink.MatchString(pasted))
}

// HeightsText is what the text area shows. A summary cannot be edited.
func (s *Session) HeightsText() (shown string, summary bool) {
	heights := s.Heights()
	if s.loaded.typed != nil {
		return *s.loaded.typed, false
	}
	if len(heights) <= mirroredColumns {
		return input.AsList(heights), false
	}
	return s.Say(text.HeightsSummary, text.Number(len(heights)), input.AsList(heights[:4])), true
}

func (s *Session) read(by source, from Source, as input.Reading) {
	result, err := input.Read(from(), as)
	if err != nil {
		s.refuseFrom(by, err.In)
		s.notice.offer(from, err.Other)
		return
	}
	first := result.Cases[0]
	s.replace(by, first.Heights)
	count := text.ReadHeights.With(text.Number(len(first.Heights)))
	if len(result.Cases) > 1 {
		count = text.ReadCases.With(text.Number(len(result.Cases)))
	}
	if len(result.Cases) > 1 || first.HasExpected {
		s.loaded.cases = result.Cases
	}
	s.notice = Notice{words: words(append([]text.Message{count}, result.Notes...)...)}
	s.notice.offer(from, result.Other)
}

// ReadOtherWay takes the reading that the notice offers.
func (s *Session) ReadOtherWay() {
	if notice := s.notice; notice.source != nil {
		s.read(once, notice.source, notice.other)
	}
}

// LoadExample shows an example, in its own story if it has one.
func (s *Session) LoadExample(example examples.Example) {
	s.replace(once, example.Heights())
	if example.Story != nil {
		s.Story = example.Story
	}
	if !s.hidden {
		s.notice = Notice{words: words(example.Point.With())}
	}
}

// Cases returns the picked case, counted from 1, and how many the last text held.
func (s *Session) Cases() (current, count int) { return s.loaded.current + 1, len(s.loaded.cases) }

// PickCase shows a case by its typed number.
func (s *Session) PickCase(typed string) {
	if number, ok := s.readBetween(typed, 1, int64(len(s.loaded.cases))); ok {
		cases, notice := s.loaded.cases, s.notice
		s.replace(once, cases[number-1].Heights)
		s.loaded = loaded{cases: cases, current: int(number - 1)}
		if !notice.Error {
			s.notice = notice
		}
	}
}

// followCase points the picker at the case that an undo or a redo brought back.
func (s *Session) followCase() {
	if s.CaseEdited() {
		if shown := slices.IndexFunc(s.loaded.cases, func(c input.Case) bool { return slices.Equal(c.Heights, s.Heights()) }); shown >= 0 {
			s.loaded.current = shown
		}
	}
}

// CaseEdited reports whether the chart no longer shows the picked case.
func (s *Session) CaseEdited() bool {
	return len(s.loaded.cases) > 0 && !slices.Equal(s.Heights(), s.loaded.cases[s.loaded.current].Heights)
}
