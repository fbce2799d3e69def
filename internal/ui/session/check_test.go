package session

import (
	"slices"
	"strings"
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

func TestShortInputsLeaveTheLearnersHeightsAlone(t *testing.T) {
	for _, back := range []Action{InMode(mode.ForgetOutputs{}), LeaveDetour{}, InMode(mode.OpenTab{Tab: link.Why})} {
		s := opened("tab=check&h=9,8,9")
		s.enter(mode.OutputField, "9")
		s.do(InMode(mode.NextTest{}), InMode(mode.Nudge{By: 1}))
		s.TypeHeights("7")
		s = restored(s.Save())
		wantText(t, s.View().Heights.Text, "2 1 1 3")
		s.Do(back)
		wantText(t, s.View().Heights.Text, "9 8 9")
	}
}

func TestANumberIsJudgedOnlyOnceItIsWhole(t *testing.T) {
	s := opened("tab=check&h=1250")
	for _, typed := range []string{"1", "12", "125"} {
		s.TypeInField(mode.OutputField, typed)
		s.PauseInField(mode.OutputField)
		if verdict := s.check().Verdict; verdict.Mood == mode.Bad {
			t.Errorf("%s is told %q", typed, verdict.Text)
		}
	}
	s.TypeInField(mode.OutputField, "7")
	wantText(t, s.check().Verdict.Text, "Press Enter to check it.")
	s.PauseInField(mode.OutputField)
	wantPart(t, s.check().Verdict.Text, "Wrong")
	s.TypeInField(mode.OutputField, "12")
	s.SubmitField(mode.OutputField)
	wantPart(t, s.check().Verdict.Text, "Wrong")
}

func TestShortInputsStayWithinTheStorysLimits(t *testing.T) {
	for _, within := range story.All {
		s := opened("tab=check&story=" + within.Key)
		answerEveryTest(s, func(heights []int64) int64 {
			if !(judge.Test{Heights: heights}).Within(within.Limits) {
				t.Errorf("%v is given %v", within, heights)
			}
			return lesson.Answer(heights)
		})
	}
}

func TestEarlierNumbersStayUntilTheLearnerForgetsThem(t *testing.T) {
	s := opened("tab=check&h=9,8,9")
	s.enter(mode.OutputField, "9")
	s.Do(InMode(mode.NextTest{}))
	s.enter(mode.OutputField, "44")
	s.enter(mode.OutputField, "4")
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 9 8 9: 9, not 10")
	s.Do(InMode(mode.ForgetEarlier{}))
	if check := s.check(); len(check.Earlier) > 0 || check.Verdict.Mood != mode.Good {
		t.Errorf("it says %+v", check)
	}
	s.Do(Undo{})
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 9 8 9")
}

func TestHugeNumbersAreTheSameOnlyIfTheyAreEqual(t *testing.T) {
	for second, want := range map[string]string{"18446744073709551613": "constant", "18446744073709551614": "unset-total"} {
		s := opened("tab=check&h=9,8,9")
		s.enter(mode.OutputField, "18446744073709551613")
		s.Do(InMode(mode.NextTest{}))
		s.enter(mode.OutputField, second)
		wantText(t, s.check().Suspects[0].ID, want)
	}
}

func TestCheckNeverCutsAHeight(t *testing.T) {
	s := opened("tab=check&h=1e9,0,1e9,1e9,0,1e9")
	s.enter(mode.OutputField, "-1294967296")
	wantPart(t, s.check().Suspects[0].Tiny, "“1000000000 0 1000000000 0 1000000000”")
	s.Do(InMode(mode.NextTest{}))
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 1000000000 0 1000000000 …:")
}

func TestAChangeOfStoryEndsAShortInputAndKeepsItsNumber(t *testing.T) {
	s := opened("tab=check&h=9")
	s.do(InMode(mode.NextTest{}))
	s.enter(mode.OutputField, "3")
	s.do(SetStory{story.Blocks})
	wantText(t, s.View().Story.Key+" "+s.View().Heights.Text, "blocks 9")
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 4 0 5 5 0 2 3: 3")
}

func TestAPastedOutputGoesToTheFieldThatAsksForIt(t *testing.T) {
	s := opened("tab=check&h=2,3,4,1,2")
	s.Do(InMode(mode.Select{Column: 1}))
	s.Paste("3\n")
	wantPart(t, s.check().Verdict.Text, "the answer is 5")
	s.Do(InMode(mode.NextTest{}))
	s.Paste("2")
	wantPart(t, s.check().Verdict.Text, "the answer is 4")
	s.Paste("debug 1\n4\n")
	wantPart(t, s.check().Verdict.Text, "“debug 1 4” is not a whole number")
	wantHeights(t, s, "2 3 4 1 2")

	s = opened("hide=1&h=2,3")
	s.Paste("3")
	wantText(t, s.View().Headline.Answer+", "+s.View().Heights.Text, "3, 2 3")
}

func TestNumbersForgottenOnAShortInputComeBackAfterLeavingIt(t *testing.T) {
	s := opened("tab=check&h=2,2")
	s.enter(mode.OutputField, "3")
	s.do(InMode(mode.NextTest{}), InMode(mode.ForgetEarlier{}), LeaveDetour{}, Undo{})
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 2 2: 3")
}

func TestOnlyALinkOrAJudgesReportIsLoadedFromCheck(t *testing.T) {
	for pasted, want := range map[string]string{
		"ans=15": "3 1 4", "5\n2 3 4 1 2": "3 1 4", "#h=7,7": "7 7", "Input\n2\n1 3\nOutput\n3": "1 3",
		"Input\n12000\n" + strings.Repeat("1 ", 12000) + "\nOutput\n2\nAnswer\n1": "12,000 heights: 1 1 1 1 … Paste to replace them.",
	} {
		s := opened("tab=check&h=3,1,4")
		s.paste(pasted)
		wantText(t, s.View().Heights.Text, want)
	}
}

func TestOnlyTheSpellingThatAJudgeTakesIsRight(t *testing.T) {
	for typed, want := range map[string]string{
		"2000": "Right", " 2000 ": "Right", "２０００": "Right", "2000.0": "not a whole number",
		"2,000": "would reject “2,000”", "2 000": "would reject", "2_000": "would reject", "+2000": "would reject", "02000": "would reject",
	} {
		s := opened("tab=check&h=2000")
		s.Paste(typed)
		wantPart(t, s.check().Verdict.Text, want)
	}
}

func TestTheNextInputTellsTheRemainingCausesApart(t *testing.T) {
	s := opened("tab=check&story=blocks")
	s.enter(mode.OutputField, "6")
	s.Do(InMode(mode.NextTest{}))
	s.enter(mode.OutputField, text.Plain(slices.Max(s.board.Row().Heights())))
	if check := s.check(); len(check.Suspects) != 1 || check.Suspects[0].ID != "answers-tallest" || check.Sister != "" {
		t.Errorf("it says %+v", check)
	}
}

func TestACrashDoesNotEndTheShortInputs(t *testing.T) {
	s := opened("tab=check&story=blocks")
	s.enter(mode.OutputField, "IndexError")
	wantPart(t, s.check().Verdict.Text, "seems to have crashed")
	wantText(t, s.check().Next, "Next input (3 left)")
	var shown []string
	for range 6 {
		s.Do(InMode(mode.NextTest{}))
		wantText(t, s.check().Next, "Skip this input")
		shown = append(shown, s.View().Heights.Text)
	}
	wantText(t, strings.Join(shown, ", "), "4 0 5 5 0 2 3, 2 1 1 3, 1 2 2 1, 4 0 5 5 0 2 3, 2 1 1 3, 1 2 2 1")
	answerEveryTest(s, lesson.Answer)
	wantText(t, s.check().Earlier[0].Text+s.check().Lead, "Not accepted on 2 4 3 6 6 2 5 1: “IndexError”.")
}

func TestNumbersBesideAProgramsOutputAreSpeltAsItPrintsThem(t *testing.T) {
	s := opened("tab=check&h=9529,166653075")
	s.enter(mode.OutputField, "166643546")
	wantPart(t, s.check().Verdict.Text, "the answer is 166653075")
	s.Do(InMode(mode.NextTest{}))
	wantPart(t, s.check().Earlier[0].Text, "166643546, not 166653075")
}
