package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
)

func opened(fragment string) *Session {
	s := New(text.English)
	s.Arrive(fragment, nil)
	return s
}

func (s *Session) pressKeys(names ...string) {
	for _, name := range names {
		s.PressKey(Key{Name: name})
		s.ReleaseKey()
	}
}

func wantHeights(t *testing.T, s *Session, want string) {
	t.Helper()
	if got := input.AsList(s.Heights()); got != want {
		t.Errorf("the heights are %s, want %s", got, want)
	}
}

func wantPart(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%q lacks %q", got, part)
	}
}

// actions are what a visitor might do, in any order, with a pointer down or not.
func actions(t *rapid.T, s *Session) []func() {
	pointer := func() Pointer {
		id := rapid.IntRange(0, 2).Draw(t, "pointer")
		return Pointer{id, rapid.Float64Range(-50, 700).Draw(t, "x"), rapid.Float64Range(-400, 400).Draw(t, "y"), id > 0}
	}
	typed := func() string {
		return rapid.SampledFrom([]string{"", "0", "1", "2", "7", "x", "-1", "1e12", "99999999999999999999"}).Draw(t, "typed")
	}
	keys := strings.Fields("ArrowUp ArrowDown ArrowLeft ArrowRight Home End Insert Delete Backspace Enter PageUp PageDown 0 9 [ ] + - f")
	press, move := func() { s.Press(pointer()) }, func() { s.Move(pointer()) }
	key := func() {
		s.PressKey(Key{Name: rapid.SampledFrom(keys).Draw(t, "key"), Shift: rapid.Bool().Draw(t, "shift")})
	}
	return []func(){
		press, press, move, move, move, key, key, key,
		func() { s.Release(pointer().ID) },
		func() { s.Draw = !s.Draw },
		func() { s.OpenTab(link.Tab(rapid.IntRange(0, 3).Draw(t, "tab"))) },
		func() { s.Paste(input.AsJudge(testkit.Heights(70).Draw(t, "pasted"))) },
		func() { s.Paste("2\n5 6\n3\n1 0 1\n") },
		func() {
			s.OpenLink(rapid.SampledFrom([]string{"", "v=1", "h=0", "hide=1&h=1,2", "view=2-9&tab=try&h=1,2,3"}).Draw(t, "link"), nil)
		},
		func() { s.TypeHeights(typed()) },
		func() { s.GoTo(typed()) },
		func() { s.PickCase(typed()) },
		func() { s.Guess(typed()) },
		func() { s.TypePrinted(typed()) },
		func() { s.TypeStep(typed()) },
		func() { s.ZoomAt(pointer().X, 1.7) },
		func() { s.PanTo(0.9) },
		func() { s.Advance(time.Second) },
		func() {
			if s.Practising() {
				s.Lay(typed(), typed(), typed())
			} else if s.showing(link.Try) {
				s.BorrowExample()
			} else {
				s.TypeHeight(typed())
			}
		},
		s.Cancel, s.Undo, s.Redo, s.ReleaseKey, s.TogglePlay, s.LaterGroups, s.EarlierGroups, s.Reveal,
	}
}

func TestAnyVisitStaysSoundAndCanBeUndone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, first := New(text.English), testkit.Heights(70).Draw(t, "heights")
		s.Show(link.State{Heights: first})
		s.editor.Forget()
		var drawer chart.Drawer
		for range 150 {
			choices := actions(t, s)
			choices[rapid.IntRange(0, len(choices)-1).Draw(t, "action")]()

			row, view := s.Row(), s.View()
			if row.Answer() != lesson.Answer(row.Heights()) || row.Whole().Min < 0 || row.Whole().Max > limits.Height {
				t.Fatalf("the answer is %d for %v", row.Answer(), row.Heights())
			}
			if view.From < 0 || view.Len() < 1 || view.To > row.Len() || s.selected < 0 || s.selected >= row.Len() || s.Step() > row.Answer() {
				t.Fatalf("view %v, column %d and step %d, in %v", view, s.selected, s.Step(), row.Heights())
			}
			// None of what the page asks for may panic.
			drawer.Draw(s.Scene())
			s.Terms()
			s.Starts()
			s.Proof()
			s.Groups()
			s.Scrubber()
			s.Diagnose()
			s.Notice()
			s.DescribeSelected()
			if s.Practising() {
				s.Feedback()
			}
		}
		for s.OpenTab(link.Why); s.CanUndo(); {
			s.Undo()
		}
		if !slices.Equal(s.Heights(), first) {
			t.Fatalf("undoing everything gives %v, want %v", s.Heights(), first)
		}
	})
}

func TestTypedDigitsAreOneHeightUntilAPause(t *testing.T) {
	s := opened("h=5")
	s.pressKeys("1", "2", "3", "Backspace", "4")
	wantHeights(t, s, "124")
	s.PressKey(Key{Name: "9", At: time.Minute})
	wantHeights(t, s, "9")
	s.Undo()
	wantHeights(t, s, "124")
	s.Undo()
	wantHeights(t, s, "5")
	s.pressKeys(strings.Split("9999999999999", "")...)
	wantHeights(t, s, "999999999999")
	wantPart(t, s.Notice().Text, "10^12")
}

