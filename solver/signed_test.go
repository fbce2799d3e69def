package solver_test

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/solver"
)

func TestSignedMinimumAgreesWithExhaustiveSearch(t *testing.T) {
	// The search may overshoot by one, so that it would find any gain in doing so.
	fewest := testkit.Fewest([]testkit.Small{{}}, testkit.Intervals(5, -3, 3, 1, -1))
	for row, want := range fewest {
		if got, err := solver.SignedMinimum(row[:5]); got != want || err != nil {
			t.Fatalf("%v: got %d, %v; the search says %d", row, got, err, want)
		}
	}
	if len(fewest) != 7*7*7*7*7 {
		t.Errorf("the search reached %d rows", len(fewest))
	}
}

func TestASignedPlanRebuildsItsHeights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heights := testkit.Signed(60).Draw(t, "heights")
		minimum, _ := solver.SignedMinimum(heights)
		plan, err := solver.SignedPlan(heights)
		built, short := testkit.Replay(len(heights), plan, minimum), testkit.Replay(len(heights), plan, max(0, minimum-1))
		if err != nil || !slices.Equal(built, heights) || minimum > 0 && slices.Equal(short, heights) || len(plan) > len(heights) {
			t.Fatalf("%v, %v builds %v in %d", plan, err, built, minimum)
		}
		if !slices.IsSortedFunc(plan, func(a, b solver.Group) int { return cmp.Or(a.Left-b.Left, b.Right-a.Right) }) {
			t.Fatalf("%v is out of order", plan)
		}
		if plain, err := solver.Plan(heights); err == nil && !slices.Equal(plain, plan) {
			t.Fatalf("%v is not the plain plan %v", plan, plain)
		}
	})
}

func TestASignedMinimumNeverWraps(t *testing.T) {
	for _, heights := range [][]int64{{math.MinInt64}, {math.MaxInt64, -1}, {-math.MaxInt64, math.MaxInt64}} {
		if _, err := solver.SignedPlan(heights); !errors.Is(err, solver.ErrOverflow) {
			t.Errorf("%v: %v", heights, err)
		}
	}
}

func TestTheLargestSignedAnswerIsNoOverflow(t *testing.T) {
	if got, err := solver.SignedMinimum([]int64{math.MaxInt64}); got != math.MaxInt64 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}
