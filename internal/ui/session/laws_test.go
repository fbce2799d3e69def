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
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/homework"
	"github.com/risers/risers/internal/ui/mode"
)

// These are the laws of docs/code.md, each checked after every step of random visits.

func inDetour(s *Session) bool { return s.behind != nil || s.board.OnStandIn() }

// entered lists what the visitor has put in: heights, a refused text, moves, guesses, hints, and a program's numbers.
func entered(s *Session) (items []string) {
	state := s.ownBoard().State()
	items = append(items, "document "+document(s))
	for index, refused := range state.Refused {
		if refused != "" {
			items = append(items, fmt.Sprint("text ", index, refused))
		}
	}
	for row, moves := range state.Moves {
		for i, move := range moves {
			items = append(items, fmt.Sprint("move ", row, i, move))
		}
	}
	for row, guess := range state.Guesses {
		if guess.Guessed != nil {
			items = append(items, fmt.Sprint("guess ", row, *guess.Guessed))
		}
		for hint := range guess.Hints {
			items = append(items, fmt.Sprint("hint ", row, hint))
		}
	}
	for _, output := range state.Outputs {
		items = append(items, fmt.Sprint("output ", output.Heights, ": ", output.Typed))
	}
	slices.Sort(items)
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
	v.Heading.Progress = "" // Progress is never undone, and has a law of its own.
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
	{userStep{name: "borrow the example", do: func(s *Session) { s.openTab(link.Try); s.Do(InMode(mode.PractiseOnExample{})) }}, actionStep(LeaveDetour{}, false)},
	{userStep{name: "show a short input", do: func(s *Session) { s.openTab(link.Check); s.Do(InMode(mode.NextTest{})) }}, actionStep(LeaveDetour{}, false)},
}

// replacesWork reports whether a step is meant for the visitor's own heights, wherever it is taken. Pasting one number never is.
func replacesWork(d userStep) bool {
	return d.loads && d.name != "paste 2" && !d.is("escape") || d.is("ForgetOutputs", "ReportRun", "ForgetEarlier", "HideAnswer", "KeepHeights", "DiscardText", "Dismiss", "session.Undo{", "session.Redo{")
}

func TestADetourLeavesTheWorkUnchanged(t *testing.T) {
	exercised := atLeast(t, 150)
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if inDetour(s) || pick(t, 3) > 0 {
			return
		}
		atRest(s)
		s.do(OpenPopup{}, Dismiss{})
		detour, before, described, view := detours[pick(t, len(detours))], entered(s), description(s), s.board.InView()
		if detour.enter.do(s); !inDetour(s) {
			return
		}
		if s.board.OnStandIn() { // Opening its tab may have scrolled to the plan's step.
			view = s.ownBoard().InView()
		}
		edited := false
		for range 10 {
			step, presenting, shown := userSteps.Draw(t, "in the detour"), s.modes.Player.Deck == mode.Presentation, document(s)
			if inDetour(s) && !replacesWork(step) && !step.is("Present{", "StartLesson", "a number", "a move", "it all", "OpenTab") {
				step.do(s)
				edited = edited || presenting && (document(s) != shown || step.is("paste")) // A presenter's edit is on purpose, and lasts.
			}
		}
		atRest(s)
		s.Do(OpenPopup{})
		if detour.leave.do(s); edited {
			return
		}
		exercised()
		// What is entered for a stand-in's heights may be entered again there.
		lost := slices.DeleteFunc(missingFrom(entered(s), before), func(item string) bool {
			return strings.HasPrefix(item, "output ") && detour.enter.is("short") || strings.HasPrefix(item, "move ") && detour.enter.is("example")
		})
		if len(lost) > 0 {
			t.Fatalf("%s lost %q", detour.enter.name, lost)
		}
		s.Do(Dismiss{}) // A paste that nothing took was refused.
		wantSame(t, "after "+detour.enter.name, fmt.Sprint(description(s), s.board.InView()), fmt.Sprint(described, view))
	})
}

func TestUndoBringsBackWhatAStepRemovedWithItsWarnings(t *testing.T) {
	exercised := atLeast(t, 70)
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		atRest(s)
		before, described, inSlides := entered(s), description(s), s.behind != nil
		d.do(s)
		atRest(s)
		isSeveralSteps := d.is("a number", "guess right")
		if len(missingFrom(entered(s), before)) == 0 || d.is("session.Undo{", "session.Redo{") || isSeveralSteps {
			return
		}
		exercised()
		if s.behind != nil {
			s.Do(LeaveDetour{})
		}
		if !s.View().Tools.CanUndo {
			t.Fatalf("%s removed %q, and Undo is disabled", d.name, missingFrom(entered(s), before))
		}
		s.Do(Undo{})
		if lost := missingFrom(entered(s), before); len(lost) > 0 {
			t.Fatalf("undoing %s does not bring back %q", d.name, lost)
		}
		if !inSlides {
			wantSame(t, "after undoing "+d.name, description(s), described)
		}
		d.do(s)
	})
}

