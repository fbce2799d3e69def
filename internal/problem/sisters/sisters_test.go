package sisters

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
)

func TestSamples(t *testing.T) {
	for _, c := range []struct {
		sister  int
		heights []int64
		want    int64
	}{
		{0, []int64{1, 1, 2, 2}, 1}, {1, []int64{1, 2, 1, 2}, 2}, {1, []int64{3, 1, 4, 1, 5}, 7}, {2, []int64{8, 8, 5, 7, 9, 8, 7, 4, 8}, 7},
		{3, []int64{2, 2, 1, 2, 1}, 3}, {3, []int64{2, 2}, 2}, {3, []int64{5}, 1},
	} {
		if got, _ := All[c.sister].Answer(c.heights); got != c.want || Giving(c.heights, c.want)&(1<<c.sister) == 0 {
			t.Errorf("%s on %v: got %d, want %d", All[c.sister].Source, c.heights, got, c.want)
		}
	}
	if _, allowed := All[1].Answer([]int64{-1}); allowed {
		t.Error("a ring took a negative height")
	}
}

const tallest = 3

func TestEachAgreesWithExhaustiveSearch(t *testing.T) {
	for columns := 1; columns <= 5; columns++ {
		var level []testkit.Small
		for height := range int64(tallest + 1) {
			var row testkit.Small
			copy(row[:], slices.Repeat([]int64{height}, columns))
			level = append(level, row)
		}
		nothing := []testkit.Small{{}}
		searches := []map[testkit.Small]int64{
			testkit.Fewest(level, testkit.Intervals(columns, 0, tallest, 1, -1)),
			testkit.Fewest(nothing, arcs(columns)),
			testkit.Fewest(nothing, slabs(columns)),
		}
		for row := range searches[0] {
			heights := row[:columns]
			for i, want := range []int64{searches[0][row], searches[1][row], searches[2][row], fewestStrokes(heights)} {
				if got, _ := All[i].Answer(heights); got != want {
					t.Fatalf("%s on %v: got %d; the search says %d", All[i].Source, heights, got, want)
				}
			}
		}
	}
}

func arcs(columns int) func(testkit.Small) []testkit.Small {
	return func(row testkit.Small) (reached []testkit.Small) {
		for start := range columns {
			next := row
			for i := 0; i < columns && row[(start+i)%columns] < tallest; i++ {
				next[(start+i)%columns]++
				reached = append(reached, next)
			}
		}
		return reached
	}
}

// slabs are rectangles, so each lies on level columns.
func slabs(columns int) func(testkit.Small) []testkit.Small {
	return func(row testkit.Small) (reached []testkit.Small) {
		for left := range columns {
			for top := row[left] + 1; top <= tallest; top++ {
				next := row
				for right := left; right < columns && row[right] == row[left]; right++ {
					next[right] = top
					reached = append(reached, next)
				}
			}
		}
		return reached
	}
}

// fewestStrokes tries every set of columns to fill upright, and then counts the strips that still have a bare cell.
func fewestStrokes(heights []int64) int64 {
	fewest := len(heights)
	for upright := range uint(1) << len(heights) {
		strokes := bits.OnesCount(upright)
		for level := range int64(tallest) {
			counted := false
			for i, height := range heights {
				counted = counted && height > level
				if height > level && upright&(1<<i) == 0 && !counted {
					strokes, counted = strokes+1, true
				}
			}
		}
		fewest = min(fewest, strokes)
	}
	return int64(fewest)
}

func TestLuoguHasItsOwnNameInChinese(t *testing.T) {
	if said := Set(1).Suggest(text.Wording{Language: text.Chinese}); !strings.Contains(said, "洛谷 P4552") {
		t.Error(said)
	}
}
