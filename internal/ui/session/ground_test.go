package session

import (
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/ui/mode"
)

func TestABarGoesUnderTheAxisOnlyInGround(t *testing.T) {
	for fragment, want := range map[string]string{"h=1,2&story=ground": "1 -3", "h=1,2": "1 0"} {
		s := opened(fragment)
		from, frame := s.at(2, 2), s.View().Scene.Frame
		s.stroke(from, mode.Pointer{X: from.X, Y: from.Y + frame.Y(-3) - frame.Y(2)})
		wantHeights(t, s, want)
	}
	s := opened("h=1,2&story=ground")
	s.keys("-", "1", "2", "Enter")
	wantHeights(t, s, "1 -12")
}

func TestANegativeHeightComesWithAnOfferOfGround(t *testing.T) {
	pasted := opened("")
	pasted.Paste("1 -2 2")
	for _, s := range []*Session{pasted, opened("h=1,-2,2"), opened("story=blocks&h=1,-2,2"), opened("h=1,-2,2)")} {
		notice := s.View().Notice
		wantText(t, notice.Offer, "Open it in Ground")
		s.Do(notice.Action)
		wantText(t, s.Save().Link, "v=2&story=ground&h=1,-2,2&end=1")
	}
}

func TestAPairOpensInGround(t *testing.T) {
	s := opened("")
	s.Paste("nums = [1,3,2], target = [2,1,4]")
	wantText(t, s.View().Headline.Answer+s.ownBoard().Story().Key, "5ground")
	wantText(t, s.do(ExportInput{By: Copy}).Content, "3\n2 6 3\n3 4 5\n")
	s.do(Undo{})
	s.Paste("[1,3,2]\n[2,1,4]")
	wantText(t, s.View().Headline.Answer+s.ownBoard().Story().Key, "3blocks")
	s.Do(s.View().Notice.Action)
	wantHeights(t, s, "1 -2 2")
}

func TestLeavingGroundChangesNoHeightInSilence(t *testing.T) {
	s := opened("story=ground")
	s.Paste("Input\n[1,3,2]\nOutput\n3\nInput\n[1,-2,2]\nOutput\n5\n")
	s.Do(SetStory{Story: story.Blocks})
	wantPart(t, s.View().Notice.Text, "and this input does, so the story is still Ground")
	s.Do(s.View().Notice.Action)
	s.Do(StepCase{Direction: 1})
	s = restored(s.Save())
	wantText(t, s.View().Story.Key+" "+s.View().Heights.Text, "blocks 1 0 2")
	s.Do(StepCase{Direction: -1})
	wantPart(t, s.View().Notice.Remark, "Matches the sample's output, 3")
	s.Do(StepCase{Direction: 1})
	s.do(RestoreCase{})
	wantText(t, s.View().Story.Key+" "+s.View().Heights.Text, "ground 1 -2 2")
}

func TestNegativeHeightsThatAreGoneHoldNoStoryBack(t *testing.T) {
	for _, pasted := range []string{"nums = [4,4], target = [6,1]", "Input: nums = [4,4], target = [6,1]\nOutput: 5", "[2,-3]\n[1,1,1]"} {
		s := opened("story=ground")
		s.Paste(pasted)
		s.Do(SetStory{Story: story.Blocks})
		s.Do(InMode(mode.Nudge{By: 3}))
		wantText(t, s.View().Notice.Text, "")
		s.TypeHeights("3 1 4")
		s.Do(SetStory{Story: story.Blocks})
		wantText(t, s.ownBoard().Story().Key, "blocks")
	}
}

func TestGroundHasItsOwnWords(t *testing.T) {
	s := opened("story=ground&tab=plan&step=4")
	wantText(t, s.plan().Sentence+". "+s.plan().Changes, "Interval 4 of 9 lowers columns 4 to 6. It changes two differences: −1 at column 4, and +1 at column 7.")
	s.openTab(link.Why)
	s.Do(InMode(mode.OpenStep{Step: 1}))
	wantPart(t, proofIn(s.View()).Conclusion, "2+1+2+4 = 9")
}

func TestAMoveInGroundGoesTowardsItsTarget(t *testing.T) {
	s := opened("story=ground&tab=try&h=1,-2,-2")
	s.lay("1", "2", "1")
	wantPart(t, s.try().Report.Text, "cannot both raise and lower")
	s.lay("2", "3", "2")
	wantPart(t, s.try().Verdict.Text, "✓ [2, 3] × −2")
	s.lay("1", "1", "1")
	wantPart(t, s.try().Report.Text, "3 intervals: the optimum")
}

func TestASistersAnswerIsRecognised(t *testing.T) {
	s := opened("tab=check")
	s.Paste("Input\n5\n3 1 4 1 5\nOutput\n7\n")
	wantPart(t, s.View().Notice.Remark, "Or AtCoder ARC136 C")
	s.enter(mode.OutputField, "7") // Leaving out the first column gives this too.
	wantText(t, s.check().Suspects[0].ID+s.check().Sister, "skips-first")
	s = opened("tab=check&h=1,9,1,1,4,20,1,2")
	s.enter(mode.OutputField, "5")
	wantPart(t, s.check().Sister, "StoneWall")
}
