package session

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

func TestADragMovesABarAsFarAsThePointer(t *testing.T) {
	s := opened("h=6,1")
	s.stroke(s.at(1, 2), s.at(1, 3))
	wantHeights(t, s, "7 1")
	s.stroke(s.at(2, 5), s.at(1, 5))
	wantHeights(t, s, "7 1")

	s.do(InMode(mode.ToggleDrawing{}))
	s.stroke(s.at(1, 2), s.at(2, 3))
	wantHeights(t, s, "2 3")
}

func TestATapWhileDrawingSetsAHeight(t *testing.T) {
	s := opened("h=1,3,2")
	s.do(InMode(mode.ToggleDrawing{}))
	s.stroke(s.at(1, 4))
	s.stroke(s.finger(3, 1))
	s.stroke(s.at(2, -0.5)) // A tap on a column's number only selects it.
	wantHeights(t, s, "4 3 1")
	s.do(Undo{})
	wantHeights(t, s, "4 3 2")
}

func TestAClickThatSlipsAFewPixelsEditsNothing(t *testing.T) {
	for slip, edits := range map[float64]bool{3: false, 6: true} {
		s := opened("h=6000,1000")
		from := s.at(1, 3000)
		s.stroke(from, mode.Pointer{X: from.X, Y: from.Y - slip})
		if v := s.View(); v.Tools.CanUndo != edits || v.Tools.Column != "Building 1" {
			t.Errorf("a slip of %g pixels gives %s, with %q selected", slip, v.Heights.Text, v.Tools.Column)
		}
	}
}

func TestAPalmLeavesAPensDragAlone(t *testing.T) {
	s := opened("h=1,3")
	palm := s.finger(2, 1)
	palm.ID = 7
	s.PressPointer(s.at(1, 1))
	s.MovePointer(s.at(1, 2))
	s.PressPointer(palm)
	s.MovePointer(palm)
	s.LosePointer(palm.ID)
	s.MovePointer(s.at(1, 4))
	s.ReleasePointer(0)
	wantHeights(t, s, "4 3")

	s.PressPointer(s.at(1, 4))
	s.MovePointer(s.at(1, 2))
	s.LosePointer(0)
	wantHeights(t, s, "4 3")
}

func (s *Session) finger(column int, height float64) mode.Pointer {
	p := s.at(column, height)
	p.Touch = true
	return p
}

func TestAFingersFirstDragEditsAnyBar(t *testing.T) {
	for _, tab := range []string{"why", "plan", "check"} {
		s := opened("h=1,6,0&tab=" + tab)
		s.stroke(s.finger(2, 3), s.finger(2, 2))
		s.stroke(s.finger(3, 0), s.finger(3, 2))
		s.stroke(s.finger(1, 4), s.finger(1, 5)) // in the sky
		wantHeights(t, s, "1 5 2")
	}
	s := opened("story=ground&h=-3,3")
	s.stroke(s.finger(1, 2), s.finger(1, 3))
	s.stroke(s.finger(1, -2), s.finger(1, -1))
	wantHeights(t, s, "-2 3")
}

func TestAFingerTakesTheNearestOfSeveralNarrowBars(t *testing.T) {
	heights := make([]int64, 5000)
	heights[2000], heights[2300] = 9, 9
	s := showing(heights)
	s.stroke(s.finger(2060, 5), s.finger(2060, 3))
	if row := s.ownBoard().Row(); row.Height(2000) != 7 || row.Answer() != 16 {
		t.Errorf("the spike is %d high, and the answer is %d", row.Height(2000), row.Answer())
	}
}

func TestALevelSwipeOverBarsPansAZoomedView(t *testing.T) {
	s := opened("view=1-4&h=900,900,900,900,900,900,900,900")
	s.stroke(s.finger(4, 500), s.finger(2, 540))
	wantText(t, s.Save().Link, "v=1&view=3-6&h=900,900,900,900,900,900,900,900&end=1")
}

func TestInAnEmbedAFingerEditsOnlyWhatItHasTapped(t *testing.T) {
	s := opened("embed=1&h=3,6,1")
	s.stroke(s.finger(2, 6), s.finger(2, 4))
	wantHeights(t, s, "3 6 1")
	s.stroke(s.finger(2, 2))
	s.stroke(s.finger(2, 2), s.finger(2, 1))
	s.stroke(s.finger(1, 2), s.finger(1, 1))
	wantHeights(t, s, "3 5 1")
}

func sentence(parts []text.Part) (said string) {
	for _, part := range parts {
		said += part.Words
	}
	return said
}

