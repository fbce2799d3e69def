package examples

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/solver"
)

func TestAPuzzleDefeatsTheUsualGuesses(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for range 200 {
		heights := NewPuzzle(story.Blocks, random)
		seen[input.AsList(heights)] = true
		plan, _ := solver.Plan(heights)
		starts, _ := solver.Starts(heights)
		var sum int64
		for _, height := range heights {
			sum += height
		}
		usual := []int64{slices.Max(heights), sum, int64(len(plan)), int64(len(starts)), int64(len(heights))}
		if len(heights) > 8 || slices.Contains(usual, lesson.Answer(heights)) {
			t.Fatalf("%v has the answer %d, and the usual guesses are %v", heights, lesson.Answer(heights), usual)
		}
	}
	if heights := NewPuzzle(story.Ground, random); slices.Min(heights) >= 0 {
		t.Errorf("%v is no puzzle for Ground", heights)
	}
	if len(seen) < 190 {
		t.Errorf("only %d of 200 puzzles differ", len(seen))
	}
}
