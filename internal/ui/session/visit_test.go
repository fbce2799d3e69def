package session

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// userStep is anything that a visitor might do. Any may come in any mode, whatever is hidden or disabled.
type userStep struct {
	name  string
	do    func(*Session)
	loads bool // it is not the active mode's, and may put another document on the chart
}

func (d userStep) GoString() string { return d.name }

var (
	plainActions = []mode.Action{
		mode.Undo{}, mode.Redo{}, mode.Fit{}, mode.LookCloser{}, mode.Insert{}, mode.Append{}, mode.Remove{}, mode.ToggleDrawing{}, mode.Play{}, mode.Lay{}, mode.MarkEnd{},
		mode.UndoMove{}, mode.SuggestMove{}, mode.PuzzleHint{}, mode.Restart{}, mode.BorrowExample{}, mode.Guess{}, mode.SeeWhy{}, mode.Reveal{},
		mode.LoadTiny{Mistake: "sums-heights"}, mode.NextTest{}, mode.StartOver{},
	}
	pageActions = []Action{
		OpenPopup{SharePopup}, OpenPopup{CodePopup}, OpenPopup{}, SetLanguage{text.Chinese}, SetEmbedTab{link.Plan},
		HideAnswer{true}, HideAnswer{false}, HideAnswer{false}, Present{true}, Present{false}, Present{false},
		TogglePlace{}, CopyLink{}, ToggleNarrowFigures{}, SetFigureSheet{true}, SetFigureSheet{false}, Dismiss{}, KeepHeights{}, DiscardText{},
	}
	loadActions = []Action{
		SetStory{story.Blocks}, SetStory{story.Photos}, SetStory{story.Ground}, ZeroNegatives{story.Blocks},
		LoadExample{"ground-1"}, LoadExample{"blocks"}, LoadExample{"valley"}, StepCase{1}, StepCase{-1},
		RestoreCase{}, ReadOtherWay{}, ResetEmbed{}, NewPuzzle{},
	}
	fieldIDs = []mode.FieldID{
		mode.HeightField, mode.ColumnField, mode.StepField, mode.FromField, mode.ToField, mode.TimesField, mode.PrintedField, mode.GuessField, CaseField,
	}
	entries   = []string{"", "0", "1", "1", "2", "2", "7", "x", "-1", "1e12", "99999999999999999999"}
	keyNames  = strings.Split("ArrowUp,ArrowDown,ArrowLeft,ArrowRight,Home,End,Insert,Delete,Backspace,Enter,PageUp,PageDown, ,0,9,e,[,],+,-,f", ",")
	fragments = []string{"", "v=1", "h=0", "v=1&checked=1&h=5,6&end=1", "story=ground", "story=ground&tab=try&h=1,-2,-1", "h=1,-1", "hide=1&h=1,2", "view=2-9&tab=try&h=1,2,3", "tab=try&h=2,3,1,2", "embed=1&step=1&h=2,1,2", "tab=try&h=" + strings.Repeat("1,", 60) + "2"}
	texts     = []string{twoCases, twoCases, "3 1 0 2", "1 x", "Input\n2\n1 3\nOutput\n4\n", "#h=4,4&story=blocks", "#v=1&h=4", "2 -3 -1", "[1,3] [2,1]", "2\n-1 3\n1\n4\n"}
)

// numberActions are those that take a number, from -1 up.
func numberActions(n int) []mode.Action {
	tab := mode.OpenTab{Tab: link.Tab(max(n, 0))}
	return []mode.Action{
		tab, tab, tab, mode.Select{Column: n}, mode.Zoom{Direction: n}, mode.Pan{Direction: n}, mode.Nudge{By: int64(n)},
		mode.CarryHeight{Direction: n}, mode.GoToStart{Direction: n}, mode.OpenStep{Step: n}, mode.Highlight{Argument: n},
		mode.Step{Direction: n}, mode.StepGroup{Direction: n}, mode.StopAt{Step: int64(n)}, mode.Scrub{Notch: int64(n)},
		mode.TurnPage{Direction: n}, mode.Repeat{By: int64(n)},
	}
}