func TestEachStepOfWhyDrivesTheChart(t *testing.T) {
	s := opened("why=4")
	wantText(t, sentence(proofIn(s.View()).Instance), "Brick 3 spans towers 2 to 5. It makes a step up at tower 2, and a step down at tower 6, just past it.")
	s.PointInProof(3)
	if scene := s.View().Scene; scene.LitPlace != chart.Column(5) || scene.Outlined[0].Range != (chart.Range{From: 1, To: 5}) {
		t.Errorf("it lights %v and outlines %v", scene.LitPlace, scene.Outlined)
	}

	s.Do(InMode(mode.OpenStep{Step: 1}))
	s.PressPointer(s.at(7, 1))
	s.MovePointer(s.at(7, 3))
	v := s.View()
	wantPart(t, proofIn(v).Conclusion, "the rises add up: 12")
	wantText(t, sentence(proofIn(v).Instance), "Tower 7 needs 7 bricks. At most 2 can carry on from tower 6, so at least 5 must begin here.")
	s.Escape()

	s.Do(InMode(mode.OpenStep{Step: 2}))
	wantPart(t, proofIn(s.View()).Conclusion, "rises 2+2+3+3 = falls 1+4+4+1")
	if v.Scene.Emphasis != chart.OnRises || s.View().Scene.Emphasis != chart.OnStrips || s.linkOptions().WhyStep != link.StripsStep {
		t.Errorf("the steps stress %v and %v", v.Scene.Emphasis, s.View().Scene.Emphasis)
	}
}

func TestEnterInGoToGoesToTheColumnThatItAlreadyShows(t *testing.T) {
	s := showing(testkit.Random(5000, 9))
	s.SubmitField(mode.ColumnField)
	if s.View().Tools.Zoomed {
		t.Error("Enter in the empty field zoomed in")
	}
	s.Do(InMode(mode.Select{Column: 2999}))
	for _, lookAway := range []mode.Action{mode.Fit{}, mode.Pan{Direction: +1}} {
		s.do(InMode(lookAway), InMode(lookAway))
		s.SubmitField(mode.ColumnField)
		if scene := s.View().Scene; !scene.Legible() || !scene.Shows(2999) {
			t.Errorf("after %#v, Enter shows %v", lookAway, scene.Range)
		}
	}
}

func TestTheSelectedColumnsTermIsAlwaysListed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := showing(testkit.Heights(300).Draw(t, "heights"))
		s.Resize(chart.Size{Width: rapid.Float64Range(200, 1400).Draw(t, "width"), Height: 300}, 1280, 800)
		column := rapid.IntRange(0, s.ownBoard().Row().Len()-1).Draw(t, "column")
		s.Do(InMode(mode.Select{Column: column}))
		terms, rise := s.View().Headline.Terms, s.ownBoard().Row().Difference(column)
		if rise > 0 && !slices.Contains(terms, mode.Term{Text: text.Number(rise), Column: column, Marked: true}) {
			t.Fatalf("column %d rises by %d, and the terms are %v", column, rise, terms)
		}
	})
}

func TestPlanOpensAtItsStartAndALinkAtItsStep(t *testing.T) {
	s := opened("h=2,3,4,1,2")
	s.openTab(link.Plan)
	if plan := s.plan(); plan.HasPrevious || !plan.HasNext {
		t.Errorf("it opens as %+v", plan)
	}
	s.keys("PageDown", "PageDown")
	wantText(t, s.Save().Link, "v=1&tab=plan&step=2&h=2,3,4,1,2&end=1")
	wantText(t, opened("step=2&h=2,3,4,1,2").plan().Sentence, "Photo 2 of 5 shows buildings 1 to 3")
	if plan := opened("tab=plan&h=2,3,4,1,2").plan(); plan.HasNext {
		t.Errorf("the whole plan opens as %+v", plan)
	}
}

func TestShowingALinkPausesThePlan(t *testing.T) {
	for _, popup := range []string{SharePopup, CodePopup} {
		s := opened("h=3,3")
		s.do(InMode(mode.Play{}))
		s.Advance(time.Second / 2)
		s.Do(OpenPopup{Name: popup})
		shown := s.View().Share.Link
		s.Advance(time.Minute)
		wantPart(t, shown, "step=1&")
		wantText(t, s.View().Share.Link, shown)
	}
}

func TestAnyPlanPlaysInBoundedTimeAndScrubsExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := showing(testkit.Heights(300).Draw(t, "heights"))
		s.do(InMode(mode.Play{}))
		for range 15 {
			s.Advance(time.Second)
		}
		if v := s.View(); s.Playing() || v.Scene.Done != s.ownBoard().Row().Answer() {
			t.Fatalf("still at step %d of %s", v.Scene.Done, v.Headline.Answer)
		}
		want := rapid.Int64Range(0, s.plan().Notches).Draw(t, "notch")
		s.Do(InMode(mode.Scrub{Notch: want}))
		if got := s.plan().Notch; got != want {
			t.Fatalf("notch %d reads back as %d", want, got)
		}
	})
}

