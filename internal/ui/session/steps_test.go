package session

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// This file generates random visits for the property tests.

// userStep is anything that a visitor might do. Any step may come in any mode, whatever is hidden or disabled.
type userStep struct {
	name  string
	do    func(*Session)
	loads bool // the step bypasses the active mode, and may put other heights on the chart
}

func (d userStep) GoString() string { return d.name }

func (d userStep) is(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(d.name, name) })
}

// These lists hold one value of every action type. Reflection fills in the fields, and
// TestRandomVisitsDrawEveryAction fails if a type in the source is missing here.
var (
	modeActions = []mode.Action{
		mode.OpenTab{}, mode.Select{}, mode.Zoom{}, mode.Pan{}, mode.Fit{}, mode.LookCloser{}, mode.ShowSelected{},
		mode.Nudge{}, mode.Insert{}, mode.Append{}, mode.Remove{}, mode.ToggleDrawing{}, mode.GoToStart{},
		mode.OpenStep{}, mode.Highlight{}, mode.Play{}, mode.Step{}, mode.StopAt{}, mode.Scrub{},
		mode.Lay{}, mode.MarkEnd{}, mode.SuggestMove{}, mode.UndoMove{}, mode.Restart{},
		mode.Guess{}, mode.PuzzleHint{}, mode.Reveal{}, mode.SeeWhy{},
		mode.PractiseOnExample{}, mode.NextTest{}, mode.LoadTiny{}, mode.ReportRun{}, mode.ForgetEarlier{}, mode.ForgetOutputs{},
		mode.TurnSlide{}, mode.StepSlide{}, mode.ResetSlide{}, mode.SetCodeLanguage{}, mode.ChangeDifference{},
	}
	pageActions = []Action{
		Undo{}, Redo{}, CopyResult{}, Present{}, LeaveDetour{}, LeaveForCheck{}, StartLesson{},
		OpenPopup{}, SetLanguage{}, HideAnswer{}, Dismiss{}, KeepHeights{}, DiscardText{},
		CopyLink{}, TogglePlace{}, ToggleAllCases{}, SetEmbedTheme{}, CopyEmbed{}, SetFigureSheet{}, ToggleNarrowFigures{},
		SaveFigure{}, CopyTable{}, ExportInput{}, ExportPlan{}, DownloadCases{}, CopySolution{},
	}
	loadActions = []Action{SetStory{}, ZeroNegatives{}, LoadExample{}, StepCase{}, RestoreCase{}, ReadOtherWay{}, ResetEmbed{}, NewPuzzle{}, NextPuzzle{}, StartOver{}, KeepChange{}}

	// slowActions take too long to draw at random, and TestDownloadingTestsChangesNothing covers them instead.
	slowActions = []Action{DownloadTests{}}
)

// smallSet is the link to a homework set of three puzzles.
var (
	smallSetCases = [][]int64{{1, 2}, {3, 1, 3}, {2}}
	smallSet      = homeworkLink(smallSetCases)
)

func homeworkLink(cases [][]int64) string {
	href, _ := link.Encode(cases[0]).With(link.EncodeCases(cases, 0)).Link("", link.Options{Hidden: true})
	return fragmentOf(href)
}

var (
	fieldIDs = []mode.FieldID{
		mode.HeightField, mode.ColumnField, mode.StepField, mode.FromField, mode.ToField, mode.TimesField, mode.OutputField, mode.GuessField, CaseField,
	}
	entries   = []string{"", "0", "1", "1", "2", "2", "7", "x", "-1", "1e12", "99999999999999999999"}
	keyNames  = strings.Split("ArrowUp,ArrowDown,ArrowLeft,ArrowRight,Home,End,Insert,Delete,Backspace,Enter,PageUp,PageDown, ,0,9,e,[,],+,-,f", ",")
	longRow   = "h=" + strings.Repeat("1,", 60) + "2"
	fragments = []string{
		"", "v=1", "h=0", "v=1&checked=1&h=5,6&end=1", "v=1&checked=1&story=blocks&h=3,1,", "story=ground", "story=ground&tab=try&h=1,-2,-1", "h=1,-1",
		"hide=1&h=1,2", smallSet, "view=2-9&tab=try&h=1,2,3", "tab=try&h=2,3,1,2", "tab=check&h=2,3,4,1,2", "embed=1&step=1&h=2,1,2", "present=1&why=2&h=1,3", "lesson=4", "lesson=8&present=1", "lesson=10",
		"tab=try&" + longRow, "hide=1&tab=try&" + longRow,
	}
	texts = []string{
		twoCases, "2", "3 1 0 2", "1 x", "Input\n2\n1 3\nOutput\n4\n", "#h=4,4&story=blocks", "#v=1&h=4", "2 -3 -1", "[1,3] [2,1]", "2\n-1 3\n1\n4\n",
		"Input\n5\n2 3 4 1 2\nOutput\n3\nAnswer\n5", "#hide=1&tab=try&h=2,1,2", longRow[2:],
	}
)

