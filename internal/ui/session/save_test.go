package session

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// savedBy returns visits as a release left them in a tab's history. Add files; never change one.
func savedBy(t *testing.T, release string) (visits map[string]Saved) {
	if err := json.Unmarshal([]byte(testkit.Read(t, "testdata/visits-"+release+".json")), &visits); err != nil || len(visits) < 4 {
		t.Fatalf("%d visits, %v", len(visits), err)
	}
	return visits
}

func TestAVisitSavedByAReleaseSurvivesBeingSavedAgain(t *testing.T) {
	for _, release := range []string{"a14d4c5", "05b4077", "c1e6768", "c1e6768-why"} {
		for name, saved := range savedBy(t, release) {
			migrated := restored(saved)
			again := migrated.Save()
			if !bytes.Equal(again.Cases, saved.Cases) || everything(lasting(restored(again).View())) != everything(lasting(migrated.View())) {
				t.Errorf("%s of %s comes back as %+v", name, release, again)
			}
		}
	}
}

// summary is the heights, the answer, the moves, the program's numbers and the guess that a session has for what it shows.
func summary(s *Session) string {
	v := s.View()
	said := []string{v.Heights.Text, "=" + v.Headline.Answer, v.Heading.Progress}
	if v.Slide != nil {
		said = append(said, fmt.Sprint("slide ", v.Slide.Number), v.Slide.Reply.Text)
	}
	if moves := s.board.Moves(); len(moves) > 0 {
		said = append(said, fmt.Sprint("moves ", moves))
	}
	for _, output := range s.board.State().Outputs {
		said = append(said, output.Heights+" → "+output.Typed)
	}
	if v.Puzzle != nil {
		said = append(said, v.Puzzle.Reply.Text, strings.Repeat("hint", len(v.Puzzle.Hints)))
	}
	return strings.Join(slices.DeleteFunc(said, func(part string) bool { return part == "" }), " | ")
}

func TestAVisitSavedByC1e6768OpensWhole(t *testing.T) {
	visits := savedBy(t, "c1e6768")
	paste := func(s *Session) { s.Paste("2 2") }
	doing := func(action Action) func(*Session) { return func(s *Session) { s.Do(action) } }
	cases := map[string]struct {
		opens string
		then  func(*Session)
		shows string
	}{
		"a set with two solved":           {"7 43 9 39 | =? | ✓ 2 solved (#1–2) | 70 is too few. | hint", doing(StepCase{-1}), "25 1 25 1 | =49 | ✓ 2 solved (#1–2) | ✓ Yes! 49 photos, and no fewer."},
		"a set with one revealed":         {"25 1 25 1 | =49 | ✓ 1 solved (#1) · 1 revealed (#2)", doing(NextPuzzle{}), "7 43 9 39 | =? | ✓ 1 solved (#1) · 1 revealed (#2)"},
		"a set with a solved case edited": {"11 31 2 29 | =58 | ✓ 1 solved (#1)", doing(NextPuzzle{}), "25 1 25 1 | =? | ✓ 1 solved (#1)"},
		"a presented plan":                {"2 3 1 2 | =4 | slide 9 | moves [{0 3 1}] | 2 3 1 2 → 3", doing(Present{false}), "2 3 1 2 | =4 | moves [{0 3 1}] | 2 3 1 2 → 3"},
		"a presented question":            {"2 3 1 2 | =? | slide 1 | 7 is too many: fewer will do.", doing(Present{false}), "2 3 1 2 | =4"},
		"a presented loop":                {"2 3 1 2 | =2 | slide 11 | Remember 2 as left, for the next comparison.", doing(Present{false}), "2 3 1 2 | =4"},
		"moves in a presentation":         {"2 3 1 2 | =4 | slide 5 | moves [{0 3 1}]", doing(Present{false}), "2 3 1 2 | =4 | moves [{0 3 1}]"},
		"moves on two rows":               {"2 3 1 2 | =4 | moves [{0 3 1} {0 1 1}]", paste, "2 2 | =2 | moves [{0 1 1}]"},
		"a puzzle built and restarted":    {"1 2 | =2 | ✓ Yes! 2 photos, and no fewer.", doing(Undo{}), "1 2 | =2 | moves [{0 1 1} {1 1 1}] | ✓ Yes! 2 photos, and no fewer."},
		"moves on the small example":      {"2 4 3 6 6 2 5 1 | =10 | moves [{0 7 1}]", doing(LeaveDetour{}), strings.Repeat("1 ", 60) + "2 | =2"},
		"a short input":                   {"2 1 1 3 | =4 | 2 3 4 1 2 → 3 | 2 1 1 3 → 2", doing(LeaveDetour{}), "2 3 4 1 2 | =5 | 2 3 4 1 2 → 3 | 2 1 1 3 → 2"},
		"moves in the lesson":             {"1 3 2 | =1 | slide 2 | 1 brick so far. Keep going. | moves [{0 2 1}]", doing(LeaveDetour{}), "9 1 | =9 | moves [{0 1 1}]"},
		"a guess in the lesson":           {"3 1 3 | =? | slide 3 | 3 is too few. Only 1 brick can cross the low tower in the middle.", doing(LeaveDetour{}), "2 4 3 6 6 2 5 1 | =10"},
		"an edit in the lesson":           {"1 4 3 4 | =5 | slide 4 | Now hold it and drag up or down, or use the up and down keys.", doing(LeaveDetour{}), "2 4 3 6 6 2 5 1 | =10"},
		"a broken link":                   {"4 4 | =4", paste, "2 2 | =2"},
		"a refused text in another case":  {"1 0 1 | =2", doing(StepCase{-1}), "5 6x | =6"},
	}
	for name, saved := range visits {
		s := restored(saved)
		wantText(t, name+": "+summary(s), name+": "+cases[name].opens)
		cases[name].then(s)
		wantText(t, name+": "+summary(s), name+": "+cases[name].shows)
	}
	wantText(t, restored(visits["a presented plan"]).slide(), "2")
	wantPart(t, restored(visits["a broken link"]).View().Withheld, "did not open")
	s := restored(visits["moves on the small example"])
	s.Do(LeaveDetour{})
	wantText(t, s.View().Tools.InView, "Buildings 3 to 20 of 61")
	s = restored(visits["a short input"])
	s.Do(LeaveDetour{})
	wantPart(t, s.View().Notice.Text+s.View().Notice.Remark, "3 was taken as your program's output.✓ Matches")
}

