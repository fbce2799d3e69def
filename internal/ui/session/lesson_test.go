package session

import (
	"testing"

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
		{"", 0, 3, "10 → 11: the rise at tower 1 grew by 3, and the rise at tower 2 shrank by 2."},
		{"story=ground&h=1,-2", 1, -1, "3 → 4: the rise at the end grew by 1."},
	} {
		s := opened(c.fragment)
		wantText(t, s.View().Edit, "")
		s.do(InMode(mode.Select{Column: c.column}), InMode(mode.Nudge{By: c.by}))
		wantText(t, s.View().Edit, c.want)
	}
}

func TestTheExplanationIsOfTheLatestChangeOrOfNone(t *testing.T) {
	s := opened("h=1,3")
	s.Pointer.Press(s.at(2, 3))
	s.Pointer.Move(s.at(2, 4))
	wantPart(t, s.View().Edit, "3 → 4")
	s.Pointer.Release(0)
	s.Do(InMode(mode.Undo{}))
	wantPart(t, s.View().Edit, "4 → 3")
	s.Loader.Paste("5 5 5")
	wantText(t, s.View().Edit, "")
}