func feedback(s *Session) string { return cmp.Or(s.try().Verdict, s.try().Report).Text }

func TestPracticeExplainsEachMove(t *testing.T) {
	s := opened("h=2,3,2")
	s.keys("End", "ArrowUp")
	s.openTab(link.Try)
	for _, move := range []struct{ from, to, times, want string }{
		{"1", "3", "3", "building 1 would overshoot its height of 2"},
		{"3", "1", "2", "[1, 3] × 2 uses up a rise and a fall"},
		{"3", "3", "1", "Building 3 needed 1 more and its left neighbour 1 more"},
		{"2", "2", "1", "Built with 4 photos, 1 more than the optimum of 3"},
	} {
		s.lay(move.from, move.to, move.times)
		wantPart(t, feedback(s), move.want)
	}
	s.stroke(s.at(1, 1), s.at(3, 1))
	wantPart(t, feedback(s), "Built with 4")
	s.do(slices.Repeat([]Action{Undo{}}, 3)...)
	wantHeights(t, s, "2 3 3")
	wantText(t, s.try().Used, "0")
}

func TestAHintsCountDoesNotStickToASweep(t *testing.T) {
	s := opened("tab=try&h=3,3,3,0,2,2")
	s.do(InMode(mode.SuggestMove{}))
	wantText(t, s.View().Fields[mode.TimesField].Text, "3")
	s.stroke(s.at(5, 1), s.at(6, 1))
	wantPart(t, feedback(s), "✓ [5, 6] × 1")
}

func TestMovesOutliveATabAndACancelledDrag(t *testing.T) {
	s := opened("tab=try&h=1,1,1,0")
	s.stroke(s.at(3, 1))
	s.stroke(s.at(1, 1))
	s.TypeHeights("1 1 1 0 ")
	s.openTab(link.Why)
	s.PressPointer(s.at(1, 1))
	s.MovePointer(s.at(1, 3))
	s.CancelGesture()
	s.openTab(link.Try)
	wantPart(t, feedback(s), "Built with 1 photo: the optimum")
}

func TestABorrowedExampleIsWhatIsPassedOnAndOnlyThat(t *testing.T) {
	heights := strings.Repeat("1,0,", 30) + "1"
	s := opened("step=7&h=" + heights)
	s.openTab(link.Try)
	s.do(InMode(mode.PractiseOnExample{}))
	wantText(t, s.Do(OpenPopup{Name: SharePopup}).Content, base+"#v=1&tab=try&h=2,4,3,6,6,2,5,1&end=1")
	wantPart(t, s.do(SaveFigure{Download}).Name, "2-4-3-6-6-2-5-1")
	s = restored(s.Save())
	s.openTab(link.Plan)
	wantPart(t, s.plan().Sentence, "Photo 7 of 31")
}

func TestAnEditEndsTheCheckOfAnOldNumber(t *testing.T) {
	s := opened("tab=check&h=2,1,1,3")
	s.enter(mode.OutputField, "4")
	s.Do(InMode(mode.Nudge{By: 1}))
	if v := s.View(); s.check().Verdict.Text != "" || v.Fields[mode.OutputField].Text != "" {
		t.Errorf("the old number is judged: %+v", s.check())
	}
	s.do(Undo{})
	wantPart(t, s.check().Verdict.Text, "Right")
}

// answerEveryTest runs a program on each input that Check offers, and returns the suspects after each.
func answerEveryTest(s *Session, program func([]int64) int64) (suspects []int) {
	for more := true; more; s.do(InMode(mode.NextTest{})) {
		s.enter(mode.OutputField, text.Plain(program(s.board.Row().Heights())))
		suspects = append(suspects, len(s.check().Suspects))
		more = s.check().Next != ""
	}
	return suspects
}

func TestSuspectsNarrowAsAnswersComeIn(t *testing.T) {
	for id, want := range map[string][]int{"skips-first": {3, 2, 1}, "unsigned-32": {0, 0, 0, 1}} {
		s := opened("tab=check&h=1,2,2,1")
		mistake, _ := judge.MistakeByID(story.Photos, id)
		suspects := answerEveryTest(s, mistake.Prints)
		if check := s.check(); !slices.Equal(suspects, want) || check.Suspects[0].ID != id || check.Closing == "" {
			t.Errorf("%s: %v suspects, and then %+v", id, suspects, check)
		}
	}
}

