package session

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// tellTales are the accent's inks and colours, the differences, and the words of a judgement.
var tellTales = []string{
	`class="rise"`, `class="head"`, `class="mixed"`, `class="badge"`, `class="start"`, `class="number"`, `class="rise-text"`,
	`class="chip"`, `class="fall"`, `class="waste"`, "#ea7d14", "#6b3000",
	"Δ", "rises by", "no rise", "begin at", "finish in", "best you can", "optimum", "sample's output",
}

// numerals are the numbers in a text, with commas read both as digit groups and as separators.
func numerals(all string) []string {
	notDigit := func(char rune) bool { return char < '0' || char > '9' }
	return append(strings.FieldsFunc(all, notDigit), strings.FieldsFunc(strings.ReplaceAll(all, ",", ""), notDigit)...)
}

// passedOn is all that the page, a screen reader and the exports are given.
func passedOn(s *Session) string {
	v := s.View()
	all := everything(v) + s.Save().Link
	for _, export := range exports {
		output := export.apply(s)
		all += output.Name + output.Content + output.Message
	}
	return all
}

func TestAHiddenAnswerReachesNothing(t *testing.T) {
	t.Parallel()
	checked := 0
	rapid.Check(t, func(t *rapid.T) {
		// Tall heights make numbers that stand nowhere by chance. Short ones make a chart of pieces.
		tallest := rapid.SampledFrom([]int64{6, 9e6}).Draw(t, "tallest")
		s := showing(rapid.SliceOfN(rapid.Int64Range(tallest/9, tallest), 3, 12).Draw(t, "heights"))
		s.openTab(link.Plan)
		s.Do(InMode(mode.StopAt{Step: s.ownBoard().Row().Answer()}))
		s.Do(HideAnswer{On: true})
		for range 40 {
			userSteps.Draw(t, "step").do(s)
			if s.View().Puzzle == nil {
				s.do(HideAnswer{On: true}, StartOver{})
			}
			if v := s.View(); v.Puzzle.Solved || s.try() != nil && s.try().Finished {
				continue
			}
			checked++
			all := passedOn(s)
			for _, leak := range tellTales {
				if strings.Contains(all, leak) {
					t.Fatalf("%s is passed on in\n%s", leak, all)
				}
			}
			if v := s.View(); len(v.Scene.Laid) > 0 || v.Fields[mode.GuessField].Text != "" { // A learner's own move or guess may equal a secret.
				continue
			}
			row, shown := s.board.Row(), numerals(all)
			secrets := []int64{row.Answer()}
			for column := range row.Len() {
				secrets = append(secrets, row.Difference(column))
			}
			for _, secret := range secrets {
				known := slices.ContainsFunc(row.Heights(), func(height int64) bool { return max(height-secret, secret-height) < 200 })
				if secret > 20_000 && secret%1000 != 0 && !known && slices.Contains(shown, text.Plain(secret)) {
					t.Fatalf("%d is passed on in\n%s", secret, all)
				}
			}
		}
	})
	if checked < 400 {
		t.Errorf("only %d states were checked", checked)
	}
}

func TestAGoodMoveAndAWastefulOneLookAlike(t *testing.T) {
	var views []mode.TryView
	for _, to := range []string{"3", "2"} {
		s := opened("hide=1&tab=try&h=2,2,2")
		s.lay("1", to, "1")
		view := *s.try()
		view.Report.Text = strings.Replace(view.Report.Text, to, "r", 1)
		views = append(views, view)
	}
	if views[0] != views[1] || views[0].Used != "1" {
		t.Errorf("they are told as %+v", views)
	}
}

func TestFinishingTellsWhetherFewerWillDo(t *testing.T) {
	s := opened("hide=1&tab=try&h=7,7")
	s.lay("1", "1", "7")
	s.lay("2", "2", "7")
	if v := s.View(); !v.Scene.Secret || s.try().Verdict.Text != "" {
		t.Errorf("a wasteful attempt is told %q", s.try().Verdict.Text)
	}
	wantText(t, s.try().Report.Text, "Built with 14 photos, but fewer will do. Undo or restart to look for them.")
	s.do(InMode(mode.Restart{}))
	s.lay("1", "2", "7")
	wantPart(t, s.View().Puzzle.Reply.Text, "Yes! 7 photos")
}

