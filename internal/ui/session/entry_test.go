package session

import (
	"fmt"
	"strings"
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/source"
)

func TestAHeightIsPreviewedAndPutBack(t *testing.T) {
	s := opened("h=987654321")
	s.enter(mode.HeightField, "5000o0")
	wantHeights(t, s, "987654321")
	if got := s.View().Fields[mode.HeightField]; got != (mode.FieldView{Text: "5000o0", Error: "“5000o0” is not a number.", Typed: true}) {
		t.Errorf("the field shows %+v", got)
	}
	for length := 8; length >= 0; length-- {
		s.TypeInField(mode.HeightField, "987654321"[:length])
	}
	s.LeaveField(mode.HeightField)
	wantHeights(t, s, "987654321")

	s.TypeInField(mode.HeightField, "12")
	wantHeights(t, s, "12")
	s.Escape()
	wantHeights(t, s, "987654321")
	if s.View().Tools.CanUndo {
		t.Error("there is something to undo")
	}
}

func TestANumberOutOfRangeMovesNothing(t *testing.T) {
	s := showing(testkit.Random(200_000, 9))
	s.enter(mode.ColumnField, "7")
	s.enter(mode.ColumnField, "234567")
	wantText(t, s.View().Tools.Column, "Building 7")

	s.Paste(strings.Repeat("2\n5 6\n", 15))
	s.enter(CaseField, "3")
	s.enter(CaseField, "16")
	wantText(t, text.Plain(s.View().Cases.Current), "3")
	wantPart(t, s.View().Fields[CaseField].Error, "from 1 to 15")
}

func TestAComplaintGoesWhenItNoLongerApplies(t *testing.T) {
	for _, next := range []Action{InMode(mode.Step{Direction: 1}), InMode(mode.OpenTab{Tab: link.Why})} {
		s := opened("tab=plan&h=3")
		s.enter(mode.StepField, "9")
		wantPart(t, s.View().Fields[mode.StepField].Error, "from 0 to 3")
		s.Do(next)
		s.openTab(link.Plan)
		wantText(t, s.View().Fields[mode.StepField].Error, "")
	}
}

func TestAComplaintGoesWithWhatItWasAbout(t *testing.T) {
	for _, next := range []Action{InMode(mode.Select{Column: 1}), SetStory{Story: story.Ground}, InMode(mode.Append{})} {
		s := opened("h=3,3")
		s.enter(mode.HeightField, "-2")
		s.Do(next)
		wantText(t, s.View().Fields[mode.HeightField].Error, "")
	}
}

func TestKeysOnTheChartAreAnEntry(t *testing.T) {
	for typed, want := range map[string]string{"1e9": "1000000000", "2.5": "5", "123456": "123456", "9999999999999": "5", ".5": "5"} {
		s := opened("h=5")
		s.keys(strings.Split(typed, "")...)
		s.keys("Enter")
		wantHeights(t, s, want)
	}
	s := opened("h=123,0,0,45")
	s.keys("Backspace", "7", "End", "Backspace")
	wantHeights(t, s, "127 0 0 4")
	s.do(Undo{})
	wantHeights(t, s, "127 0 0 45")
}

func TestARefusedMoveIsNeverLaid(t *testing.T) {
	s := opened("tab=try&h=1,1,1,1,1,1")
	s.enter(mode.ToField, "4")
	s.enter(mode.FromField, "1")
	s.enter(mode.ToField, "13")
	s.do(InMode(mode.Lay{}), InMode(mode.Lay{}))
	s.SubmitField(mode.ToField)
	wantText(t, s.try().Used, "0")
	wantPart(t, s.View().Fields[mode.ToField].Error, "“13”")
}

func TestNothingActsOnAnOlderValueInARefusedEntrysPlace(t *testing.T) {
	s := opened("tab=try&h=1,1,1,1,1,1")
	s.enter(mode.FromField, "1")
	s.enter(mode.FromField, "13")
	s.TypeInField(mode.ToField, "2")
	s.SubmitField(mode.ToField)
	wantText(t, s.try().Used+" "+s.View().Fields[mode.FromField].Text, "0 13")

	s.TypeInField(mode.FromField, "")
	s.SubmitField(mode.FromField)
	wantText(t, s.try().Used, "0")

	s = opened("h=7")
	s.keys("1", "x", "Enter")
	wantHeights(t, s, "7")
	s.keys("Backspace", "2", "Enter")
	wantHeights(t, s, "12")

	s = opened("hide=1&h=7")
	s.enter(mode.GuessField, "7")
	s.TypeInField(mode.GuessField, "")
	s.SubmitField(mode.GuessField)
	wantText(t, s.View().Headline.Answer, "?")
}

