package session

import (
	"slices"
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/testkit"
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
	s.Do(InMode(mode.PractiseOnExample{}))
	s.buildBest()
	wantText(t, s.View().Headline.Answer, "10")
	if !s.View().StandIn {
		t.Error("the way back is not on offer")
	}
	s.Do(LeaveDetour{})
	wantText(t, s.View().Headline.Answer, "?")
}

func TestANoticeWaitsWithTheVisitorsHeights(t *testing.T) {
	s := opened("")
	s.Paste("Input\n5\n2 3 4 1 2\nOutput\n3\nAnswer\n5")
	s.Do(InMode(mode.NextTest{}))
	wantText(t, s.View().Notice.Text+s.View().Notice.Remark, "")
	s = restored(s.Save())
	s.Do(LeaveDetour{})
	wantPart(t, s.View().Notice.Text+s.View().Notice.Remark, "3 was taken as your program's output.✓ Matches the sample's output, 5")
}

func TestUndoTakesBackANewPuzzleAndItsHiding(t *testing.T) {
	s := opened("h=1,2")
	s.do(NewPuzzle{}, Undo{})
	wantText(t, s.View().Headline.Answer, "2")
	s.Do(Redo{})
	wantText(t, s.View().Headline.Answer, "?")
}

func TestMovesComeBackWithTheirHeightsAfterMovesOnOthers(t *testing.T) {
	s := opened("tab=try&h=2,2")
	s.lay("1", "2", "2")
	s.Paste("5 5")
	s.lay("1", "2", "1")
	s.Paste("2 2")
	wantText(t, s.try().Used, "2")
}

func TestAPresentationLeavesTheZoomAsItWas(t *testing.T) {
	s := showing(testkit.Random(3000, 9))
	s.Do(Present{true})
	s.click(slices.Repeat([]string{"PageDown"}, 20)...)
	if !s.View().Tools.Zoomed {
		t.Error("the loop does not zoom in")
	}
	s.Do(Present{false})
	wantText(t, s.View().Tools.InView, "")
}
