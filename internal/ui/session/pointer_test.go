package session

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/ui/mode"
)

// wander moves a pointer by steps of a few pixels, with or without pressing it first, and checks each move.
func wander(t *rapid.T, s *Session, check func(move mode.Pointer)) {
	at := pointers.Draw(t, "from")
	if pick(t, 2) == 0 {
		s.PressPointer(at)
	}
	for range 3 {
		at.X, at.Y = at.X+rapid.Float64Range(-60, 60).Draw(t, "across"), at.Y+rapid.Float64Range(-60, 60).Draw(t, "down")
		check(at)
	}
}

func TestAMoveThatReportsNoChangeChangesNothingOnScreen(t *testing.T) {
	exercised := atLeast(t, 100)
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		if d.do(s); pick(t, 8) > 0 {
			return
		}
		wander(t, s, func(move mode.Pointer) {
			before := everything(s.View())
			if !s.MovePointer(move) {
				exercised()
				wantSame(t, "after the move", everything(s.View()), before)
			}
		})
	})
}

func TestAMoveWithinOneCellOrAlongAPlainBarIsNoChange(t *testing.T) {
	s := opened("h=1,3,2")
	nudged := s.at(2, 3)
	nudged.Y++
	for i, c := range []struct {
		press   bool
		to      mode.Pointer
		changes bool
	}{
		{false, s.at(2, 1), true}, {false, s.at(2, 2), false}, {false, s.at(1, 2), true},
		{true, s.at(2, 3), true}, {false, nudged, false}, {false, s.at(2, 4), true},
	} {
		if c.press {
			s.PressPointer(s.at(2, 2))
		}
		if got := s.MovePointer(c.to); got != c.changes {
			t.Errorf("move %d reports a change: %v", i+1, got)
		}
	}
	bricks := opened("why=4&h=1,3,2")
	if bricks.MovePointer(bricks.at(2, 1)); !bricks.MovePointer(bricks.at(2, 2)) {
		t.Error("moving to another brick is no change")
	}
}

func TestAStepOfADragShowsTheSameChartAsAWholeView(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		d.do(s)
		var stepped View
		s.UpdateChart(&stepped)
		if whole := s.View(); !reflect.DeepEqual(stepped.Scene, whole.Scene) || !reflect.DeepEqual(stepped.Headline, whole.Headline) {
			t.Fatalf("a step shows\n%+v\n%+v\nand the whole view\n%+v\n%+v", stepped.Scene, stepped.Headline, whole.Scene, whole.Headline)
		}
	})
}