func TestAVisitSavedBy05b4077ShowsWhatItDid(t *testing.T) {
	visits := savedBy(t, "05b4077")
	s := restored(visits["a short input"])
	v := s.View()
	wantText(t, v.Heights.Text+", "+v.Fields[mode.OutputField].Text+", "+text.Plain(v.Scene.Selected.From), "2 1 1 3, 3, 2")
	s.Do(LeaveDetour{})
	wantText(t, s.View().Heights.Text+", "+s.View().Fields[mode.OutputField].Text, "9 8 9, 9")

	s = restored(visits["a borrowed example"])
	wantText(t, s.View().Heights.Text+", "+s.try().Used+s.View().Headline.Answer, "2 4 3 6 6 2 5 1, 110")
	s.Do(LeaveDetour{})
	wantText(t, s.View().Headline.Answer, "?")

	s = restored(visits["a presented question"])
	wantText(t, s.slide(), "=?")
	s.Do(Present{false})
	wantText(t, s.View().Headline.Answer, "3")
	wantText(t, restored(visits["a presented formula"]).slide(), "formula")

	v = restored(visits["a refused text"]).View()
	wantText(t, fmt.Sprint(v.Heights.Text, v.Cases), "1 o 1{2 2 false}")
	wantPart(t, restored(visits["a solved puzzle"]).View().Puzzle.Reply.Text, "Yes! 6")

	s = restored(visits["a changed link, restarted"])
	s.Do(Undo{})
	wantText(t, s.try().Used, "2")
	wantPart(t, s.View().Heading.Line, "link was changed")
}

func TestAVisitSavedByA14d4c5ShowsWhatItDid(t *testing.T) {
	visits := savedBy(t, "a14d4c5")
	s := restored(visits["every tab"])
	wantText(t, s.View().Fields[mode.OutputField].Text+", "+s.View().Tools.InView, "5, Columns 2 to 5 of 6")
	s.openTab(link.Try)
	wantText(t, s.try().Used, "3")
	s.openTab(link.Plan)
	wantPart(t, s.plan().Sentence, "3 of 6")
	s.Do(StepCase{Direction: -1})
	wantHeights(t, s, "2 3 1 4 1 6")

	if v := s.View(); !v.NarrowFigures || !v.Tools.Drawing || s.modes.Why.Step != 1 {
		t.Errorf("it has lost a setting: %+v", v.Tools)
	}

	s = restored(visits["an embedded puzzle"])
	wantText(t, summary(s), "3 1 4 | =? | 5 is too few. | hinthint")
	wantText(t, s.page.opening, "hide=1&embed=1&tab=try&h=3,1,4")
	s = restored(visits["a borrowed example"])
	wantText(t, summary(s), "2 4 3 6 6 2 5 1 | =10 | moves [{0 7 1}]")
	s.openTab(link.Plan)
	wantPart(t, s.plan().Sentence, "25 of 31")
	if !restored(visits["a solved puzzle"]).View().AfterPuzzle {
		t.Error("the next puzzle is not on offer")
	}
}

func TestAStepOfWhySavedByC1e6768KeepsItsSubject(t *testing.T) {
	visits := savedBy(t, "c1e6768-why")
	for name, want := range map[string]string{
		"presenting one interval": "The trick: a difference array", "presenting no fewer": "No fewer will do",
		"presenting enough": "That many are enough", "the strips": "That many are enough",
	} {
		proof := proofIn(restored(visits[name]).View())
		wantText(t, proof.Titles[proof.Open], want)
	}
}

func TestAnOldVisitsLessonAndDismissedWarningStayApartFromItsWork(t *testing.T) {
	saved := savedBy(t, "c1e6768")["moves in the lesson"]
	saved.Heights = link.PackBytes([]int64{1, 3, 2}) // These are the slide's heights too.
	saved.Notes = strings.Replace(saved.Notes, "7897871874950909131", fmt.Sprint(skyline.FingerprintOf([]int64{1, 3, 2})), 1)
	s := restored(saved)
	s.Do(LeaveDetour{})
	wantText(t, summary(s), "1 3 2 | =3 | moves [{0 1 1}]")

	s = restored(Saved{Link: "v=1&checked=1&h=8,6&c=0&end=1", Notes: `{"Modes":{},"Notice":{}}`})
	wantText(t, s.View().Notice.Text, "")
	wantPart(t, s.View().Heading.Line, "link was changed")
}

func TestDamagedCasesLeaveThoseInTheAddress(t *testing.T) {
	saved := withTwoSolved(nil).Save()
	saved.Cases = []byte{9, 9}
	wantText(t, restored(saved).progress(), twoSolved)
}
