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

func TestMinimumAgreesWithExhaustiveSearch(t *testing.T) {
	fewest := testkit.Search()
	if len(fewest) != 4096 {
		t.Fatalf("the search reached %d rows, want 4096", len(fewest))
	}
	for row, want := range fewest {
		for n := len(row); n >= 0; n-- {
			if got, err := solver.Minimum(row[:n]); got != want || err != nil {
				t.Fatalf("Minimum(%v) = %d, %v; want %d", row[:n], got, err, want)
			}
			if n > 0 && row[n-1] != 0 {
				break
			}
		}
	}
}

func TestBadHeightsAreErrors(t *testing.T) {
	for want, heights := range map[error][]int64{
		solver.ErrNegative: {3, math.MinInt64},
		solver.ErrOverflow: {math.MaxInt64, 0, 1},
	} {
		_, minimumErr := solver.Minimum(heights)
		_, startsErr := solver.Starts(heights)
		_, planErr := solver.Plan(heights)
		for _, err := range []error{minimumErr, startsErr, planErr} {
			if !errors.Is(err, want) {
				t.Errorf("%v: got %v, want %v", heights, err, want)
			}
		}
	}
	if got, err := solver.Minimum([]int64{math.MaxInt64 - 1, 0, 1}); got != math.MaxInt64 || err != nil {
		t.Errorf("the largest minimum came out as %d, %v", got, err)
	}
}

func TestPlanRebuildsHeights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { replay(t, testkit.Heights(60).Draw(t, "heights")) })
	replay(t, testkit.Random(200_000, 1e9))
	replay(t, testkit.Row(2_000_000, func(i int) int64 { return int64(i%2) * 1e12 }))
}

func replay(t rapid.TB, heights []int64) {
	plan, _ := solver.Plan(heights)
	differences := make([]int64, len(heights)+1)
	begun := make([]int64, len(heights))
	var operations, height int64
	for _, group := range plan {
		if group.Count < 1 || group.Left > group.Right {
			t.Fatalf("empty group %v", group)
		}
		differences[group.Left] += group.Count
		differences[group.Right+1] -= group.Count
		begun[group.Left] += group.Count
		operations += group.Count
	}
	for i, want := range heights {
		height += differences[i]
		if height != want {
			t.Fatalf("column %d is built to %d, want %d", i, height, want)
		}
	}
	if minimum, _ := solver.Minimum(heights); operations != minimum || len(plan) > len(heights) {
		t.Fatalf("%d operations in %d groups; the minimum is %d", operations, len(plan), minimum)
	}
	starts, _ := solver.Starts(heights)
	for _, start := range starts {
		begun[start.Column] -= start.Count
	}
	if slices.Min(begun) != 0 || slices.Max(begun) != 0 {
		t.Fatalf("the plan does not begin at the starts")
	}
	if !slices.IsSortedFunc(plan, func(a, b solver.Group) int { return cmp.Or(a.Left-b.Left, b.Right-a.Right) }) {
		t.Fatalf("the plan is out of order")
	}
}
