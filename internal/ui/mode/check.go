package mode

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// PrintedField is what the learner's program printed.
const PrintedField FieldID = "my-answer"

// mostAnswers are remembered, so that the list stays short.
const mostAnswers = 8

// Check gathers what a learner's program printed for one row after another, and narrows down the mistakes that fit.
type Check struct {
	Editing
	Answers []Answer `json:"Answers"` // the oldest first
}

// Answer is what was typed for one row.
type Answer struct {
	About   skyline.Fingerprint `json:"About"`
	Heights string              `json:"Heights"` // the first few
	Typed   string              `json:"Typed"`
	Run     *judge.Run          `json:"Run"` // nil unless it is a number
}

func (c *Check) answerFor(row skyline.Fingerprint) Answer {
	if index := slices.IndexFunc(c.Answers, func(a Answer) bool { return a.About == row }); index >= 0 {
		return c.Answers[index]
	}
	return Answer{}
}

func (c *Check) runs() (runs []judge.Run) {
	for _, answer := range c.Answers {
		if answer.Run != nil {
			runs = append(runs, *answer.Run)
		}
	}
	return runs
}

// take keeps any text, since what is wrong with it is part of the diagnosis.
func (c *Check) take(b *board.Board, typed string) {
	heights := b.Row().Heights()
	answer := Answer{About: b.Fingerprint(), Heights: text.Excerpt(input.AsList(heights[:min(len(heights), 16)])), Typed: typed}
	printed, err := input.Printed(typed)
	if errors.Is(err, strconv.ErrRange) { // an unsigned total can be that wrong
		printed, err = math.MaxInt64, nil
	}
	if err == nil {
		answer.Run = new(judge.Observe(heights, printed))
	}
	// A new slice, so that no snapshot is written into.
	c.Answers = slices.DeleteFunc(slices.Clone(c.Answers), func(a Answer) bool { return a.About == answer.About || a.Run == nil })
	if strings.TrimSpace(typed) != "" {
		c.Answers = append(c.Answers[max(0, len(c.Answers)+1-mostAnswers):], answer)
	}
}

// nextTest is the first short test that has no answer and could add to what is known.
// A program with some other fault is spared the overflow, which would only blur the picture.
func (c *Check) nextTest(story *story.Story) (index int, found bool) {
	runs := c.runs()
	mayOverflow := judge.AllRight(runs) || slices.ContainsFunc(judge.Suspects(story, runs), judge.Mistake.Overflows)
	index = slices.IndexFunc(judge.ShortTests(story), func(test judge.Test) bool {
		return c.answerFor(skyline.FingerprintOf(test.Heights)).Run == nil && (mayOverflow || !test.Overflows())
	})
	return index, index >= 0
}

// NextTest loads the next short input.
type NextTest struct{}

func (NextTest) apply(s *Set, b *board.Board) {
	index, found := s.Check.nextTest(b.Story())
	if found && s.active() == &s.Check {
		b.Load(judge.ShortTests(b.Story())[index].Heights, board.Setting{Story: b.Story()})
	}
}

// LoadTiny loads the input that exposes a mistake.
type LoadTiny struct{ Mistake string }

func (a LoadTiny) apply(s *Set, b *board.Board) {
	mistake, _ := judge.MistakeByID(b.Story(), a.Mistake)
	if mistake.Tiny != nil && s.active() == &s.Check {
		b.Load(mistake.Tiny, board.Setting{Story: b.Story()})
	}
}

// ReportRun opens Check on the number that a judge says was printed.
type ReportRun struct{ Printed int64 }

func (a ReportRun) apply(s *Set, b *board.Board) {
	if s.bringUp(link.Check, b) {
		s.Check.Answers = nil
		s.Check.take(b.Own(), text.Plain(a.Printed))
	}
}

// StartOver forgets the numbers so far.
type StartOver struct{}

func (StartOver) apply(s *Set, _ *board.Board) {
	if s.active() == &s.Check {
		s.Check.Answers = nil
	}
}

func (c *Check) fields(b *board.Board) []Field {
	take := func(typed string) *text.Message {
		c.take(b, typed)
		return nil
	}
	return append(c.Editing.fields(b), Field{ID: PrintedField, Value: c.answerFor(b.Fingerprint()).Typed, Take: take, MayBeBlank: true})
}
