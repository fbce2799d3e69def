package session

import (
	"strings"
	"testing"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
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

func showing(heights []int64) *Session {
	s := New(base, text.English)
	s.Show(link.State{Heights: heights, Options: link.Options{Story: story.Photos}})
	s.own.Forget()
	return s
}

func (s *Session) keys(names ...string) {
	for _, name := range names {
		s.PressKey(mode.Key{Name: name})
		s.ReleaseKey()
	}
}

func (s *Session) do(verbs ...mode.Verb) (last Output) {
	for _, verb := range verbs {
		last = s.Do(verb.Action())
	}
	return last
}

func (s *Session) openTab(tab link.Tab) { s.Do(mode.OpenTab.By(int64(tab))) }

// enter types into a field key by key, and leaves it.
func (s *Session) enter(id mode.FieldID, typed string) {
	for end := range len(typed) {
		s.Type(id, typed[:end+1])
	}
	s.Leave(id)
}

// at is a pointer over a column, counted from 1, at a height.
func (s *Session) at(column int, height float64) mode.Pointer {
	frame := s.View().Scene.Frame
	return mode.Pointer{X: (frame.X(column-1) + frame.X(column)) / 2, Y: frame.Y(0) + height*(frame.Y(1)-frame.Y(0))}
}

func (s *Session) stroke(points ...mode.Pointer) {
	s.Press(points[0])
	for _, point := range points[1:] {
		s.Move(point)
	}
	s.Release(points[0].ID)
}

func (s *Session) lay(from, to, times string) {
	s.enter(mode.FromField, from)
	s.enter(mode.ToField, to)
	s.enter(mode.TimesField, times)
	s.do(mode.Lay)
}

func wantHeights(t *testing.T, s *Session, want string) {
	t.Helper()
	wantText(t, input.AsList(s.own.Row().Heights()), want)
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
