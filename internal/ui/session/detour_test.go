package session

import (
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/mode"
)

func TestPresentingKeepsMovesAndAHiddenAnswer(t *testing.T) {
	s := opened("tab=try&h=2,3,2")
	s.lay("1", "3", "2")
	s.openTab(link.Why)
	s.do(Present{true}, Present{false})
	s.openTab(link.Try)
	wantText(t, s.try().Used, "2")

	s = opened("hide=1&h=2,3,2")
	s.Do(Present{true})
	s.PressClicker(mode.Key{Name: "PageDown"})
	s.PressClicker(mode.Key{Name: "PageUp"})
	s.Do(Present{false})
	wantPart(t, s.Do(OpenPopup{SharePopup}).Content, "hide=1")
	wantText(t, s.View().Headline.Answer, "?")
}

func TestEndingAPresentationClosesItsQRCode(t *testing.T) {
	s := opened("h=2,3,2")
	s.do(Present{true}, OpenPopup{CodePopup})
	wantPart(t, s.View().Share.Link, "hide=1")
	s.Do(Present{false})
	wantText(t, s.View().Popup+s.View().Share.LargeCode, "")
}

func TestAPresentersEditLasts(t *testing.T) {
	s := opened("present=1&h=2,3")
	s.do(InMode(mode.Nudge{By: 1}), Present{false})
	wantHeights(t, s, "2 4")
	s.do(Present{true}, NewPuzzle{}, Present{false})
	wantText(t, s.View().Headline.Answer, "?")
}

func TestSolvingTheSmallExampleLeavesTheCoachsAnswerHidden(t *testing.T) {
	s := opened("hide=1&tab=try&" + longRow)
	s.Do(PractiseOnExample{})
	s.guess(2)
	wantText(t, s.View().Puzzle.Reply.Text, "On this example: 2 is too few.")
	s.buildBest()
	s.Do(InMode(mode.SeeWhy{}))
	if v := s.View(); proofIn(v) == nil || v.Headline.Answer != "10" {
		t.Errorf("See why shows the answer %s, and the panel %+v", v.Headline.Answer, v.Panel)
	}
	if !s.View().StandIn {
		t.Error("the way back is not on offer")
	}
	s.Do(LeaveDetour{})
	wantText(t, s.View().Headline.Answer, "?")
}

func TestANoticeWaitsWithTheVisitorsHeights(t *testing.T) {
	s := opened("")
	s.Paste("Input\n5\n2 3 4 1 2\nOutput\n3\nAnswer\n5")
	s.Do(NextTest{})
	wantText(t, s.View().Notice.Text+s.View().Notice.Remark, "")
	s = restored(s.Save())
	s.Do(LeaveDetour{})
	wantPart(t, s.View().Notice.Text+s.View().Notice.Remark, "3 was taken as your program's output.✓ Matches the sample's output, 5")
}

func TestUndoTakesBackANewPuzzleAndItsHiding(t *testing.T) {
	s := opened("h=1,2")
	s.do(NewPuzzle{}, InMode(mode.Undo{}))
	wantText(t, s.View().Headline.Answer, "2")
	s.Do(InMode(mode.Redo{}))
	wantText(t, s.View().Headline.Answer, "?")

	s = opened("h=1,2")
	s.Paste("#h=7")
	s.do(HideAnswer{true}, InMode(mode.Undo{}))
	wantText(t, s.View().Heights.Text+s.View().Headline.Answer, "1 2?")
}

func TestASolvedPuzzleStaysSolvedAfterARestart(t *testing.T) {
	s := opened("hide=1&tab=try&h=1,2")
	s.buildBest()
	s.Do(InMode(mode.Restart{}))
	s.openTab(link.Why)
	if v := s.View(); !v.Puzzle.Solved || v.Headline.Answer != "2" || v.Tip != "" {
		t.Errorf("it shows %s, and says %q", v.Headline.Answer, v.Tip)
	}
}

func TestMovesComeBackWithTheirHeightsAfterMovesOnOthers(t *testing.T) {
	s := opened("tab=try&h=2,2")
	s.lay("1", "2", "2")
	s.Paste("5 5")
	s.lay("1", "2", "1")
	s.openTab(link.Why)
	s.Do(InMode(mode.Undo{}))
	s.openTab(link.Try)
	wantText(t, s.try().Used, "2")
}
