package mode

import (
	"strings"
	"unicode"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// CheckView is what a learner's outputs suggest.
type CheckView struct {
	Verdict  Reply   // on the current heights
	Earlier  []Reply // on other heights
	Lead     string
	Suspects []Suspect
	Next     string // names the next short test, if one is left
	Sister   string
	Closing  string
	Begun    bool

	Command, Tests string
}

// Suspect is a mistake that would explain the outputs.
type Suspect struct {
	ID, Cause, Fix, Tiny string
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
	for _, output := range outputs {
		if output.Row == b.Fingerprint() {
			check.Verdict = verdictOn(output, v)
		} else if output.Run != nil {
			check.Earlier = append(check.Earlier, summaryOf(output, v))
		}
	}
	if len(runs) == 0 {
		return
	}
	tests := judge.ShortTestsWithinLimits(b.Story())
	next, more := nextTest(b)
	switch {
	case !more:
		check.Closing = v.say(text.BeyondShort)
	case skyline.FingerprintOf(tests[next].Heights) != b.Fingerprint():
		check.Next = v.say(text.NextTest, text.Plain(next+1), text.Plain(len(tests)))
	}
	check.diagnose(b, runs, more, v)
}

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
	case !isNumber:
		return Reply{v.say(text.CheckSyntax, text.Excerpt(typed)), Bad}
	case output.Run == nil: // More digits may be on their way.
		return Reply{v.say(text.PressEnter), Neutral}
	case output.Run.Right():
		return Reply{v.say(text.CheckRight, v.Headline.Answer), Good}
	}
	return Reply{v.say(text.CheckWrong, v.Headline.Answer), Bad}
}

func summaryOf(output board.Output, v *Content) Reply {
	if output.Run.Right() {
		return Reply{v.say(text.RunRight, output.Heights, text.Number(output.Run.Answer)), Good}
	}
	return Reply{v.say(text.RunWrong, output.Heights, text.Excerpt(strings.TrimSpace(output.Typed)), text.Number(output.Run.Answer)), Bad}
}

func (check *CheckView) diagnose(b *board.Board, runs []judge.Run, moreTests bool, v *Content) {
	suspects := judge.Suspects(b.Story(), runs)
	check.Sister = judge.Sisters(runs).Suggest(v.Scene.Wording)
	switch {
	case judge.AllRight(runs) && !moreTests:
		check.Lead = v.say(text.RightOnAll)
	case judge.AllRight(runs) && check.Next != "":
		check.Lead = v.say(text.RightSoFar)
	case judge.AllRight(runs):
	case len(suspects) == 0:
		check.Lead = v.say(text.CheckUnknown, text.Plain(len(runs)))
	case len(runs) == 1:
		check.Lead = v.say(text.OneNumber, text.Plain(len(suspects)))
	default:
		check.Lead = v.say(text.AllNumbers, text.Plain(len(suspects)))
	}
	for _, mistake := range suspects {
		suspect := Suspect{ID: mistake.ID, Cause: v.say(mistake.Cause), Fix: v.say(mistake.Fix)}
		if tiny := mistake.Tiny; tiny != nil {
			suspect.Tiny = v.say(text.TinyResult, text.Row(tiny), text.Number(mistake.Prints(tiny)), text.Number(lesson.Answer(tiny)))
			suspect.CanLoad = skyline.FingerprintOf(tiny) != b.Fingerprint() && judge.Test{Heights: tiny}.Within(b.Story().Limits)
		}
		if mistake.Overflows() && !judge.CanOverflow(b.Story()) {
			suspect.Fix = v.Scene.Wording.Join(suspect.Fix, v.say(text.NoOverflowHere))
		}
		check.Suspects = append(check.Suspects, suspect)
	}
}
