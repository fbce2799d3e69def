package session

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// These are the six laws of docs/code.md, each checked after every step of random visits.

func inDetour(s *Session) bool { return s.detour != nil }

// entered lists what the visitor has put in: heights, a refused text, moves, and a program's numbers.
func entered(s *Session) (items []string) {
	items = append(items, "document "+document(s))
	if refused := s.work.board.Details().Refused.Text; refused != "" {
		items = append(items, "text "+refused)
	}
	for _, attempt := range append(slices.Clone(s.work.modes.Try.Earlier), s.work.modes.Try.Attempt) {
		for i, move := range attempt.Moves {
			if attempt.Fingerprint == s.work.board.Fingerprint() {
				items = append(items, fmt.Sprint("move ", i, move))
			}
		}
	}
	for _, answer := range s.work.modes.Check.Answers {
		items = append(items, fmt.Sprint("number for ", answer.Heights))
	}
	return items
}

func missingFrom(now, before []string) []string {
	return slices.DeleteFunc(slices.Clone(before), func(item string) bool { return slices.Contains(now, item) })
}

// description is what the page says of the heights, in English. It leaves out the selection, the zoom and the popups.
func description(s *Session) string {
	chosen := s.page.chosen
	s.page.chosen = text.English
	v := s.View()
	s.page.chosen = chosen
	return fmt.Sprintf("%q in %v, case %v, hidden %t, %+v, %+v, %q", v.Heights.Text, v.Story, v.Cases, v.Share.Hidden, v.Heading, v.Notice, v.Withheld)
}

// atRest also leaves the heights box, which shows other text while it has the focus.
func atRest(s *Session) {
	s.LeaveHeightsBox()
	rest(s)
}

// detours are the ways in and the ways back.
var detours = []struct{ enter, leave userStep }{
	{actionStep(Present{true}, false), actionStep(Present{false}, false)},
	{actionStep(StartLesson{}, false), actionStep(LeaveDetour{}, false)},
	{userStep{name: "borrow the example", do: func(s *Session) { s.openTab(link.Try); s.Do(PractiseOnExample{}) }}, actionStep(LeaveDetour{}, false)},
	{userStep{name: "show a short input", do: func(s *Session) { s.openTab(link.Check); s.Do(NextTest{}) }}, actionStep(LeaveDetour{}, false)},
}

// replacesWork reports whether a step is meant for the visitor's own heights, wherever it is taken. Pasting one number never is.
func replacesWork(d userStep) bool {
	return d.loads && d.name != "paste 2" && !d.is("escape") || d.is("StartOver", "ReportRun", "ForgetEarlier", "HideAnswer", "KeepHeights", "DiscardText", "Dismiss", "mode.Undo{", "mode.Redo{")
}

func TestADetourLeavesTheWorkUnchanged(t *testing.T) {
	taken := 0
	t.Cleanup(func() {
		if taken < 200 {
			t.Errorf("only %d detours were taken", taken)
		}
	})
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if inDetour(s) || pick(t, 3) > 0 {
			return
		}
		atRest(s)
		s.do(OpenPopup{}, Dismiss{})
		detour, before, described := detours[pick(t, len(detours))], entered(s), description(s)
		if detour.enter.do(s); !inDetour(s) {
			return
		}
		edited := false
		for range 10 {
			step, presenting, shown := userSteps.Draw(t, "in the detour"), s.inDetour(presentation), document(s)
			if inDetour(s) && !replacesWork(step) && !step.is("Present{", "StartLesson", "a number", "a move", "it all") {
				step.do(s)
				edited = edited || presenting && (document(s) != shown || step.is("paste")) // A presenter's edit is on purpose, and lasts.
			}
		}
		atRest(s)
		s.Do(OpenPopup{})
		if detour.leave.do(s); edited {
			return
		}
		taken++
		if lost := missingFrom(entered(s), before); len(lost) > 0 {
			t.Fatalf("%s lost %q", detour.enter.name, lost)
		}
		wantSame(t, "after "+detour.enter.name, description(s), described)
	})
}