func TestAWholePasteIsNeverRunTogether(t *testing.T) {
	for pasted, want := range map[string]bool{"6\n1 2 3 1 2 3": true, "1 2": true, "[7]": true, "#h=1": true, " 42\n": false, "４２": false, ",": false} {
		if source.IsWholeInput(pasted) != want {
			t.Errorf("%q is whole: %t", pasted, !want)
		}
	}
	s := opened("")
	s.TypeHeights("3 1 4 1 5")
	s.Paste("Input\n2\n1 3\nOutput\n3\n")
	s.Paste("Input\n1\n9\nOutput\n9\n")
	wantText(t, s.View().Heights.Text, "9")
	wantText(t, s.View().Notice.Remark, "✓ Matches the sample's output, 9.")

	s.Paste("2\n1 x")
	wantText(t, s.View().Heights.Text, "2\n1 x")
	wantHeights(t, s, "9")
}

func TestAFilesOtherCasesAreNeverLost(t *testing.T) {
	s := opened("h=9")
	s.Paste(twoCases)
	s.Do(StepCase{Direction: 1})
	want := document(s)
	s.TypeHeights("1 0 1x")
	s.TypeHeights("1 0 1")
	s.LeaveHeightsBox()
	wantText(t, document(s), want)

	s.openTab(link.Check)
	s.do(LoadExample{ID: "blocks"}, Undo{}, InMode(mode.LoadTiny{Mistake: "sums-heights"}), LeaveDetour{})
	wantText(t, document(s), want)
	if s.View().Story != story.Photos {
		t.Error("the example's story stayed")
	}

	s.Do(InMode(mode.Nudge{By: 3}))
	s.Do(StepCase{Direction: -1})
	s = restored(s.Save())
	wantHeights(t, s, "5 6")
	s.Do(StepCase{Direction: 1})
	wantHeights(t, s, "4 0 1")
	s.do(RestoreCase{})
	wantHeights(t, s, "1 0 1")
}

func TestEscapeTakesBackAVisitToTheHeightsBox(t *testing.T) {
	s := showing(testkit.Random(2000, 9))
	want := document(s)
	s.EnterHeightsBox()
	if box := s.View().Heights; box.Text != "" || !strings.HasPrefix(box.Placeholder, "2,000 heights") {
		t.Errorf("the box holds %+v", box)
	}
	s.TypeHeights("1 2")
	wantHeights(t, s, "1 2")
	s.Escape()
	wantText(t, document(s), want)
}

func TestASampleIsJudgedOnlyWhileItIsShown(t *testing.T) {
	s := opened("")
	s.Paste("Input\n2\n1 3\nOutput\n4\n")
	wantPart(t, s.View().Notice.Remark, "output is 4, but the answer is 3")
	s.Do(InMode(mode.Nudge{By: 1}))
	wantText(t, s.View().Notice.Remark, "")
}

func TestASampleThatDiffersIsNamedFromAnyCase(t *testing.T) {
	s := opened("")
	s.Paste("Input\n[1]\nOutput\n1\nInput\n[2]\nOutput\n2\nInput\n[3]\nOutput\n4\n")
	for _, visit := range []*Session{s, restored(s.Save())} {
		wantPart(t, visit.View().Notice.Remark, "Case 3 does not match")
	}
}

func TestAFailedRunsOutputGoesToCheck(t *testing.T) {
	s := opened("")
	s.Paste("Input\ntarget =\n[2,5,1,3]\nOutput\n5\nExpected\n7\n")
	wantText(t, s.View().Fields[mode.OutputField].Text, "5")
	wantPart(t, s.View().Notice.Remark, "Matches")
}

func TestRefusedTextStaysUntilItIsReplaced(t *testing.T) {
	const typed = "5 3 8 1o 2 9"
	for name, do := range map[string]func(*Session){
		"closing the error": func(s *Session) { s.do(Dismiss{}) },
		"Escape":            func(s *Session) { s.Escape(); s.Escape() },
		"a drag":            func(s *Session) { s.stroke(s.at(1, 1), s.at(1, 3)) },
		"undoing a drag":    func(s *Session) { s.stroke(s.at(1, 1), s.at(1, 3)); s.do(Undo{}) },
		"another case":      func(s *Session) { s.do(StepCase{1}, StepCase{-1}) },
		"another story":     func(s *Session) { s.Do(SetStory{Story: story.Blocks}) },
		"undoing a load":    func(s *Session) { s.Do(LoadExample{ID: "blocks"}); s.do(Undo{}) },
	} {
		s := opened("")
		s.Paste(twoCases)
		s.EnterHeightsBox()
		s.TypeHeights(typed)
		s.LeaveHeightsBox()
		do(s)
		for _, s := range []*Session{s, restored(s.Save())} {
			if v := s.View(); v.Heights.Text != typed || v.Notice.Text == "" {
				t.Errorf("after %s the box holds %q, and the page says %q", name, v.Heights.Text, v.Notice.Text)
			}
			s.EnterHeightsBox()
			wantPart(t, s.View().Notice.Text, "“1o” is not a number")
		}
	}
}

