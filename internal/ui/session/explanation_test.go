package session

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/mode"
)

func TestAnEditExplainsItself(t *testing.T) {
	for _, c := range []struct {
		fragment string
		column   int
		by       int64
		want     string
	}{
		{"", 6, -2, "10 → 8: the rise at tower 7 shrank by 2."},
		{"", 5, -1, "10 → 11: the rise at tower 7 grew by 1."},
		{"", 0, 1, "Still 10: the rise at tower 1 gained the 1 that the rise at tower 2 lost."},
		{"", 4, -1, "Still 10: only the falls beside tower 5 changed, and falls are free."},
		{"", 0, 3, "10 → 11: the rise at tower 1 grew by 3, and at tower 2 shrank by 2."},
		{"story=ground&h=1,-2", 1, -1, "3 → 4: the rise at the end grew by 1."},
	} {
		s := opened(c.fragment)
		wantText(t, s.View().Edit, "")
		s.do(InMode(mode.Select{Column: c.column}), InMode(mode.Nudge{By: c.by}))
		wantText(t, s.View().Edit, c.want)
	}
}

func TestEveryKindOfEditExplainsItself(t *testing.T) {
	s := opened("story=blocks&h=1,4,2")
	s.Do(InMode(mode.Append{}))
	wantText(t, s.View().Edit, "Still 4: adding tower 4 left the sum of the rises as it was.")
	s.do(InMode(mode.Select{Column: 1}), InMode(mode.Remove{}))
	wantText(t, s.View().Edit, "4 → 2: removing tower 2 took 2 off the rises.")
	s.Do(Undo{})
	wantText(t, s.View().Edit, "2 → 4: adding tower 2 added 2 to the rises.")
	s.Do(InMode(mode.ToggleDrawing{}))
	s.stroke(s.at(2, 1), s.at(4, 1))
	wantText(t, s.View().Edit, "4 → 1: redrawing towers 2 to 4 took 3 off the rises.")
}

func TestAHeldDeleteNamesEveryColumnThatWent(t *testing.T) {
	s := opened("h=1,5,2,7,4")
	s.keys("Home")
	for range 3 {
		s.PressKey(mode.Key{Name: "Delete"})
	}
	wantPart(t, s.View().Edit, "removing buildings 1 to 3")
}

func TestTheExplanationIsOfTheLatestChangeOrOfNone(t *testing.T) {
	s := opened("h=1,3")
	s.PressPointer(s.at(2, 3))
	s.MovePointer(s.at(2, 4))
	wantPart(t, s.View().Edit, "3 → 4")
	s.ReleasePointer(0)
	s.Do(Undo{})
	wantPart(t, s.View().Edit, "4 → 3")
	s.Paste("5 5 5")
	wantText(t, s.View().Edit, "")
}

func TestWhyIsWellWordedAtTheEdges(t *testing.T) {
	slip := regexp.MustCompile(`0 are|than 0|needs 0|most 0|has 0 \w+ carrying on, and 0|needs 1 .*them`)
	for _, heights := range []string{"0", "0,0", "1", "0,1", "1,0,2"} {
		for step := range link.WhySteps {
			for column := range 3 {
				s := opened("h=" + heights)
				s.do(InMode(mode.OpenStep{Step: step}), InMode(mode.Select{Column: column}))
				proof := proofIn(s.View())
				if said := fmt.Sprint(proof.Titles, sentence(proof.Instance), proof.Conclusion); slip.MatchString(said) {
					t.Errorf("on %s it says %s", heights, said)
				}
			}
		}
	}
}

// layers names what a scene draws besides bars.
func layers(scene chart.Scene) string {
	var names []string
	for name, drawn := range map[string]bool{"rises": !scene.Omits(chart.Rises), "pieces": scene.InPieces(), "Δ": !scene.Omits(chart.Differences)} {
		if drawn {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestEachLayerArrivesWithTheWordsThatNeedIt(t *testing.T) {
	for fragment, want := range map[string]string{
		"story=blocks": "rises", "story=photos": "rises", "story=ground": "rises",
		"why=2": "rises", "why=3": "pieces rises", "why=4": "pieces rises Δ",
		"tab=plan": "pieces rises Δ", "tab=try": "pieces rises Δ", "tab=try&" + longRow: "rises",
		"tab=check&why=4": "rises", "hide=1": "", "embed=1": "rises", "embed=1&why=4": "pieces rises Δ",
	} {
		if got := layers(opened(fragment).View().Scene); got != want {
			t.Errorf("%s draws %q, want %q", fragment, got, want)
		}
	}
	solved := opened("hide=1&h=1,2")
	solved.guess(2)
	wantText(t, layers(solved.View().Scene), "rises")
}

func TestTheHeadlineCountsThePlanAndMarksTheRiseThatEachStepMakes(t *testing.T) {
	s := opened("story=ground&tab=plan&step=0&h=2,-1,0")
	for step, want := range []string{"0 []", "1 [0]", "2 [0]", " []"} {
		s.Do(InMode(mode.StopAt{Step: int64(step)}))
		wantText(t, countAndMarks(s), want)
		wantText(t, s.View().Headline.Answer, "3")
	}
	wantText(t, countAndMarks(opened("story=ground&step=1&h=-2,0")), "1 [1]")
}

func TestAPhonesHeadlineKeepsItsStartsAndItsShapeDuringPlay(t *testing.T) {
	s := opened("story=ground")
	s.Resize(chart.Size{Width: 223, Height: 230, Gutter: 45}, 320, 568)
	wantText(t, s.View().Headline.Starts, "They begin at columns 1, 2, 4, 5, 7")

	s = opened("story=blocks&step=3")
	s.Resize(chart.Size{Width: 272, Height: 260, Gutter: 36}, 360, 640)
	if headline := s.View().Headline; headline.Stacked || len(headline.Terms) != 4 {
		t.Errorf("while it counts, the headline is %+v", headline)
	}
}

func countAndMarks(s *Session) string {
	headline, marked := s.View().Headline, []int{}
	for _, term := range headline.Terms {
		if term.Marked {
			marked = append(marked, term.Column)
		}
	}
	return fmt.Sprint(headline.Laid, " ", marked)
}

func TestAnEmptyColumnIsNotDescribedByABrickElsewhere(t *testing.T) {
	s := opened("why=4&story=blocks&h=3,0,2")
	s.Do(InMode(mode.Select{Column: 1}))
	v := s.View()
	wantPart(t, sentence(proofIn(v).Instance), "Tower 2 is at 0")
	if v.Scene.Outlined != nil {
		t.Errorf("it outlines %v", v.Scene.Outlined)
	}
}

func TestARevealedPuzzleOffersTheNext(t *testing.T) {
	s := opened("hide=1&tab=try&h=1,2")
	s.Do(InMode(mode.Reveal{}))
	if v := s.View(); !v.AfterPuzzle || v.Headline.Answer != "2" {
		t.Errorf("it shows %s, and no next puzzle", v.Headline.Answer)
	}
}
