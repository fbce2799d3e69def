package session

import (
	"slices"
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/mode"
)

func TestUndoTakesBackTheLastEntryInAnyTabAndShowsWhere(t *testing.T) {
	s := opened("h=2,2")
	s.Do(InMode(mode.Nudge{By: 1}))
	s.openTab(link.Try)
	s.lay("1", "2", "1")
	s.openTab(link.Check)
	s.enter(mode.OutputField, "9")
	s.Do(InMode(mode.NextTest{}))
	s.Paste("7")
	s.openTab(link.Plan)

	shown := func() string { return s.View().Tab.String() + ": " + summary(s) }
	pages := []string{
		"plan: 3 2 | =3 | moves [{0 1 1}] | 3 2 → 9 | 2 1 1 3 → 7",
		"check: 2 1 1 3 | =4 | 3 2 → 9",
		"check: 3 2 | =3 | moves [{0 1 1}]",
		"try: 3 2 | =3",
		"why: 2 2 | =2",
	}
	for _, want := range pages {
		wantText(t, shown(), want)
		s.Do(Undo{})
	}
	for _, want := range slices.Backward(pages) {
		wantText(t, shown(), want)
		s.Do(Redo{})
	}
}

func TestUndoTakesBackAnOutputAfterItIsJudged(t *testing.T) {
	s := opened("tab=check")
	s.TypeHeights("3 1 4")
	s.TypeInField(mode.OutputField, "15")
	s.PauseInField(mode.OutputField)
	s.Do(Undo{})
	wantText(t, summary(s), "3 1 4 | =6")
}

func TestHidingOnlyHides(t *testing.T) {
	s := opened("tab=try&h=1,3,2")
	s.lay("1", "3", "1")
	s.Do(HideAnswer{true})
	wantText(t, summary(s), "1 3 2 | =? | moves [{0 2 1}]")
	s.Do(InMode(mode.UndoMove{}))
	s.buildBest()
	wantPart(t, s.View().Puzzle.Reply.Text, "Yes! 3")
}

func TestAPresentationUndoesOnlyWhatItCanShow(t *testing.T) {
	s := opened("tab=try&h=2,2")
	s.lay("1", "2", "1")
	s.Do(Present{true})
	s.click("PageDown")
	s.do(InMode(mode.Nudge{By: 1}), Undo{}, Undo{})
	wantText(t, summary(s), "2 2 | =2 | slide 2 | moves [{0 1 1}]")
	s.Paste("5 5 5")
	s.Do(Undo{})
	wantText(t, summary(s), "2 2 | =? | slide 1 | moves [{0 1 1}]")
	s.Paste("#h=7")
	wantText(t, summary(s), "7 | =? | slide 1")
}

func TestATextThatIsTypedAndClearedLeavesNoStep(t *testing.T) {
	s := opened("h=1")
	s.TypeHeights("x")
	s.TypeHeights("")
	if s.LeaveHeightsBox(); s.View().Tools.CanUndo {
		t.Error("there is something to undo")
	}
}