func TestOneNumberSettlesNothing(t *testing.T) {
	s := opened("tab=check&h=2,1,1,3")
	s.enter(mode.OutputField, "8")
	wantPart(t, s.check().Lead, "cannot settle it")
	s.enter(mode.OutputField, "4")
	wantPart(t, s.check().Verdict.Text, "Right for these heights")
	s.enter(mode.OutputField, "99")
	s.do(InMode(mode.NextTest{}))
	wantText(t, s.View().Heights.Text, "1 2 2 1")

	s.do(InMode(mode.ForgetOutputs{}))
	answerEveryTest(s, lesson.Answer)
	wantPart(t, s.check().Lead, "Right on every")
	wantPart(t, s.check().Closing, "fast enough")
}

func TestARestartCanBeTakenBack(t *testing.T) {
	s := opened("tab=try&h=2,1,3")
	s.lay("1", "3", "1")
	s.do(InMode(mode.Restart{}))
	wantText(t, s.try().Used, "0")
	s.do(Undo{})
	wantText(t, s.try().Used, "1")
}

func TestASolvedPuzzleLeadsOn(t *testing.T) {
	solved := func(fragment string) *Session {
		s := opened(fragment)
		s.enter(mode.GuessField, "2")
		s.do(InMode(mode.Guess{}))
		return s
	}
	s := solved("hide=1&h=1,2")
	s.do(InMode(mode.SeeWhy{}))
	if proofIn(s.View()) == nil || !s.View().AfterPuzzle {
		t.Error("See why does not show the proof with the next puzzle on offer")
	}
	s = solved("hide=1&present=1&tab=try&h=1,2")
	s.do(InMode(mode.SeeWhy{}))
	wantText(t, s.slide(), "why4")
	s = solved("hide=1&embed=1&h=1,2")
	s.do(InMode(mode.SeeWhy{}))
	wantPart(t, s.plan().Sentence, "0 of 2")
}

func TestALongMoveSlidesUnderThoseThatItSpans(t *testing.T) {
	s := opened("tab=try&h=1,2,1")
	s.lay("2", "2", "1")
	s.lay("1", "3", "1")
	if got, want := s.View().Scene.Outlined, []chart.Cells{{Range: chart.Range{To: 3}, Count: 1}}; !slices.Equal(got, want) {
		t.Errorf("the move lies at %v, want %v", got, want)
	}
}

func TestABarThatIsPulledPastTheTopStaysInThePicture(t *testing.T) {
	s := opened("h=2,1")
	from, to := s.at(1, 2), s.at(1, 9)
	s.PressPointer(from)
	for _, c := range []struct {
		at        mode.Pointer
		want, top int64
	}{{to, 9, 9}, {to, 9, 9}, {from, 2, 5}} {
		s.MovePointer(c.at)
		if s.ownBoard().Row().Height(0) != c.want || s.View().Scene.Top != c.top {
			t.Errorf("the height is %d under a top of %d, want %+v", s.ownBoard().Row().Height(0), s.View().Scene.Top, c)
		}
	}
}

func TestUndoingAnEditDoesNotStartPlaybackAgain(t *testing.T) {
	s := opened("h=3,3")
	s.do(InMode(mode.Play{}))
	s.stroke(s.at(1, 1), s.at(1, 2))
	s.do(Undo{})
	if s.Playing() {
		t.Error("the plan plays on")
	}
}

func TestNoMoveIsSuggestedWhileTheAnswerIsHidden(t *testing.T) {
	s := opened("hide=1&tab=try&h=1,2")
	s.do(InMode(mode.SuggestMove{}))
	wantText(t, s.View().Fields[mode.FromField].Text, "")
}

func TestPlaybackWaitsWhileAFieldIsTypedIn(t *testing.T) {
	s := opened("h=3,3")
	s.do(InMode(mode.Play{}))
	s.TypeInField(mode.ColumnField, "1")
	s.Advance(time.Minute)
	wantText(t, s.View().Fields[mode.StepField].Text, "0")
}

func TestARefusedMovesCountDoesNotStickToASweep(t *testing.T) {
	s := opened("tab=try&h=3,3")
	s.lay("1", "2", "9")
	s.stroke(s.at(1, 1), s.at(2, 1))
	wantText(t, s.try().Used, "1")
}

func TestTheCursorSlidesTheViewByOneAndUndoSelectsNothing(t *testing.T) {
	s := opened("view=1-4&h=1,1,1,9,1,1,1,1")
	s.keys("ArrowRight", "ArrowUp")
	s.Escape()
	s.do(Undo{})
	wantText(t, s.View().Tools.InView+s.View().Tools.Column, "Buildings 2 to 5 of 8")
}

func TestASecondClickOnLayLeavesItsVerdict(t *testing.T) {
	s := opened("tab=try&h=2,2")
	s.Do(InMode(mode.Lay{}))
	wantPart(t, feedback(s), "Give both ends")
	s.lay("1", "2", "1")
	s.Do(InMode(mode.Lay{}))
	wantPart(t, feedback(s), "✓ [1, 2]")
}