func TestUndoBringsBackTypingThatEscapeTookAway(t *testing.T) {
	exercised := atLeast(t, 100)
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		if d.do(s); pick(t, 4) > 0 || s.View().Heights.ReadOnly {
			return
		}
		exercised()
		typed := []string{"7 7 1o", "8 8 1"}[pick(t, 2)]
		s.TypeHeights(typed)
		for s.View().Heights.Typing {
			s.Escape()
		}
		if s.View().Heights.Text != typed {
			s.Do(Undo{})
		}
		wantSame(t, "the heights box", s.View().Heights.Text, typed)
	})
}

// viewWithoutPlace is the page without its cursor and its zoom, since Undo moves them to its edit.
func viewWithoutPlace(s *Session) string {
	s.board.GoBackTo(board.Place{})
	s.modes.Cancel()
	s.refresh()
	return everything(lasting(s.View()))
}

func TestUndoThenRedoChangesNothing(t *testing.T) {
	var exercisedIn [4]func()
	for tab := range exercisedIn {
		exercisedIn[tab] = atLeast(t, 30)
	}
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		if d.do(s); pick(t, 2) > 0 {
			return
		}
		if pick(t, 2) == 0 {
			s.openTab(link.Tab(pick(t, len(exercisedIn))))
		}
		atRest(s)
		if !s.View().Tools.CanUndo || s.modes.Player.Deck == mode.Presentation { // A presentation may refuse the Undo.
			return
		}
		exercisedIn[s.View().Tab]()
		work, page := fmt.Sprint(entered(s), s.book), viewWithoutPlace(s)
		s.do(Undo{}, Redo{})
		wantSame(t, "the work", fmt.Sprint(entered(s), s.book), work)
		wantSame(t, "the page", viewWithoutPlace(s), page)
	})
}

// programOutputs are what a learner's program might print, right or wrong.
var programOutputs = []string{
	"15", "ans=15", "15\n15\n", "5\n2 3 4 1 2\n5\n", "[1, 2, 3]", "-4", "2,000", "15\nanswer: 15", "Output: 15", "Input n: Input heights: 15",
	"Segmentation fault", strings.Repeat("12345 ", 4000),
}

// paste is Paste, with the browser's part in reading a long text.
func (s *Session) paste(pasted string) {
	if output := s.Paste(pasted); output.Kind == LongRead {
		s.Load(s.InStory(output.Text).Parse())
	}
}

func TestAPasteThatIsMeantAsAnOutputNeverChangesTheHeights(t *testing.T) {
	exercised, exercisedOnShortInput := atLeast(t, 100), atLeast(t, 30)
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		if d.do(s); pick(t, 3) > 0 {
			return
		}
		if s.openTab(link.Check); s.check() == nil {
			return
		}
		if pick(t, 3) == 0 {
			s.Do(InMode(mode.NextTest{}))
		}
		if exercised(); s.View().StandIn {
			exercisedOnShortInput()
		}
		heights := func() string { return fmt.Sprint(document(s), s.board.Row().Heights(), s.ownBoard().RefusedText()) }
		before, printed := heights(), programOutputs[pick(t, len(programOutputs))]
		s.paste(printed)
		wantSame(t, fmt.Sprintf("after pasting %.40q", printed), heights(), before)
		if s.check().Verdict.Text == "" {
			t.Fatalf("%.40q gets no verdict", printed)
		}
	})
}

// studentSteps are drawn often on a homework set, where single random steps would seldom solve anything.
var studentSteps = []userStep{
	errands[1], errands[3], errands[3], errands[4], actionStep(NextPuzzle{}, true), actionStep(NextPuzzle{}, true), actionStep(InMode(mode.SeeWhy{}), false),
	actionStep(StartOver{}, true), actionStep(Undo{}, false), actionStep(HideAnswer{On: true}, false),
	{"type 1", func(s *Session) { s.TypeHeights("1") }, true},
	{"open the set", func(s *Session) { s.Open(Saved{Link: smallSet}) }, true},
}

