package skyline

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/solver"
)

func drawRange(t *rapid.T, columns int) (from, to int) {
	from = rapid.IntRange(0, columns-1).Draw(t, "from")
	return from, rapid.IntRange(from+1, columns).Draw(t, "to")
}

func TestSummariesFollowEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New(testkit.Heights(700).Draw(t, "heights"))
		for range 6 {
			from, to := drawRange(t, s.Len())
			heights := testkit.Heights(200).Draw(t, "replacement")
			if rapid.Bool().Draw(t, "same length") {
				heights = slices.Repeat(heights[:1], to-from)
			}
			s.Splice(from, to, heights)

			from, to = drawRange(t, s.Len())
			if got, want := s.Summary(from, to), s.scan(from, to); got != want {
				t.Fatalf("Summary(%d, %d) = %v, want %v", from, to, got, want)
			}
			if part := s.heights[from:to]; s.FurthestFromAxis(from, to) != from+slices.Index(part, slices.Max(part)) {
				t.Fatalf("Tallest(%d, %d) = %d", from, to, s.FurthestFromAxis(from, to))
			}
			starts, _ := solver.Starts(s.heights)
			found := s.Starts(s.StartsBefore(from), s.Len())
			starts = slices.DeleteFunc(starts, func(start solver.Start) bool { return start.Column < from })
			if !slices.EqualFunc(starts, found, func(start solver.Start, column int) bool { return start.Column == column }) {
				t.Fatalf("the starts from %d are %v, want %v", from, found, starts)
			}
			if want, _ := solver.Minimum(s.heights); s.Answer() != want {
				t.Fatalf("the answer is %d, want %d", s.Answer(), want)
			}
		}
	})
}

func TestBuiltIsThePlanReplayedSoFar(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New(testkit.Signed(200).Draw(t, "heights"))
		operations := rapid.Int64Range(0, s.Answer()).Draw(t, "operations")
		plan, _ := solver.SignedPlan(s.heights)
		replayed := testkit.Replay(s.Len(), plan, operations)
		from, to := drawRange(t, s.Len())
		if got := s.Built(operations)(from, to); got != (Extent{slices.Min(replayed[from:to]), slices.Max(replayed[from:to])}) {
			t.Fatalf("Built gives %v for %v", got, replayed[from:to])
		}
	})
}

func TestStripsAreTheSolversPlan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New(testkit.Signed(200).Draw(t, "heights"))
		plan, _ := solver.SignedPlan(s.heights)
		var done int64
		for _, group := range plan {
			first, _ := s.StripOf(done + 1)
			last, _ := s.StripOf(done + Size(group.Count))
			picked, _ := s.StripAt(group.Right, SideOf(group.Count).Times(first.Base+1))
			if first.Group != group || first.Before != done || last != first || picked != first {
				t.Fatalf("after %d operations: %v, %v and %v, want %v", done, first, last, picked, group)
			}
			done += Size(group.Count)
		}
		for _, outside := range []int64{0, done + 1} {
			if strip, found := s.StripOf(outside); found {
				t.Fatalf("operation %d of %d is in %v", outside, done, strip)
			}
		}
	})
}

func TestAnInsertChangesAllAfterItAndStartsStopAtTheirBound(t *testing.T) {
	s := New([]int64{1, 2, 4})
	s.Splice(1, 1, []int64{0})
	if change, starts := s.LastChange(), s.Starts(0, 2); change.To != 4 || !slices.Equal(starts, []int{0, 2}) {
		t.Errorf("the change is %+v, and the first two starts are %v", change, starts)
	}
	if whole := s.Whole(); whole.Total != 7 || whole.Steepest != 2 || s.Steepest(0, 4) != 2 {
		t.Errorf("the summary is %+v", whole)
	}
}

func TestTheTermsAddUpToTheAnswerFromAnyPage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := New(testkit.Signed(100).Draw(t, "heights"))
		first := rapid.IntRange(0, s.TermCount()).Draw(t, "first page")
		var sum int64
		for _, place := range append(s.Terms(0, first), s.Terms(first, 1000)...) {
			sum += s.Difference(place)
		}
		if sum != s.Answer() {
			t.Fatalf("they add up to %d, not %d", sum, s.Answer())
		}
	})
}
