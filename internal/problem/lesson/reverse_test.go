package lesson

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestTheRunningSumGivesTheSameHeightsAsAddingToEachTower(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		towers := rapid.IntRange(1, 8).Draw(t, "towers")
		want, bricks := make([]int64, towers), make([]Brick, rapid.IntRange(0, 6).Draw(t, "bricks"))
		for i := range bricks {
			first := rapid.IntRange(1, towers).Draw(t, "first")
			bricks[i] = Brick{First: first, Last: rapid.IntRange(first, towers).Draw(t, "last")}
			for tower := first; tower <= bricks[i].Last; tower++ {
				want[tower-1]++
			}
		}
		if got := Heights(towers, bricks...); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
