package session

import (
	"strings"
	"testing"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

const (
	base     = "https://example.org/"
	twoCases = "2\n5 6\n3\n1 0 1\n"
)

func opened(fragment string) *Session { return restored(Saved{Link: fragment}) }

func restored(saved Saved) *Session {
	s := New(base, text.English)
	s.Arrive(saved)
	return s
}

// fakeStorage is a browser's storage. A nil one is denied.
type fakeStorage map[string]string

func (f fakeStorage) Fetch(key string) string { return f[key] }

func (f fakeStorage) Store(key, value string) bool {
	if f != nil {
		f[key] = value
	}
	return f != nil
}

func openedWith(storage fakeStorage, saved Saved) *Session {
	s := New(base, text.English)
	s.KeepProgressIn(storage)
	s.Arrive(saved)
	return s
}

func showing(heights []int64) *Session {
	s := New(base, text.English)
	s.Show(link.State{Heights: heights, Options: link.Options{Story: story.Photos}})
	s.board.Forget()
	return s
}

// ownBoard is the visitor's own heights, whatever is shown in front of them. It is only for reading.
func (s *Session) ownBoard() *board.Board { return s.work().board.WithoutStandIn() }

func (s *Session) keys(names ...string) {
	for _, name := range names {
		s.PressKey(mode.Key{Name: name})
		s.ReleaseKey()
	}
}

func (s *Session) do(actions ...Action) (last Output) {
	for _, action := range actions {
		last = s.Do(action)
	}
	return last
}

// These are nil unless their tab is open.

func (s *Session) plan() *mode.PlanView {
	view, _ := s.View().Panel.(*mode.PlanView)
	return view
}

func (s *Session) try() *mode.TryView {
	view, _ := s.View().Panel.(*mode.TryView)
	return view
}

func (s *Session) check() *mode.CheckView {
	view, _ := s.View().Panel.(*mode.CheckView)
	return view
}

var exports = []Action{SaveFigure{Download}, SaveFigure{Picture}, CopyTable{}, ExportInput{Copy}, ExportPlan{Download}}

func (s *Session) openTab(tab link.Tab) { s.Do(InMode(mode.OpenTab{Tab: tab})) }

// enter types into a field key by key, and leaves it.
func (s *Session) enter(id mode.FieldID, typed string) {
	for end := range len(typed) {
		s.TypeInField(id, typed[:end+1])
	}
	s.LeaveField(id)
}

// at is a pointer over a column, counted from 1, at a height.
func (s *Session) at(column int, height float64) mode.Pointer {
	frame := s.View().Scene.Frame
	return mode.Pointer{X: (frame.X(column-1) + frame.X(column)) / 2, Y: frame.Y(0) + height*(frame.Y(1)-frame.Y(0))}
}

func (s *Session) stroke(points ...mode.Pointer) {
	s.PressPointer(points[0])
	for _, point := range points[1:] {
		s.MovePointer(point)
	}
	s.ReleasePointer(points[0].ID)
}

func (s *Session) lay(from, to, times string) {
	s.enter(mode.FromField, from)
	s.enter(mode.ToField, to)
	s.enter(mode.TimesField, times)
	s.do(InMode(mode.Lay{}))
}

func wantHeights(t *testing.T, s *Session, want string) {
	t.Helper()
	wantText(t, input.AsList(s.ownBoard().Row().Heights()), want)
}

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if testkit.Unchecked(got) != testkit.Unchecked(want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func wantPart(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(testkit.Unchecked(got), part) {
		t.Errorf("%.300q lacks %q", got, part)
	}
}

func (s *Session) guess(number int64) {
	s.enter(mode.GuessField, text.Plain(number))
	s.SubmitField(mode.GuessField)
}

// buildBest lays a best plan in Try it, from wherever the learner has got to.
func (s *Session) buildBest() {
	for range 12 {
		if scene := s.View().Scene; scene.Missing != nil && scene.Missing.Answer() > 0 {
			move, _ := scene.Missing.StripOf(1)
			s.lay(text.Column(move.Left), text.Column(move.Right), text.Plain(max(move.Count, -move.Count)))
		}
	}
}

// proofIn is nil unless Why is open.
func proofIn(v View) *mode.WhyView {
	proof, _ := v.Panel.(*mode.WhyView)
	return proof
}