func TestBackspaceEditsTheHeightThatIsThere(t *testing.T) {
	s := opened("h=123")
	s.pressKeys("Backspace", "5")
	wantHeights(t, s, "125")
}

func TestUndoBringsBackACaseAndWorksDuringPractice(t *testing.T) {
	s := opened("tab=try&h=5,1")
	s.Paste("2\n5 6\n3\n1 0 1\n")
	s.PickCase("2")
	s.Undo()
	if current, _ := s.Cases(); current != 1 || s.CaseEdited() {
		t.Errorf("the picker is at case %d", current)
	}
	s.Undo()
	wantHeights(t, s, "5 1")
}

func TestTwoTapsLayAMoveThatASpaceDoesNotWipe(t *testing.T) {
	s := opened("tab=try&h=1,1,1,0")
	for _, x := range []float64{0.6, 0.1} {
		s.Press(Pointer{X: x * s.width})
		s.Release(0)
	}
	s.TypeHeights("1 1 1 0 ")
	if used, _, _ := s.Score(); used != 1 || !s.Finished() {
		t.Errorf("%d moves are laid, and %v is missing", used, s.attempt().Missing.Heights())
	}
}

func TestAFailedLinkIsFlaggedUntilTheHeightsChange(t *testing.T) {
	s := opened("v=1&h=9,9")
	s.GoTo("99")
	s.GoTo("2")
	if _, warning := s.Question(); !warning {
		t.Error("the example passes for the link's heights")
	}
	if s.Nudge(1); s.LinkFailed() {
		t.Error("the visitor's own edit is still flagged")
	}
}

func TestDrawCarriesAHeightByKeyboard(t *testing.T) {
	s := opened("h=4,0,0,1")
	s.Draw = true
	s.pressKeys("ArrowRight", "ArrowRight")
	wantHeights(t, s, "4 4 4 1")
}

func TestASampleIsJudgedOnlyWhileItIsShown(t *testing.T) {
	s := opened("")
	s.Paste("Input\n2\n1 3\nOutput\n4\n")
	wantPart(t, s.Notice().Text, "output is 4, but the answer is 3")
	s.Nudge(1)
	if notice := s.Notice().Text; strings.Contains(notice, "output") {
		t.Errorf("after an edit the notice is %q", notice)
	}
}

func TestTermsFollowTheSelectionThroughALongRow(t *testing.T) {
	s := opened("")
	s.Show(link.State{Heights: testkit.Row(100_000, func(i int) int64 { return int64(i % 2 * i) })})
	s.GoTo("50002")
	terms := s.Terms()
	marked := slices.IndexFunc(terms, func(term Term) bool { return term.Marked })
	if marked < 0 || terms[marked].Text != "50,001" || terms[0].Text != "…" || terms[len(terms)-1].Text != "…" {
		t.Errorf("the terms are %v", terms)
	}
	wantPart(t, s.Starts(), "buildings 2, 4, 6")
	wantPart(t, s.Starts(), "…")
}

func TestAnyPlanPlaysInBoundedTimeAndScrubsExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New(text.English)
		s.Show(link.State{Heights: testkit.Heights(300).Draw(t, "heights"), Options: link.Options{Tab: link.Plan}})
		s.TogglePlay()
		for range longestPlay / time.Second {
			s.Advance(time.Second)
		}
		if s.Playing() || s.Step() != s.Row().Answer() {
			t.Fatalf("still at step %d of %d", s.Step(), s.Row().Answer())
		}
		_, notches := s.Scrubber()
		want := rapid.Int64Range(0, notches).Draw(t, "notch")
		s.Scrub(want)
		if got, _ := s.Scrubber(); got != want {
			t.Fatalf("notch %d reads back as %d", want, got)
		}
	})
}

func TestPracticeExplainsEachMove(t *testing.T) {
	s := opened("tab=try&h=2,3,3")
	for _, move := range []struct{ from, to, times, want string }{
		{"1", "3", "3", "building 1 would overshoot its height of 2"},
		{"1", "4", "1", "“4” is not a whole number from 1 to 3"},
		{"3", "1", "2", "[1, 3] × 2 loses nothing"},
		{"3", "3", "1", "Building 3 had 1 to go and its left neighbour 1"},
		{"2", "2", "1", "Built with 4 photos, 1 more than the optimum of 3"},
	} {
		s.Lay(move.from, move.to, move.times)
		feedback, _ := s.Feedback()
		wantPart(t, feedback, move.want)
	}
	s.pressKeys("5", "Delete", "Insert", "ArrowUp")
	for range 5 {
		s.Undo()
	}
	wantHeights(t, s, "2 3 3")
}

func TestAPuzzleExportsNoAnswer(t *testing.T) {
	s := opened("hide=1&strips=1&h=300,100,677")
	table, _ := s.Table()
	for _, secret := range []string{"877", "+577", "Δ"} {
		if strings.Contains(s.Figure().SVG+table, secret) {
			t.Errorf("an export holds %s", secret)
		}
	}
}
