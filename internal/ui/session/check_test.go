package session

import (
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/ui/mode"
)

func TestShortInputsLeaveTheLearnersHeightsAlone(t *testing.T) {
	for _, back := range []mode.Action{mode.StartOver{}, mode.Undo{}, mode.OpenTab{Tab: link.Why}} {
		s := opened("tab=check&h=9,8,9")
		s.enter(mode.OutputField, "9")
		s.do(NextTest{}, InMode(mode.Nudge{By: 1}))
		s.TypeHeights("7")
		s = restored(s.Save())
		wantText(t, s.View().Heights.Text, "2 1 1 4")
		s.Do(InMode(back))
		wantText(t, s.View().Heights.Text, "9 8 9")
	}
}

func TestANumberIsJudgedOnlyOnceItIsWhole(t *testing.T) {
	s := opened("tab=check&h=1250")
	for _, typed := range []string{"1", "1,", "1,2", "1,25"} {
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
	s.Do(NextTest{})
	s.enter(mode.OutputField, "44")
	s.enter(mode.OutputField, "4")
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 9 8 9: 9, not 10")
	s.Do(InMode(mode.ForgetEarlier{}))
	if check := s.check(); len(check.Earlier) > 0 || check.Verdict.Mood != mode.Good {
		t.Errorf("it says %+v", check)
	}
	s.Do(InMode(mode.Undo{}))
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 9 8 9")
}

func TestHugeNumbersAreTheSameOnlyIfTheyAreEqual(t *testing.T) {
	for second, want := range map[string]string{"18446744073709551613": "constant", "18446744073709551614": "unset-total"} {
		s := opened("tab=check&h=9,8,9")
		s.enter(mode.OutputField, "18446744073709551613")
		s.Do(NextTest{})
		s.enter(mode.OutputField, second)
		wantText(t, s.check().Suspects[0].ID, want)
	}
}

func TestCheckNeverCutsAHeight(t *testing.T) {
	s := opened("tab=check&h=1e9,0,1e9,1e9,0,1e9")
	s.enter(mode.OutputField, "-1294967296")
	wantPart(t, s.check().Suspects[0].Tiny, "“1000000000 0 1000000000 0 1000000000”")
	s.Do(NextTest{})
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 1000000000 0 1000000000 …:")
}

func TestAChangeOfStoryEndsAShortInputAndKeepsItsNumber(t *testing.T) {
	s := opened("tab=check&h=9")
	s.do(NextTest{})
	s.enter(mode.OutputField, "3")
	s.do(SetStory{story.Blocks})
	wantText(t, s.View().Story.Key+" "+s.View().Heights.Text, "blocks 9")
	wantPart(t, s.check().Earlier[0].Text, "Wrong on 2 1 1 3: 3")
}

func TestAPastedOutputGoesToTheFieldThatAsksForIt(t *testing.T) {
	s := opened("tab=check&h=2,3,4,1,2")
	s.Do(InMode(mode.Select{Column: 1}))
	s.Paste("3\n")
	wantPart(t, s.check().Verdict.Text, "the answer is 5")
	s.Do(NextTest{})
	s.Paste("2")
	wantPart(t, s.check().Verdict.Text, "the answer is 4")
	s.Paste("debug 1\n4\n")
	wantPart(t, s.check().Verdict.Text, "“debug 1 4” is not a whole number")
	wantHeights(t, s, "2 3 4 1 2")

	s = opened("hide=1&h=2,3")
	s.Paste("3")
	wantText(t, s.View().Fields[mode.GuessField].Text+", "+s.View().Heights.Text, "3, 2 3")
}

func TestUndoingAStartOverLeavesLaterMovesAlone(t *testing.T) {
	s := opened("tab=check&h=2,2")
	s.enter(mode.OutputField, "3")
	s.Do(InMode(mode.StartOver{}))
	s.openTab(link.Try)
	s.lay("1", "2", "1")
	s.openTab(link.Check)
	s.Do(InMode(mode.Undo{}))
	wantText(t, s.View().Fields[mode.OutputField].Text, "3")
	s.openTab(link.Try)
	wantText(t, s.try().Used, "1")
}

func TestNumbersForgottenOnAShortInputComeBackAfterLeavingIt(t *testing.T) {
	s := opened("tab=check&h=2,2")
	s.enter(mode.OutputField, "3")
	s.do(NextTest{}, InMode(mode.ForgetEarlier{}), LeaveDetour{}, InMode(mode.Undo{}))
	wantText(t, s.View().Fields[mode.OutputField].Text, "3")
}
