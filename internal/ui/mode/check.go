package mode

import (
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// OutputField is the field for what the learner's program printed.
const OutputField FieldID = "my-answer"

// mostOutputs bounds what a visit saves. It is well above the number of short inputs.
const mostOutputs = 40

// Check gathers what a learner's program printed for one row after another, and narrows down the mistakes that fit.
type Check struct{ Editing }

func (c Check) fields(b *board.Board) []Field { return append(c.Editing.fields(b), outputField(b)) }

// shortInput is Check on a stand-in, whose heights cannot be edited.
type shortInput struct{ passive }

func (shortInput) fields(b *board.Board) []Field { return []Field{outputField(b)} }

func outputFor(b *board.Board, row skyline.Fingerprint) board.Output {
	for _, output := range b.State().Outputs {
		if output.Row == row {
			return output
		}
	}
	return board.Output{}
}

func runsOf(b *board.Board) (runs []judge.Run) {
	for _, output := range b.State().Outputs {
		if output.Run != nil {
			runs = append(runs, *output.Run)
		}
	}
	return runs
}

// printedNumber parses what a program printed. A judge compares texts, so 2,000 and +15 are not the numbers they spell.
func printedNumber(typed string) (printed int64, isNumber bool) {
	printed, err := input.ParseOutput(typed)
	if errors.Is(err, strconv.ErrRange) {
		// An unsigned total can be this wrong. The diagnosis needs only that the number is huge, and that different
		// numbers stay different, so a hash of its digits stands in for it.
		return math.MaxInt64 - int64(crc32.ChecksumIEEE([]byte(strings.TrimSpace(typed)))), true
	}
	return printed, err == nil && utf8.RuneCountInString(strings.TrimSpace(typed)) == len(text.Plain(printed))
}

// forgetOutputs drops the outputs that a function picks.
func forgetOutputs(b *board.Board, unwanted func(board.Output) bool) {
	if slices.ContainsFunc(b.State().Outputs, unwanted) {
		b.Change(func(state *board.State) { state.Outputs = slices.DeleteFunc(slices.Clone(state.Outputs), unwanted) })
	}
}

// setOutput records the text for the heights on screen. It accepts any text, since a non-number gets a verdict too.
func setOutput(b *board.Board, typed string, run *judge.Run) {
	forgetOutputs(b, func(old board.Output) bool { return old.Row == b.Fingerprint() })
	if strings.TrimSpace(typed) == "" {
		return
	}
	output := board.Output{Row: b.Fingerprint(), Heights: text.RowStart(b.Row().Heights()), Typed: typed, Run: run}
	b.Change(func(state *board.State) {
		kept := state.Outputs[max(0, len(state.Outputs)+1-mostOutputs):]
		state.Outputs = append(slices.Clip(kept), output)
	})
}

// judgeOutput judges a number once its typing is over, since that takes too long for each keystroke.
func judgeOutput(b *board.Board) {
	output := outputFor(b, b.Fingerprint())
	if printed, isNumber := printedNumber(output.Typed); output.Run == nil && isNumber {
		setOutput(b, output.Typed, new(judge.Observe(b.Row().Heights(), printed)))
	}
}

// untriedTests are the other short tests that have no output yet. They leave out the overflow test if the program is
// already wrong in some other way, because its result would confuse the diagnosis.
func untriedTests(b *board.Board) []judge.Test {
	runs, tests := runsOf(b), judge.ShortTestsWithinLimits(b.Story())
	mayOverflow := judge.AllRight(runs) || slices.ContainsFunc(judge.Suspects(b.Story(), runs), judge.Mistake.Overflows)
	if isSkipping(b) { // They begin after the one on screen, so that skipping goes round them all.
		next := 1 + slices.IndexFunc(tests, func(test judge.Test) bool { return isOnScreen(b, test.Heights) })
		tests = slices.Concat(tests[next:], tests[:next])
	}
	return slices.DeleteFunc(tests, func(test judge.Test) bool {
		tried := outputFor(b, skyline.FingerprintOf(test.Heights)).Typed != ""
		return tried || isOnScreen(b, test.Heights) || test.Overflows() && !mayOverflow
	})
}

func isOnScreen(b *board.Board, heights []int64) bool {
	return skyline.FingerprintOf(heights) == b.Fingerprint()
}

func showsShortTest(b *board.Board) bool {
	return slices.ContainsFunc(judge.ShortTestsWithinLimits(b.Story()), func(test judge.Test) bool { return isOnScreen(b, test.Heights) })
}

// isSkipping reports whether going on would leave a short input with no output, as after a crash that printed nothing.
func isSkipping(b *board.Board) bool {
	return b.OnStandIn() && outputFor(b, b.Fingerprint()).Typed == ""
}

func outputField(b *board.Board) Field {
	return Field{
		ID: OutputField, Value: outputFor(b, b.Fingerprint()).Typed, MayBeBlank: true,
		Take: func(typed string) *text.Message {
			setOutput(b, typed, nil)
			return nil
		},
		EndsOnPause: func(typed string) bool {
			digits, right := strings.TrimSpace(typed), text.Plain(b.Row().Answer())
			return digits == right || !strings.HasPrefix(right, digits) // A prefix of the right answer may be unfinished.
		},
	}
}
