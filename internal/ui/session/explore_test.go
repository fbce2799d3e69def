package session

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/ui/mode"
)

func TestATallPlanGoesByGroups(t *testing.T) {
	s := opened("story=blocks&step=0&h=500,900,200")
	s.Do(InMode(mode.Step{Direction: 1}))
	s.keys("PageDown")
	wantText(t, s.plan().Sentence, "Bricks 201 to 500 of 900: each spans towers 1 to 2")
	wantPart(t, s.Save().Link, "step=500&")
	if got, want := s.View().Scene.Outlined[0], (chart.Cells{Range: chart.Range{To: 2}, Base: 200, Count: 300}); got != want {
		t.Errorf("it outlines %v", got)
	}
	s.Do(InMode(mode.Step{Direction: -1}))
	s.do(InMode(mode.Play{}))
	var seen []string
	for s.Playing() {
		s.Advance(50 * time.Millisecond)
		seen = append(seen, s.View().Fields[mode.StepField].Text)
	}
	wantText(t, strings.Join(slices.Compact(seen), " "), "200 500 900")
	wantText(t, opened("step=3&h=500,900").plan().Sentence, "Photos 1 to 3 of 900: each shows buildings 1 to 2")
}

func TestOneActionLeadsToRisesThatCanBeRead(t *testing.T) {
	heights := testkit.Random(100_000, 5000)
	heights[61_234] = 10_000
	for column, lead := range map[int]func(*Session){
		61_234: func(s *Session) { s.Do(InMode(mode.LookCloser{})) },
		777:    func(s *Session) { s.enter(mode.ColumnField, "778") },
	} {
		s := showing(heights)
		lead(s)
		if scene := s.View().Scene; !scene.Legible() || !scene.Shows(column) || scene.Selected != chart.Column(column) {
			t.Errorf("for column %d it shows %v", column, scene.Range)
		}
	}
}

func TestZoomingInPlanKeepsTheStepInView(t *testing.T) {
	s := showing(slices.Repeat([]int64{1, 0}, 500))
	s.Do(InMode(mode.Select{Column: 3}))
	s.Do(InMode(mode.StopAt{Step: 450}))
	for range 9 {
		s.Do(InMode(mode.Zoom{Direction: 1}))
		if view := s.View().Scene.Range; !view.Shows(898) {
			t.Fatalf("it shows %v", view)
		}
	}
}
