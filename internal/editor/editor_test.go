package editor

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/testkit"
)

func TestHistoryAgreesWithSnapshots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		snapshots, now := [][]int64{testkit.Heights(20).Draw(t, "heights")}, 0
		e := New(snapshots[0])
		edit := func(t *rapid.T) []int64 {
			want := slices.Clone(snapshots[now])
			for range rapid.IntRange(1, 4).Draw(t, "splices") {
				from := rapid.IntRange(0, len(want)).Draw(t, "from")
				to := rapid.IntRange(from, len(want)).Draw(t, "to")
				heights := rapid.SliceOfN(rapid.Int64Range(0, 2), 1, 4).Draw(t, "replacement")
				e.Splice(from, to, heights...)
				want = slices.Replace(want, from, to, heights...)
			}
			return want
		}
		t.Repeat(map[string]func(*rapid.T){
			"commit": func(t *rapid.T) {
				if want := edit(t); !slices.Equal(want, snapshots[now]) {
					snapshots, now = append(snapshots[:now+1], want), now+1
				}
				e.Commit()
			},
			"roll back": func(t *rapid.T) { edit(t); e.Rollback() },
			"undo":      func(*rapid.T) { e.Undo(); now = max(0, now-1) },
			"redo":      func(*rapid.T) { e.Redo(); now = min(len(snapshots)-1, now+1) },
			"": func(t *rapid.T) {
				if !slices.Equal(e.Row().Heights(), snapshots[now]) || e.CanUndo() != (now > 0) || e.CanRedo() != (now < len(snapshots)-1) {
					t.Fatalf("at snapshot %d of %v the row is %v", now, snapshots, e.Row().Heights())
				}
			},
		})
	})
}

func TestHistoryHoldsOnlyWhatChangedAndIsBounded(t *testing.T) {
	heights := make([]int64, limits.Columns)
	e := New(heights)
	heights[1_000_000] = 7
	e.Splice(0, len(heights), heights...)
	if e.Commit(); e.remembered() != 1 {
		t.Errorf("loading a row with one new height remembers %d", e.remembered())
	}
	for height := range int64(5) {
		e.Splice(0, len(heights), slices.Repeat([]int64{height + 1}, len(heights))...)
		e.Commit()
	}
	if e.remembered() > mostHeights || len(e.undo) != 3 {
		t.Errorf("%d steps remember %d heights", len(e.undo), e.remembered())
	}
	for height := range int64(2 * mostSteps) {
		e.Splice(0, 1, height)
		e.Commit()
	}
	if len(e.undo) != mostSteps {
		t.Errorf("%d steps are kept, want %d", len(e.undo), mostSteps)
	}
}