func TestAPuzzleFromGuessToNextPuzzle(t *testing.T) {
	s := opened("hide=1&tab=plan&h=3,1,4")
	for guess, want := range map[string]string{"5": "5 is too few.", "8": "8 is too many: fewer will do."} {
		s.TypeInField(mode.GuessField, guess)
		s.SubmitField(mode.GuessField)
		wantText(t, s.View().Puzzle.Reply.Text, want)
	}
	s.do(slices.Repeat([]Action{InMode(mode.PuzzleHint{})}, 4)...)
	if puzzle := s.View().Puzzle; len(puzzle.Hints) != 3 || puzzle.MoreHints {
		t.Errorf("the hints are %+v", puzzle)
	}
	s.stroke(s.at(2, 1), s.at(2, 4))
	s.enter(mode.GuessField, "6")
	s.do(InMode(mode.Guess{}))
	wantText(t, s.View().Headline.Answer, "6")

	wantPart(t, s.Do(OpenPopup{Name: SharePopup}).Content, "hide=1")
	wantText(t, s.View().Headline.Answer, "?")
	s.Escape()

	s.do(NewPuzzle{})
	if v := s.View(); v.Headline.Answer != "?" || len(v.Puzzle.Hints) > 0 || v.Fields[mode.GuessField].Text != "" {
		t.Errorf("the next puzzle begins as %+v", v.Puzzle)
	}
	s.do(InMode(mode.SeeWhy{}))
	if v := s.View(); proofIn(v) == nil || v.Tab != link.Why || v.Share.Hidden {
		t.Error("See why does not lead to Why")
	}
}

func TestHidingStaysOnUntilItIsTurnedOff(t *testing.T) {
	s := opened("")
	s.Do(OpenPopup{Name: SharePopup})
	wantPart(t, s.Do(HideAnswer{On: true}).Content, "hide=1")
	s.Escape()
	for _, load := range []func(){
		func() { s.Do(LoadExample{ID: "staircase"}) },
		func() { s.Paste("Input\n2\n1 3\nOutput\n3\n") },
		func() { s.Paste(base + "#h=4,4") },
	} {
		load()
		if v := s.View(); v.Headline.Answer != "?" || v.Notice.Remark != "" {
			t.Errorf("after a load the page says %q and %q", v.Headline.Answer, v.Notice.Remark)
		}
	}
	wantPart(t, s.Do(OpenPopup{Name: SharePopup}).Content, "hide=1")
}

func TestUndoHidesARevealedAnswerBeforeItGoesBackToOtherHeights(t *testing.T) {
	s := opened("hide=1&h=5,1,5")
	s.Paste("1 1")
	s.guess(1)
	s.Do(InMode(mode.SeeWhy{}))
	for s.View().Heights.Text == "1 1" {
		s.Do(Undo{})
	}
	wantText(t, s.View().Heights.Text+", "+s.View().Headline.Answer, "5 1 5, ?")
}

func TestPresentingASolvedPuzzleAsksItAgain(t *testing.T) {
	s := opened("hide=1&h=5,1,5")
	s.guess(9)
	s.Do(Present{true})
	wantText(t, s.View().Headline.Answer, "?")
	s.Do(Present{false})
	wantText(t, s.View().Headline.Answer, "9")
}

func TestUndoInAPresentationGoesBackToARevealedSet(t *testing.T) {
	s := opened(smallSet)
	s.Do(InMode(mode.Reveal{}))
	s.Open(Saved{Link: "present=1&h=1,3"})
	s.Do(Undo{})
	if v := s.View(); !v.Share.Hidden || v.Heights.Text != "1 2" {
		t.Errorf("it shows %s, and Share says %+v", v.Heights.Text, v.Share)
	}
}
