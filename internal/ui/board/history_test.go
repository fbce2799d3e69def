package board

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
)

func showing(heights []int64, file *File) *Board {
	b := New(story.Photos)
	b.Load(heights, Details{Story: story.Photos, File: file})
	b.Forget()
	return b
}

func TestHistoryAgreesWithSnapshots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		snapshots, now := [][]int64{testkit.Heights(20).Draw(t, "heights")}, 0
		b := showing(snapshots[0], nil)
		edit := func(t *rapid.T) []int64 {
			want := slices.Clone(snapshots[now])
			for range rapid.IntRange(1, 4).Draw(t, "splices") {
				from := rapid.IntRange(0, len(want)).Draw(t, "from")
				to := rapid.IntRange(from, len(want)).Draw(t, "to")
				heights := rapid.SliceOfN(rapid.Int64Range(0, 2), 1, 4).Draw(t, "replacement")
				b.edit(from, to, heights...)
				want = slices.Replace(want, from, to, heights...)
			}
			return want
		}
		t.Repeat(map[string]func(*rapid.T){
			"commit": func(t *rapid.T) {
				if want := edit(t); !slices.Equal(want, snapshots[now]) {
					snapshots, now = append(snapshots[:now+1], want), now+1
				}
				b.Commit()
			},
			"roll back": func(t *rapid.T) { restore := b.Checkpoint(); edit(t); restore() },
			"undo":      func(*rapid.T) { b.Undo(); now = max(0, now-1) },
			"redo":      func(*rapid.T) { b.Redo(); now = min(len(snapshots)-1, now+1) },
			"": func(t *rapid.T) {
				if !slices.Equal(b.Row().Heights(), snapshots[now]) || b.CanUndo() != (now > 0) || b.CanRedo() != (now < len(snapshots)-1) {
					t.Fatalf("at snapshot %d of %v the row is %v", now, snapshots, b.Row().Heights())
				}
				for _, snapshot := range snapshots {
					if same := skyline.New(snapshot).Fingerprint() == b.Row().Fingerprint(); same != slices.Equal(snapshot, snapshots[now]) {
						t.Fatalf("%v and %v share a fingerprint: %t", snapshot, snapshots[now], same)
					}
				}
			},
		})
	})
}

func TestHistoryHoldsOnlyWhatChangedAndIsBounded(t *testing.T) {
	heights := make([]int64, limits.Columns)
	b := showing(heights, nil)
	heights[1_000_000] = 7
	b.edit(0, len(heights), heights...)
	b.Commit()
	if b.remembered() != 1 {
		t.Errorf("loading a row with one new height remembers %d", b.remembered())
	}
	for height := range int64(5) {
		b.edit(0, len(heights), slices.Repeat([]int64{height + 1}, len(heights))...)
		b.Commit()
	}
	if b.remembered() > mostHeights || len(b.undo) != 3 {
		t.Errorf("%d steps remember %d heights", len(b.undo), b.remembered())
	}
	for height := range int64(2 * mostSteps) {
		b.edit(0, 1, height)
		b.Commit()
	}
	if len(b.undo) != mostSteps {
		t.Errorf("%d steps are kept, want %d", len(b.undo), mostSteps)
	}
}

func TestAllOfTheStateIsUndoneWithItsHeights(t *testing.T) {
	b := showing([]int64{1}, NewFile([]input.Case{{Heights: []int64{1}}, {Heights: []int64{2}}}))
	b.SetGuess(Guess{Hints: 1})
	b.Change(func(state *State) { state.Tab = link.Try })
	b.Commit()
	before := b.State()
	b.SetGuess(Guess{Hints: 2})
	b.Load([]int64{7, 8}, Details{Story: story.Blocks})
	b.Change(func(state *State) { state.Tab = link.Check })
	after := b.State()
	if b.Undo(); !reflect.DeepEqual(b.State(), before) || b.Row().Len() != 1 || b.Guess().Hints != 1 {
		t.Errorf("undo gives %v in %+v", b.Row().Heights(), b.State())
	}
	if b.Redo(); !reflect.DeepEqual(b.State(), after) || b.Row().Len() != 2 {
		t.Errorf("redo gives %v in %+v", b.Row().Heights(), b.State())
	}
}

func TestAFileCountsTowardsTheBoundOnlyWhereItChanges(t *testing.T) {
	large := func(columns int) *File {
		return NewFile([]input.Case{{Heights: []int64{1}}, {Heights: make([]int64, columns)}})
	}
	b := showing([]int64{1}, large(limits.Columns-1))
	b.SetHeights(0, 5)
	b.ZeroNegatives(story.Photos) // This records the edit in a new File, which shares the cases.
	b.Commit()
	if b.remembered() > 10 {
		t.Errorf("one edited case remembers %d heights", b.remembered())
	}
	for fewer := range 5 {
		b.Load([]int64{1}, Details{Story: story.Photos, File: large(limits.Columns - 2 - fewer)})
		b.Commit()
	}
	if len(b.undo) != 2 || b.remembered() > mostHeights {
		t.Errorf("%d steps remember %d heights", len(b.undo), b.remembered())
	}
}

func TestRedoEndsWithAnEntryButNotWithAnotherTab(t *testing.T) {
	b := showing([]int64{1}, nil)
	b.SetHeights(0, 2)
	b.Undo()
	b.Change(func(state *State) { state.Tab = link.Plan })
	if b.Commit(); !b.CanRedo() || b.CanUndo() {
		t.Error("opening a tab made an undo step")
	}
	if b.SetGuess(Guess{Hints: 1}); b.CanRedo() {
		t.Error("an open entry leaves Redo")
	}
}
