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

// The bricks are the bookings of LeetCode 1109's first sample.
func TestTheLoopsOnTheLastSlideAnswerTheNextProblem(t *testing.T) {
	checkSolutions(t, "reverse", []Solution{
		{Language: "C++", File: "reverse.cpp", Source: "#include <array>\n#include <iostream>\n#include <vector>\nusing namespace std;\n" +
			"int main() {\nint n = 5;\nvector<array<int, 3>> bricks{{1, 2, 10}, {2, 3, 20}, {2, 5, 25}};\n" + ReverseLoops[0] + "\nfor (auto x : h) cout << x << ' ';\n}"},
		{Language: "Python", File: "reverse.py", Source: "n, bricks = 5, [[1, 2, 10], [2, 3, 20], [2, 5, 25]]\n" + ReverseLoops[1] + "\nprint(*h)"},
	}, map[string]string{"": "0 10 55 45 25 25"})
}
