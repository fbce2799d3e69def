package session

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// document is all that the visitor has made.
func document(s *Session) string {
	details := s.ownBoard().Details()
	return fmt.Sprint(s.ownBoard().Row().Heights(), details.Story, details.Case, details.File.Pack())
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
		b := s.board
		row, view := b.Row(), b.InView()
		if row.Answer() != lesson.Answer(row.Heights()) || row.Whole().Size() > limits.Height {
			t.Fatalf("the answer is %d for %v", row.Answer(), row.Heights())
		}
		if view.From < 0 || view.Len() < 1 || view.To > row.Len() || b.Column() < 0 || b.Column() >= row.Len() {
			t.Fatalf("view %v and column %d, in %v", view, b.Column(), row.Heights())
		}
		before := testkit.Dump(s)
		everything(s.View())
		s.Stamp()
		wantSame(t, "after reading", testkit.Dump(s), before)
	})
}

func TestPracticeAndPuzzlesNeverEdit(t *testing.T) {
	exercised := atLeast(t, 100)
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		before, edits := document(s), s.View().Tools.Edits
		d.do(s)
		if edits || d.loads || d.is("session.Undo{", "session.Redo{", "HideAnswer") {
			return
		}
		exercised()
		if document(s) != before {
			t.Fatalf("%s changed %s to %s", d.name, before, document(s))
		}
	})
}

// rest ends what is under way, and takes the pointer off the chart.
func rest(s *Session) {
	s.PointAt(-1)
	s.PointInProof(text.NoArgument)
	s.asOneStep(func() {})
}

func TestARefusedEntryChangesNothing(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if rapid.IntRange(0, 3).Draw(t, "try") > 0 {
			return
		}
		rest(s)
		id, before := rapid.SampledFrom(fieldIDs).Draw(t, "field"), s.View()
		if id == CaseField && before.SetName != "" { // A preview of another case may show its answer, which counts.
			return
		}
		before.Share.Status = "" // a preview may have made the link change and change back
		want := everything(before)
		s.TypeInField(id, "1")
		s.TypeInField(id, "2")
		s.TypeInField(id, "2x")
		if id == mode.OutputField || rapid.Bool().Draw(t, "escape") {
			s.form.Cancel()
		} else if _, offered := before.Fields[id]; offered {
			s.LeaveField(id)
			wantSame(t, "the text that is left in "+string(id), s.View().Fields[id].Text, "2x")
		}
		rest(s)
		after := s.View()
		after.Share.Status = ""
		wantSame(t, "after an entry in "+string(id), everything(after), want)
	})
}

func TestUndoingEverythingGivesTheFirstDocument(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := showing(testkit.Heights(70).Draw(t, "heights"))
		first := document(s)
		for range 80 {
			userSteps.Draw(t, "step").do(s)
		}
		for rest(s); s.ownBoard().CanUndo(); {
			s.do(LeaveDetour{}, Undo{})
		}
		if forgotten := s.board.State().StartOvers > 0; document(s) != first && !forgotten { // See Board.ForgetStartOvers.
			t.Fatalf("undoing everything gives %s, want %s", document(s), first)
		}
	})
}

// lasting leaves out what no visit keeps: the undo history, popups, and what was in motion.
func lasting(v View) View {
	v.Tools.CanUndo, v.Tools.CanRedo, v.Headline.Playing, v.Scene.Landing = false, false, false, false
	v.Edit, v.FigureSheet = "", false
	if v.Slide != nil && v.Tools.Edits { // The reply is about the last edit, which is in the undo history.
		v.Slide.Reply = mode.Reply{}
	}
	v.Popup, v.Share = "", ShareView{Hidden: v.Share.Hidden}
	return v
}

func TestSavingThenRestoringGivesTheSamePage(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if rapid.IntRange(0, 3).Draw(t, "save") > 0 {
			return
		}
		rest(s)
		s.Do(OpenPopup{Name: ""})
		s.modes.Cancel()
		again := restored(s.Save())
		wantSame(t, "the restored page", everything(lasting(again.View())), everything(lasting(s.View())))
		wantSame(t, "the restored document", document(again), document(s))
		if s.modes.Player.Deck == mode.Presentation { // The place behind it is fitted to the heights only when it ends.
			s.Do(Present{false})
			again.Do(Present{false})
		}
		wantSame(t, "the visit saved again", fmt.Sprint(again.Save()), fmt.Sprint(s.Save()))
	})
}

func TestWhatIsOnScreenIsWhatIsPassedOn(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		if rapid.IntRange(0, 5).Draw(t, "share") > 0 || s.inLesson() { // A slide's link opens it from its beginning.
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
		if s.board.InSet() && !s.share.oneCase { // A set is passed on as the coach gave it.
			s.Escape()
			return
		}
		theirs := opened(strings.TrimPrefix(copied.Content, base+"#")).View()
		if !slices.Equal(theirs.Scene.Row.Heights(), shown) || theirs.Story != v.Story || v.Scene.Secret && !theirs.Scene.Secret || file.Content != judge.Input(v.Story, shown) {
			t.Fatalf("%v is passed on as %s and %q", shown, copied.Content, file.Content)
		}
		s.Escape()
	})
}
