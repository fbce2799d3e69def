package examples

import (
	"slices"
	"testing"

	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
)

func TestExamplesMakeTheirPoints(t *testing.T) {
	for id, want := range map[string]int64{"blocks": 5, "ground-1": 5, "staircase": 7, "valley": 11, "plateau": 4, "overflow": 5e9} {
		if example, _ := ByID(id); lesson.Answer(example.Heights(story.Photos)) != want {
			t.Errorf("%s does not give %d", id, want)
		}
	}
}

func TestTheFullSizeExampleFillsItsStorysLimits(t *testing.T) {
	full, _ := ByID("full")
	for _, s := range story.All {
		heights := full.Heights(s)
		lowest, highest := slices.Min(heights), slices.Max(heights)
		if len(heights) != s.Limits.Columns || max(highest, -lowest) > s.Limits.Height || (lowest < 0) != s.Signed {
			t.Errorf("%v has %d columns from %d to %d", s, len(heights), lowest, highest)
		}
	}
}