var pointers = rapid.Custom(func(t *rapid.T) mode.Pointer {
	id := rapid.IntRange(0, 2).Draw(t, "pointer")
	return mode.Pointer{ID: id, X: float64(rapid.IntRange(-1, 15).Draw(t, "x") * 50), Y: float64(rapid.IntRange(-8, 8).Draw(t, "y") * 50), Touch: id > 0, At: time.Second}
})

var userSteps = rapid.Custom(func(t *rapid.T) userStep {
	act := func(action Action, loads bool) userStep {
		return userStep{fmt.Sprintf("%#v", action), func(s *Session) { s.Do(action) }, loads}
	}
	pick := func(from []string) string { return rapid.SampledFrom(from).Draw(t, "text") }
	// The remainder spreads the choice evenly, where rapid would favour the first kinds.
	switch kind := rapid.Uint32().Draw(t, "kind") % 29; {
	case kind < 4:
		return act(InMode(rapid.SampledFrom(plainActions).Draw(t, "action")), false)
	case kind < 8:
		return act(InMode(rapid.SampledFrom(numberActions(rapid.IntRange(-1, int(link.LastTab)).Draw(t, "number"))).Draw(t, "action")), false)
	case kind < 10:
		return act(rapid.SampledFrom(pageActions).Draw(t, "action"), false)
	case kind == 10:
		return act(rapid.SampledFrom(loadActions).Draw(t, "load"), true)
	case kind < 14:
		id, typed := rapid.SampledFrom(fieldIDs).Draw(t, "field"), pick(entries)
		return userStep{fmt.Sprint("type ", id, " ", typed), func(s *Session) { s.Fields.Type(id, typed) }, id == CaseField}
	case kind == 14:
		id := rapid.SampledFrom(fieldIDs).Draw(t, "field")
		return userStep{fmt.Sprint("submit ", id), func(s *Session) { s.Fields.Submit(id) }, false}
	case kind < 18:
		key := mode.Key{Name: pick(keyNames), Shift: rapid.Bool().Draw(t, "shift")}
		return userStep{fmt.Sprint("key ", key), func(s *Session) { _ = s.Keyboard.Clicker(key) || s.Keyboard.Press(key) }, false}
	case kind < 23:
		p, q := pointers.Draw(t, "at"), pointers.Draw(t, "to")
		q.ID, q.Touch = p.ID, p.Touch
		ways := []func(*Session){
			func(s *Session) { s.Pointer.Press(p) }, func(s *Session) { s.Pointer.Move(p) }, func(s *Session) { s.Pointer.Release(p.ID) },
			func(s *Session) { s.stroke(p) }, func(s *Session) { s.stroke(p, q) },
		}
		return userStep{fmt.Sprint("pointer ", kind-18, p, q), ways[kind-18], false}
	case kind == 23:
		pasted := pick(texts)
		return userStep{"paste " + pasted, func(s *Session) { s.Loader.Paste(pasted) }, true}
	case kind == 24:
		typed := pick(append(texts[2:5:5], entries...))
		return userStep{"heights " + typed, func(s *Session) { s.HeightsBox.Type(typed) }, true}
	case kind == 25:
		fragment := pick(fragments)
		return userStep{"open " + fragment, func(s *Session) { s.Links.Open(Saved{Link: fragment}) }, true}
	}
	return rapid.SampledFrom([]userStep{
		{"escape", func(s *Session) { s.Escape() }, true}, // it may take back a case that is being typed
		{"cancel", func(s *Session) { s.Pointer.Cancel() }, false},
		{"release key", func(s *Session) { s.Keyboard.Release() }, false},
		{"enter heights", func(s *Session) { s.HeightsBox.Enter() }, true}, // it may go back to a refused text's case
		{"leave heights", func(s *Session) { s.HeightsBox.Leave() }, false},
		{"advance", func(s *Session) { s.Advance(time.Second) }, false},
		{"wheel", func(s *Session) { s.Pointer.ZoomAt(200, 1.7); s.Pointer.Pan(0.3) }, false},
		{"overview", func(s *Session) { s.Pointer.PanTo(0.9) }, false},
	}).Draw(t, "other")
})