func sample[T comparable](t *rapid.T, values ...T) reflect.Value {
	return reflect.ValueOf(values[pick(t, len(values))])
}

// pick draws evenly, where rapid's own generators favour the first few values.
func pick(t *rapid.T, count int) int {
	return int(uint64(rapid.Uint32().Draw(t, "choice")) * 2654435761 >> 7 % uint64(count))
}

// withRandomFields returns a copy of an action, with a value drawn for each field by its type and name.
func withRandomFields(t *rapid.T, action reflect.Value) reflect.Value {
	filled := reflect.New(action.Type()).Elem()
	for field, value := range filled.Fields() {
		switch field.Type.String() + " " + field.Name {
		case "*story.Story Story":
			value.Set(sample(t, story.All...))
		case "link.Tab Tab":
			value.SetInt(int64(pick(t, int(link.LastTab)+1)))
		case "text.Language Language":
			value.Set(sample(t, text.English, text.English, text.Chinese))
		case "link.Theme Theme":
			value.Set(sample(t, link.Themes...))
		case "session.OutputKind By":
			value.Set(sample(t, Download, Copy))
		case "string Name":
			value.Set(sample(t, SharePopup, CodePopup, ""))
		case "string ID":
			value.Set(sample(t, "ground-1", "blocks", "valley"))
		case "string Mistake":
			value.Set(sample(t, "sums-heights", "not-halved"))
		case "string Printed":
			value.Set(sample(t, "-1", "0", "3", "2,000"))
		case "int Index":
			value.SetInt(int64(pick(t, 2)))
		case "int Direction":
			value.Set(sample(t, -1, 1))
		case "bool On", "bool AsLines":
			value.Set(sample(t, false, true))
		default:
			value.SetInt(int64(pick(t, 5) - 1)) // This panics on a field of a new type, which then needs a case above.
		}
	}
	return filled
}

func actionStep(action Action, loads bool) userStep {
	return userStep{fmt.Sprintf("%#v", action), func(s *Session) { s.Do(action) }, loads}
}

var pointers = rapid.Custom(func(t *rapid.T) mode.Pointer {
	id := pick(t, 3)
	return mode.Pointer{ID: id, X: float64(pick(t, 17)-1) * 50, Y: float64(pick(t, 17)-8) * 50, Touch: id > 0}
})

// errands are short runs of steps that single random steps would seldom put together.
var errands = []userStep{
	{"lay a move", func(s *Session) { s.openTab(link.Try); s.lay("1", "1", "1") }, false},
	{"build it all", func(s *Session) { s.openTab(link.Try); s.buildBest() }, false},
	{"give a number", func(s *Session) { s.openTab(link.Check); s.enter(mode.OutputField, "3") }, false},
	{"guess right", func(s *Session) { s.guess(s.View().Scene.Row.Answer()) }, false},
	{"drag a bar", func(s *Session) { s.stroke(s.at(1, 1), s.at(1, 3)) }, false},
	actionStep(Undo{}, false),
}

var otherSteps = []userStep{
	{"escape", func(s *Session) { s.Escape() }, true}, // Escape may take back a case number that is being typed.
	{"escape", func(s *Session) { s.Escape() }, true},
	{"cancel", func(s *Session) { s.CancelGesture() }, false},
	{"release key", func(s *Session) { s.ReleaseKey() }, false},
	{"enter heights", func(s *Session) { s.EnterHeightsBox() }, true}, // Entering the box reads a refused text again.
	{"leave heights", func(s *Session) { s.LeaveHeightsBox() }, false},
	{"advance", func(s *Session) { s.Advance(time.Second) }, false},
	{"wheel", func(s *Session) { s.ZoomAt(200, 1.7); s.Pan(0.3) }, false},
	{"overview", func(s *Session) { s.PanTo(0.9) }, false},
	{"unreadable file", func(s *Session) { s.Refuse(text.TooManyBytes.With().In) }, true},
}

