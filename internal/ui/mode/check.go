package mode

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// What Check can do.
const (
	NextTest  Verb = "next-test"
	LoadTiny  Verb = "load-tiny"  // the input that exposes a mistake
	ReportRun Verb = "report-run" // the number that a judge says was printed
	StartOver Verb = "start-over"

	PrintedField FieldID = "my-answer"
)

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

func (c *Check) Do(b *board.Board, action Action) {
	switch action.Verb {
	case NextTest:
		if index, found := c.nextTest(b.Story()); found {
			b.Load(judge.ShortTests(b.Story())[index].Heights, board.Setting{Story: b.Story()})
		}
	case LoadTiny:
		if mistake, _ := judge.MistakeByID(b.Story(), action.Name); mistake.Tiny != nil {
			b.Load(mistake.Tiny, board.Setting{Story: b.Story()})
		}
	case ReportRun:
		c.Answers = nil
		c.take(b, text.Plain(action.Number))
	case StartOver:
		c.Answers = nil
	default:
		c.Editing.Do(b, action)
	}
}

func (c *Check) Fields(b *board.Board) []Field {
	take := func(typed string) *text.Message {
		c.take(b, typed)
		return nil
	}
	return append(c.Editing.Fields(b), Field{ID: PrintedField, Value: c.answerFor(b.Fingerprint()).Typed, Take: take, MayBeBlank: true})
}