func TestUndoBringsBackWhatAStepRemovedWithItsWarnings(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		atRest(s)
		before, described, detoured := entered(s), description(s), inDetour(s)
		d.do(s)
		atRest(s)
		// Taking back a move, and emptying a field, are themselves the way to undo an entry.
		takesBack := d.is("Undo", "mode.Redo{", "key {Backspace") || d.name == "type my-answer "
		if len(missingFrom(entered(s), before)) == 0 || takesBack || detoured {
			return
		}
		if d.is("HideAnswer") { // Hiding clears the moves. Undo in Try it brings them back, and leaves the answer hidden.
			s.openTab(link.Try)
		}
		if !s.View().Tools.CanUndo {
			t.Fatalf("%s removed %q, and Undo is disabled", d.name, missingFrom(entered(s), before))
		}
		s.Do(InMode(mode.Undo{}))
		if lost := missingFrom(entered(s), before); len(lost) > 0 {
			t.Fatalf("undoing %s does not bring back %q", d.name, lost)
		}
		if !d.is("HideAnswer") {
			wantSame(t, "after undoing "+d.name, description(s), described)
		}
		d.do(s)
	})
}

func TestUndoBringsBackTypingThatEscapeTookAway(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		if d.do(s); !s.View().Heights.Typing || !s.View().Heights.Refused {
			return
		}
		typed := s.View().Heights.Text
		for s.View().Heights.Typing {
			s.Escape()
		}
		if s.View().Heights.Text != typed {
			s.Do(InMode(mode.Undo{}))
		}
		wantSame(t, "the heights box", s.View().Heights.Text, typed)
	})
}

func TestTheAddressOpensTheHeightsOnScreenWithTheirWarning(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		address := s.Save().Link
		ours, theirs := s.View(), opened(address).View()
		if theirs.Heading.Warns != ours.Heading.Warns {
			t.Fatalf("the page says %q, and its address %s says %q", ours.Heading.Line, address, theirs.Heading.Line)
		}
		if s.inDetour(guidedLesson) && theirs.Slide.Number != ours.Slide.Number {
			t.Fatalf("slide %d has the address %s", ours.Slide.Number, address)
		}
		// A link that did not open stays in the address, to be mended, and a slide's link opens it from its beginning.
		if _, err := link.Read(address); err == nil && !s.inDetour(guidedLesson) && !slices.Equal(theirs.Scene.Row.Heights(), ours.Scene.Row.Heights()) {
			t.Fatalf("the page shows %v, and its address is %s", ours.Scene.Row.Heights(), address)
		}
	})
}

func TestAHiddenAnswerStaysHiddenUntilTheVisitorEndsThat(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := randomStart(t)
		s.do(Present{false}, HideAnswer{true})
		for range 60 {
			d, detoured := userSteps.Draw(t, "step"), inDetour(s)
			if pick(t, 5) == 0 {
				d = detours[pick(t, len(detours))].enter
			}
			d.do(s)
			if d.is("HideAnswer{On:false", "open ", "ResetEmbed", "mode.Undo{", "mode.Redo{") || !detoured && d.is("Reveal", "SeeWhy") {
				s.do(Present{false}, HideAnswer{true})
			}
			v := s.View()
			if !inDetour(s) && v.Puzzle == nil {
				t.Fatalf("after %s the answer shows", d.name)
			}
			if !s.onStandIn() && v.Share.Link != "" && !strings.Contains(v.Share.Link, "hide=1") {
				t.Fatalf("after %s the link is %s", d.name, v.Share.Link)
			}
		}
	})
}

var (
	countInNotice  = regexp.MustCompile(`Read ([\d,]+) heights?\.`)
	outputInNotice = regexp.MustCompile(`(?:Matches the sample's output,|but the answer is) ([\d,]*\d)`)
)

func TestANoticeDescribesTheHeightsOnScreen(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if pick(t, 5) == 0 {
			detours[pick(t, len(detours))].enter.do(s)
		}
		v := s.View()
		row, said := v.Scene.Row, v.Notice.Text+v.Notice.Remark
		for pattern, want := range map[*regexp.Regexp]string{countInNotice: text.Number(row.Len()), outputInNotice: text.Number(row.Answer())} {
			if match := pattern.FindStringSubmatch(said); match != nil && match[1] != want {
				t.Fatalf("%q stands under %v", said, row.Heights())
			}
		}
		if limits := v.Story.Limits; v.Notice.Limits != "" && row.Len() <= limits.Columns && row.Whole().Size() <= limits.Height {
			t.Fatalf("%q stands under %v", v.Notice.Limits, row.Heights())
		}
	})
}