func TestAPuzzleIsSolvedOnlyOnTheCoachsHeightsAndStaysSoUntilStartOver(t *testing.T) {
	t.Parallel()
	solved, revealed, solvedOtherHeights := atLeast(t, 20), atLeast(t, 20), atLeast(t, 10)
	rapid.Check(t, func(t *rapid.T) {
		stored := fakeStorage{}
		s := openedWith(stored, Saved{Link: smallSet})
		set := s.board.Details().File.AsSet()
		progress := func() homework.Progress {
			return (&homework.Book{Storage: stored}).Read(set, "")
		}
		for range 100 {
			d, before, startOvers := userSteps.Draw(t, "step"), progress(), s.ownBoard().State().StartOvers
			if pick(t, 2) == 0 {
				d = studentSteps[pick(t, len(studentSteps))]
			}
			if d.do(s); s.ownBoard().State().StartOvers != startOvers {
				continue
			}
			v := s.View()
			onScreen, isSolved := v.Cases.Current-1, v.Puzzle != nil && (v.Puzzle.Solved || s.showsLink())
			isCoachs := v.SetName == set.Name() && slices.Equal(v.Scene.Row.Heights(), smallSetCases[onScreen])
			for index := range smallSetCases {
				switch was, is := before.Of(index), progress().Of(index); {
				case was == is:
				case was != homework.Open || !isCoachs || index != onScreen || is == homework.Solved && !isSolved:
					t.Fatalf("%s took the progress from %s to %s, on %v", d.name, before, progress(), v.Scene.Row.Heights())
				case is == homework.Solved:
					solved()
				default:
					revealed()
				}
			}
			if isCoachs && !v.Scene.Secret && progress().Of(onScreen) == homework.Open {
				t.Fatalf("after %s the answer shows, and the progress is %s", d.name, progress())
			}
			if v.SetName == set.Name() && !isCoachs && isSolved {
				solvedOtherHeights()
			}
			if pick(t, 20) == 0 {
				atRest(s)
				s = openedWith(stored, s.Save())
			}
		}
	})
}

func TestTheAddressOpensTheHeightsOnScreenWithTheirWarning(t *testing.T) {
	exercisedWithWarning := atLeast(t, 30)
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		if d.do(s); pick(t, 20) == 0 {
			s.Open(Saved{Link: []string{"v=1&checked=1&h=5,6&end=1", "v=1&h=3,1,"}[pick(t, 2)]})
		}
		address := s.Save().Link
		ours, theirs := s.View(), opened(address).View()
		if ours.Withheld != "" {
			exercisedWithWarning()
		}
		if (theirs.Withheld != "") != (ours.Withheld != "") {
			t.Fatalf("the page says %q, and its address %s says %q", ours.Heading.Line, address, theirs.Heading.Line)
		}
		if s.inLesson() && theirs.Slide.Number != ours.Slide.Number {
			t.Fatalf("slide %d has the address %s", ours.Slide.Number, address)
		}
		want := ours.Scene.Row.Heights()
		if details := s.board.Details(); s.board.InSet() {
			want = details.File.Heights(details.Case)
		}
		// A link that did not open stays in the address, to be mended, and a slide's link opens it from its beginning.
		if _, err := link.Read(address); err == nil && !s.inLesson() && !slices.Equal(theirs.Scene.Row.Heights(), want) {
			t.Fatalf("the page shows %v, and its address is %s", ours.Scene.Row.Heights(), address)
		}
	})
}

func TestAHiddenAnswerStaysHiddenUntilTheVisitorEndsThat(t *testing.T) {
	t.Parallel()
	exercised := atLeast(t, 300)
	rapid.Check(t, func(t *rapid.T) {
		s := randomStart(t)
		s.do(Present{false}, HideAnswer{true})
		for range 60 {
			d, inSlides := userSteps.Draw(t, "step"), s.behind != nil
			if pick(t, 5) == 0 {
				d = detours[pick(t, len(detours))].enter
			}
			d.do(s)
			if d.is("HideAnswer{On:false", "open ", "ResetEmbed", "session.Undo{", "session.Redo{") || !inSlides && d.is("Reveal", "SeeWhy") {
				s.do(Present{false}, HideAnswer{true})
			}
			v := s.View()
			if !inDetour(s) && v.SetName == "" { // A set's puzzles stay revealed, which the law of progress covers.
				if exercised(); v.Puzzle == nil {
					t.Fatalf("after %s the answer shows", d.name)
				}
			}
			if !s.board.OnStandIn() && !s.inLesson() && v.Share.Link != "" && !strings.Contains(v.Share.Link, "hide=1") {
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
	exercised := atLeast(t, 30)
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if pick(t, 5) == 0 {
			detours[pick(t, len(detours))].enter.do(s)
		}
		v := s.View()
		row, said := v.Scene.Row, v.Notice.Text+v.Notice.Remark
		for pattern, want := range map[*regexp.Regexp]string{countInNotice: text.Number(row.Len()), outputInNotice: text.Number(row.Answer())} {
			if match := pattern.FindStringSubmatch(said); match != nil {
				if exercised(); match[1] != want {
					t.Fatalf("%q stands under %v", said, row.Heights())
				}
			}
		}
		if limits := v.Story.Limits; v.Notice.Limits != "" && row.Len() <= limits.Columns && row.Whole().Size() <= limits.Height {
			t.Fatalf("%q stands under %v", v.Notice.Limits, row.Heights())
		}
	})
}