// visit does random userSteps, and hands each to a law to carry out and check.
func visit(t *testing.T, law func(t *rapid.T, s *Session, d userStep)) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := showing(testkit.Heights(70).Draw(t, "heights"))
		for range 80 {
			law(t, s, userSteps.Draw(t, "deed"))
			if cases := s.own.CasesBelowZero(); cases != nil && !s.own.Story().Signed {
				t.Fatalf("%v holds negative heights in cases %v", s.own.Story(), cases)
			}
		}
	})
}

// document is all that the visitor has made.
func document(s *Session) string {
	setting := s.own.Setting()
	return fmt.Sprint(s.own.Row().Heights(), setting.Story, setting.Case, setting.File.Pack())
}

// everything is a view as text, with its scene as it is drawn.
func everything(v View) string {
	picture := (&chart.Drawer{}).Draw(v.Scene)
	v.Scene = chart.Scene{}
	written, _ := json.Marshal(v)
	return string(written) + markup.Write(slices.Concat(slices.Concat(picture.Plot, picture.Delta)...)...)
}

func wantSame(t *rapid.T, what, got, want string) {
	t.Helper()
	for at := 0; got != want; at++ {
		if at == len(got) || at == len(want) || got[at] != want[at] {
			t.Fatalf("%s:\n got …%.200s\nwant …%.200s", what, got[max(0, at-100):], want[max(0, at-100):])
		}
	}
}

func TestAnyVisitStaysSoundAndReadingChangesNothing(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		b := s.board()
		row, view := b.Row(), b.InView()
		if row.Answer() != lesson.Answer(row.Heights()) || row.Whole().Size() > limits.Height {
			t.Fatalf("the answer is %d for %v", row.Answer(), row.Heights())
		}
		if view.From < 0 || view.Len() < 1 || view.To > row.Len() || b.Column() < 0 || b.Column() >= row.Len() {
			t.Fatalf("view %v and column %d, in %v", view, b.Column(), row.Heights())
		}
		before := testkit.Dump(s)
		everything(s.View())
		s.Saver.Stamp()
		wantSame(t, "after reading", testkit.Dump(s), before)
	})
}

func TestPracticeAndPuzzlesNeverEdit(t *testing.T) {
	checked := 0
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		before, edits := document(s), s.View().Tools.Edits
		d.do(s)
		// Undo may take back a load. The next test says how far.
		if edits || d.loads || strings.Contains(d.name, "mode.Undo{") || strings.Contains(d.name, "mode.Redo{") {
			return
		}
		checked++
		if document(s) != before {
			t.Fatalf("%s changed %s to %s", d.name, before, document(s))
		}
	})
	if checked < 1000 {
		t.Errorf("only %d deeds met a mode without edits", checked)
	}
}

func TestUndoInPracticeStopsAtTheHeightsItBeganWith(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		practising := s.try() != nil
		d.do(s)
		if practising || s.try() == nil || d.loads {
			return
		}
		before := document(s)
		for range 5 {
			s.do(InMode(mode.Undo{}), InMode(mode.Redo{}), InMode(mode.Undo{}))
		}
		if document(s) != before {
			t.Fatalf("undoing changed %s to %s", before, document(s))
		}
	})
}

// rest ends what is under way, and takes the pointer off the chart.
func rest(s *Session) {
	s.Pointer.Point(-1)
	s.Pointer.PointInProof(text.NoArgument)
	s.asOneStep(func() {})
	s.Fields.form.Forget()
}