func TestUndoTakesBackARefusedPasteAndNothingElse(t *testing.T) {
	s := opened("h=1")
	s.Paste("2 3")
	s.Paste("2 x")
	s.do(Undo{})
	wantText(t, s.View().Heights.Text+s.View().Notice.Text, "2 3Read 2 heights.")
	s.do(Redo{})
	wantText(t, s.View().Heights.Text, "2 x")
	wantPart(t, s.View().Notice.Text, "“x” is not a number")
	s.Do(Dismiss{})
	s.Do(s.View().Notice.Action)
	wantText(t, s.View().Heights.Text, "2 3")
}

func TestOneNumberIsPastedIntoTheSelectedColumn(t *testing.T) {
	s := opened("h=1,2,3")
	s.Do(InMode(mode.Select{Column: 1}))
	s.Paste("7\n")
	wantHeights(t, s, "1 7 3")
	s.PasteHeights("1e3")
	wantHeights(t, s, "1000")
}

func TestWhatWasTypedOnTheWayLeavesTheStoryAlone(t *testing.T) {
	s := opened("")
	s.TypeHeights("2\n1 2\n3 4")
	wantText(t, s.ownBoard().Story().Key, "ground")
	s.TypeHeights("2\n1 2\n3\n5 6 7")
	wantText(t, s.ownBoard().Story().Key, "blocks")
}

func TestMendingARefusedTextEditsTheCaseThatItWasTypedIn(t *testing.T) {
	for want, mend := range map[string]func(*Session){
		"5 7": func(s *Session) {
			s.do(StepCase{1}, StepCase{-1})
			s.EnterHeightsBox()
			s.TypeHeights("5 7")
		},
		"5 -6": func(s *Session) { s.Do(s.View().Notice.Action) },
	} {
		s := opened("")
		s.Paste(twoCases)
		s.TypeHeights("5 -6")
		s.finishInput()
		mend(s)
		wantHeights(t, s, want)
		s.Do(StepCase{1})
		wantHeights(t, s, "1 0 1")
	}
}

func TestAHintOrALaidMoveReplacesARefusedPartOfAMove(t *testing.T) {
	s := opened("tab=try&h=2,1")
	s.enter(mode.TimesField, "x")
	s.do(InMode(mode.SuggestMove{}), InMode(mode.Lay{}))
	s.enter(mode.FromField, "x")
	s.stroke(s.at(1, 1))
	s.stroke(s.at(1, 1))
	wantText(t, s.try().Used+s.View().Fields[mode.FromField].Error, "2")
}

func TestARefusedTextStaysWithItsCase(t *testing.T) {
	s := opened("")
	s.Paste(twoCases)
	s.TypeHeights("5 6x")
	s.do(Dismiss{}, StepCase{1})
	s.EnterHeightsBox()
	wantText(t, s.View().Heights.Text, "1 0 1")
	s.TypeHeights("1 0 2")
	s.Do(StepCase{-1})
	wantText(t, s.View().Heights.Text, "5 6x")
}

func TestUndoBringsBackHeightsThatEscapeTookAway(t *testing.T) {
	s := opened("h=1")
	s.TypeHeights("10 20 3")
	s.TypeHeights("10 20 3o 40")
	s.Escape()
	s.Escape()
	wantText(t, s.View().Heights.Text, "1")
	s.Do(Undo{})
	wantText(t, s.View().Heights.Text, "10 20 3o 40")
}

func TestOneLinePastedInTheBoxMendsACaseAndASampleReplacesThemAll(t *testing.T) {
	s := opened("")
	s.Paste(twoCases)
	s.PasteHeights("5 7")
	wantText(t, fmt.Sprint(s.View().Heights.Text, s.View().Cases), "5 7{1 2 true}")
	s.PasteHeights("2\n5 8\n")
	wantText(t, fmt.Sprint(s.View().Heights.Text, s.View().Cases), "5 8{1 0 false}")
}