var userSteps = rapid.Custom(func(t *rapid.T) userStep {
	oneOf := func(from []string) string { return from[pick(t, len(from))] }
	switch kind := pick(t, 38); {
	case kind < 10:
		return actionStep(InMode(withRandomFields(t, sample(t, modeActions...)).Interface().(mode.Action)), false)
	case kind < 14:
		return actionStep(withRandomFields(t, sample(t, pageActions...)).Interface().(Action), false)
	case kind < 16:
		return actionStep(withRandomFields(t, sample(t, loadActions...)).Interface().(Action), true)
	case kind < 19:
		id, typed := fieldIDs[pick(t, len(fieldIDs))], oneOf(entries)
		return userStep{fmt.Sprint("type ", id, " ", typed), func(s *Session) { s.TypeInField(id, typed) }, id == CaseField}
	case kind == 19:
		id := fieldIDs[pick(t, len(fieldIDs))]
		return userStep{fmt.Sprint("submit ", id), func(s *Session) { s.PauseInField(id); s.SubmitField(id) }, false}
	case kind < 23:
		key := mode.Key{Name: oneOf(keyNames), Shift: pick(t, 2) == 0}
		return userStep{fmt.Sprint("key ", key), func(s *Session) { _ = s.PressClicker(key) || s.PressKey(key) }, false}
	case kind < 28:
		p, q := pointers.Draw(t, "at"), pointers.Draw(t, "to")
		q.ID, q.Touch = p.ID, p.Touch
		ways := []func(*Session){
			func(s *Session) { s.PressPointer(p) }, func(s *Session) { s.MovePointer(p) }, func(s *Session) { s.ReleasePointer(p.ID) },
			func(s *Session) { s.stroke(p) }, func(s *Session) { s.stroke(p, q) },
		}
		return userStep{fmt.Sprint("pointer ", kind-23, p, q), ways[kind-23], false}
	case kind == 28:
		pasted := oneOf(texts)
		return userStep{"paste " + pasted, func(s *Session) { s.Paste(pasted) }, true}
	case kind == 29:
		pasted := oneOf(texts)
		return userStep{"paste in the box " + pasted, func(s *Session) { s.PasteHeights(pasted) }, true}
	case kind == 30:
		typed := oneOf(slices.Concat(texts[2:5], entries))
		return userStep{"heights " + typed, func(s *Session) { s.TypeHeights(typed) }, true}
	case kind == 31:
		fragment := oneOf(fragments)
		return userStep{"open " + fragment, func(s *Session) { s.Open(Saved{Link: fragment}) }, true}
	case kind < 35:
		return errands[pick(t, len(errands))]
	}
	return otherSteps[pick(t, len(otherSteps))]
})

// randomStart opens random heights, or one of the links.
func randomStart(t *rapid.T) *Session {
	if pick(t, 2) == 0 {
		return opened(fragments[pick(t, len(fragments))])
	}
	return showing(testkit.Heights(70).Draw(t, "heights"))
}

// visit draws random steps, and hands each to a law, which carries it out and checks the result.
func visit(t *testing.T, law func(t *rapid.T, s *Session, d userStep)) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := randomStart(t)
		for range 60 {
			law(t, s, userSteps.Draw(t, "step"))
			if s.ownBoard().BelowZero() && !s.ownBoard().Story().Signed {
				t.Fatalf("%v holds negative heights", s.ownBoard().Story())
			}
		}
	})
}

// atLeast returns a function to call whenever a law reaches its assertion. The test fails if that happens fewer than
// least times, as it would if the random steps stopped leading there.
func atLeast(t *testing.T, least int) (exercised func()) {
	count := 0
	t.Cleanup(func() {
		if count < least && !t.Failed() {
			t.Errorf("the law was exercised only %d times, want %d or more", count, least)
		}
	})
	return func() { count++ }
}

func TestRandomVisitsDrawEveryAction(t *testing.T) {
	listed := map[string]bool{"session.inMode": true}
	for _, action := range modeActions {
		listed[reflect.TypeOf(action).String()] = true
	}
	for _, action := range slices.Concat(pageActions, loadActions, slowActions) {
		listed[reflect.TypeOf(action).String()] = true
	}
	paths, _ := filepath.Glob("../*/*.go")
	found := 0
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			method, ok := declaration.(*ast.FuncDecl)
			if !ok || method.Recv == nil || method.Name.Name != "apply" {
				continue
			}
			if receiver, byValue := method.Recv.List[0].Type.(*ast.Ident); byValue {
				found++
				if name := file.Name.Name + "." + receiver.Name; !listed[name] {
					t.Errorf("add %s{} to the lists of actions in steps_test.go", name)
				}
			}
		}
	}
	if found != len(listed) {
		t.Errorf("the source has %d actions, and %d are listed", found, len(listed))
	}
}

func TestDownloadingTestsChangesNothing(t *testing.T) {
	t.Parallel()
	s := opened("story=blocks&tab=check&h=1,2")
	before := testkit.Dump(s)
	if output := (DownloadTests{}).apply(s); output.Kind != Download || testkit.Dump(s) != before {
		t.Errorf("it gives a %v, or changed the session", output.Kind)
	}
}