func TestARefusedEntryChangesNothing(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if rapid.IntRange(0, 3).Draw(t, "try") > 0 {
			return
		}
		rest(s)
		id, lastStep, before := rapid.SampledFrom(fieldIDs).Draw(t, "field"), s.own.LastStep(), s.View()
		before.Share.Status = "" // a preview may have made the link change and change back
		want := everything(before)
		s.Fields.Type(id, "1")
		s.Fields.Type(id, "2")
		s.Fields.Type(id, "2x")
		if id == mode.PrintedField || rapid.Bool().Draw(t, "escape") {
			s.Fields.form.Cancel()
		} else if _, offered := before.Fields[id]; offered {
			s.Fields.Leave(id)
			wantSame(t, "the text that is left in "+string(id), s.View().Fields[id].Text, "2x")
		}
		rest(s)
		after := s.View()
		after.Share.Status = ""
		wantSame(t, "after an entry in "+string(id), fmt.Sprint(everything(after), s.own.LastStep()), fmt.Sprint(want, lastStep))
	})
}

func TestUndoAfterAnyActionRestoresTheDocument(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		rest(s)
		before, practising := document(s), s.try() != nil
		d.do(s)
		rest(s)
		// A link that opens on Try it begins a practice, in which Undo is about moves.
		began := s.try() != nil && (!practising || strings.HasPrefix(d.name, "open") || strings.Contains(d.name, "#h=") || strings.Contains(d.name, "ResetEmbed"))
		if document(s) == before || began || strings.Contains(d.name, "mode.Undo{") {
			return
		}
		s.do(InMode(mode.Undo{}))
		if document(s) != before {
			t.Fatalf("undoing %s gives %s, want %s", d.name, document(s), before)
		}
		d.do(s)
	})
}

func TestUndoingEverythingGivesTheFirstDocument(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := showing(testkit.Heights(70).Draw(t, "heights"))
		first := document(s)
		for range 80 {
			userSteps.Draw(t, "deed").do(s)
		}
		for s.do(InMode(mode.SeeWhy{})); s.View().Tools.CanUndo; {
			s.do(InMode(mode.Undo{}))
		}
		if document(s) != first {
			t.Fatalf("undoing everything gives %s, want %s", document(s), first)
		}
	})
}

// lasting leaves out what no visit keeps: the undo history, notices, popups, and what was in motion.
func lasting(v View) View {
	v.Tools.CanUndo, v.Tools.CanRedo, v.Headline.Playing, v.Scene.Landing = false, false, false, false
	v.Edit, v.FigureSheet = "", false
	v.Notice, v.Popup, v.Share = Notice{Limits: v.Notice.Limits}, "", ShareView{Hidden: v.Share.Hidden}
	return v
}

func TestSavingThenRestoringGivesTheSamePage(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if _, worthSaving := s.Saver.Stamp(); !worthSaving || rapid.IntRange(0, 3).Draw(t, "save") > 0 {
			return
		}
		rest(s)
		s.Do(OpenPopup{Name: ""})
		s.do(Dismiss{})
		s.modes.Cancel()
		again := restored(s.Saver.Save())
		wantSame(t, "the restored page", everything(lasting(again.View())), everything(lasting(s.View())))
		wantSame(t, "the restored document", document(again), document(s))
		wantSame(t, "the visit saved again", fmt.Sprint(again.Saver.Save()), fmt.Sprint(s.Saver.Save()))
	})
}

func TestWhatIsOnScreenIsWhatIsPassedOn(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if rapid.IntRange(0, 5).Draw(t, "share") > 0 {
			return
		}
		copied, file, v := s.Do(OpenPopup{Name: SharePopup}), s.do(ExportInput{By: Download}), s.View()
		if v.Withheld != "" {
			if copied.Kind != Nothing || file.Kind != Nothing || v.Share.Link != "" || v.Share.Snippet != "" {
				t.Fatalf("a stand-in is passed on: %v, %v", copied, file)
			}
			return
		}
		shown := v.Scene.Row.Heights()
		theirs := opened(strings.TrimPrefix(copied.Content, base+"#")).View()
		if !slices.Equal(theirs.Scene.Row.Heights(), shown) || theirs.Story != v.Story || theirs.Scene.Secret != v.Scene.Secret || file.Content != judge.Input(v.Story, shown) {
			t.Fatalf("%v is passed on as %s and %q", shown, copied.Content, file.Content)
		}
		s.Escape()
	})
}
