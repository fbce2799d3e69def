package mode

import (
	"slices"
	"strings"
	"unicode"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// CheckView is what a learner's outputs suggest. Its numbers have no digit groups, since they stand beside what a program printed.
type CheckView struct {
	Verdict  Reply   // on the current heights
	Earlier  []Reply // on other heights
	Lead     string
	Suspects []Suspect
	Next     string // labels the way to another short test, if one is left
	Sister   string
	Closing  string
	Begun    bool

	Command, Tests string
}

// Suspect is a mistake that would explain the outputs.
type Suspect struct {
	ID, Cause, Fix, Tiny string
	Code                 judge.Code
	CanLoad              bool // it has a tiny input, which is not on the chart
}

func (*CheckView) isPanel() {}

func (c Check) show(b *board.Board, v *Content) {
	c.Editing.show(b, v)
	showOutputs(b, v)
}

func (shortInput) show(b *board.Board, v *Content) {
	v.Headline.CanPlay = false
	showOutputs(b, v)
}

func showOutputs(b *board.Board, v *Content) {
	contest, outputs, runs := b.Story().Limits, b.State().Outputs, runsOf(b)
	check := &CheckView{
		Begun: len(outputs) > 0, Command: judge.Command(b.Story()),
		Tests: v.say(text.TestsAbout, text.Number(contest.Columns), text.Number(contest.Height)),
	}
	v.Panel = check
	var gaveNoNumber bool
	for _, output := range outputs {
		_, isNumber := printedNumber(output.Typed)
		gaveNoNumber = gaveNoNumber || !isNumber
		if output.Row == b.Fingerprint() {
			check.Verdict = verdictOn(output, v)
		} else if output.Run != nil || !isNumber {
			check.Earlier = append(check.Earlier, summaryOf(output, v))
		}
	}
	if !check.Begun {
		return
	}
	switch left := len(untriedTests(b)); {
	case left > 0 && isSkipping(b):
		check.Next = v.say(text.SkipTest)
	case left > 0:
		check.Next = v.say(text.NextTest, text.Plain(left))
	case check.Verdict.Mood == Good || check.Verdict.Mood == Bad || !showsShortTest(b):
		check.Closing = v.say(text.BeyondShort)
	}
	switch {
	case !judge.AllRight(runs):
		check.diagnose(b, runs, v)
	case gaveNoNumber || len(runs) == 0:
	case check.Closing != "":
		check.Lead = v.say(text.RightOnAll)
	case check.Verdict.Mood == Good:
		check.Lead = v.say(text.RightSoFar)
	}
}

// crashWords are in what a crashed program, its shell or its learner writes in place of a number.
var crashWords = []string{"error", "exception", "traceback", "segmentation", "panic", "crash", "错误", "崩溃"}

func verdictOn(output board.Output, v *Content) Reply {
	typed := strings.TrimSpace(output.Typed)
	_, isNumber := printedNumber(typed)
	spelt, err := input.ParseOutput(typed)
	switch {
	case typed == "-": // The digits have not been typed yet.
		return Reply{}
	case !isNumber && err == nil:
		return Reply{v.say(text.CheckSpelling, text.Excerpt(typed), text.Plain(spelt)), Bad}
	case !isNumber && strings.Contains(typed, " ") && !strings.ContainsFunc(typed, unicode.IsLetter): // The visitor may have meant it as heights.
		return Reply{v.Scene.Wording.Paragraph(text.CheckSyntax.With(text.Excerpt(typed)), text.PasteInHeights.With()), Bad}
	case slices.ContainsFunc(crashWords, func(word string) bool { return strings.Contains(strings.ToLower(typed), word) }):
		return Reply{v.say(text.MayHaveCrashed), Bad}
	case !isNumber:
		return Reply{v.say(text.CheckSyntax, text.Excerpt(typed)), Bad}
	case output.Run == nil: // More digits may be on their way.
		return Reply{v.say(text.PressEnter), Neutral}
	case output.Run.Right():
		return Reply{v.say(text.CheckRight, text.Plain(output.Run.Answer)), Good}
	}
	return Reply{v.say(text.CheckWrong, text.Plain(output.Run.Answer)), Bad}
}

func summaryOf(output board.Output, v *Content) Reply {
	typed := text.Excerpt(strings.TrimSpace(output.Typed))
	switch {
	case output.Run == nil:
		return Reply{v.say(text.RunNoNumber, output.Heights, typed), Bad}
	case output.Run.Right():
		return Reply{v.say(text.RunRight, output.Heights, text.Plain(output.Run.Answer)), Good}
	}
	return Reply{v.say(text.RunWrong, output.Heights, typed, text.Plain(output.Run.Answer)), Bad}
}

// diagnose lists the mistakes that fit some runs, of which at least one is wrong.
func (check *CheckView) diagnose(b *board.Board, runs []judge.Run, v *Content) {
	suspects := judge.Suspects(b.Story(), runs)
	if !slices.ContainsFunc(suspects, judge.Mistake.IsSlip) { // A slip is far likelier than having solved another problem.
		check.Sister = judge.Sisters(runs).Suggest(v.Scene.Wording)
	}
	switch {
	case len(suspects) == 0:
		check.Lead = v.say(text.CheckUnknown, text.Plain(len(runs)))
	case len(runs) == 1:
		check.Lead = v.say(text.OneNumber, text.Plain(len(suspects)))
	default:
		check.Lead = v.say(text.AllNumbers, text.Plain(len(suspects)))
	}
	for _, mistake := range suspects {
		suspect := Suspect{ID: mistake.ID, Cause: v.say(mistake.Cause), Fix: v.say(mistake.Fix), Code: mistake.Code}
		if mistake.Code.UsesLeft() {
			suspect.Fix = v.Scene.Wording.Join(v.say(text.NamesInCode), suspect.Fix)
		}
		if tiny := mistake.Tiny; tiny != nil {
			suspect.Tiny = v.say(text.TinyResult, text.Row(tiny), text.Plain(mistake.Prints(tiny)), text.Plain(lesson.Answer(tiny)))
			suspect.CanLoad = !isOnScreen(b, tiny) && judge.Test{Heights: tiny}.Within(b.Story().Limits)
		}
		if mistake.Overflows() && !judge.CanOverflow(b.Story()) {
			suspect.Fix = v.Scene.Wording.Join(suspect.Fix, v.say(text.NoOverflowHere))
		}
		check.Suspects = append(check.Suspects, suspect)
	}
}
