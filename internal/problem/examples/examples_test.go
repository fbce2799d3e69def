package examples

import (
	"slices"
	"testing"

	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
)

func TestExamplesMakeTheirPoints(t *testing.T) {
	answers := map[string]int64{
		"photos-1": 3, "photos-2": 5, "blocks": 5, "roads": 9, "ground-1": 5, "cows": 5,
		"staircase": 7, "valley": 11, "plateau": 4, "sawtooth": 10, "overflow": 5e9,
	}
	sizes := map[string]story.Limits{
		"random": {Columns: 12, Height: 9}, "photos-full": {Columns: 200_000, Height: 1e9}, "blocks-full": {Columns: 100_000, Height: 1e4},
		"ground-full": {Columns: 100_000, Height: 1e8},
	}
	for _, example := range slices.Concat(Groups...) {
		heights := example.Heights()
		if size, random := sizes[example.ID]; !random && lesson.Answer(heights) != answers[example.ID] {
			t.Errorf("%s gives %d, want %d", example.ID, lesson.Answer(heights), answers[example.ID])
		} else if random && (len(heights) != size.Columns || slices.Min(heights) < -size.Height || (slices.Min(heights) < 0) != (example.Story == story.Ground) || slices.Max(heights) > size.Height) {
			t.Errorf("%s has %d columns from %d to %d", example.ID, len(heights), slices.Min(heights), slices.Max(heights))
		}
	}
}
