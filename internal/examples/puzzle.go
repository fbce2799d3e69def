package examples

import (
	"math/rand/v2"
	"slices"

	"github.com/risers/risers/internal/judge"
	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/text"
)

// NewPuzzle returns a small row on which the usual wrong guesses all fail.
func NewPuzzle(random *rand.Rand) []int64 {
	const fewest, most, tallest = 6, 8, 6
	for {
		heights := make([]int64, fewest+random.IntN(most-fewest+1))
		for i := range heights {
			heights[i] = 1 + random.Int64N(tallest)
		}
		if !slices.Contains(wrongGuesses(heights), lesson.Answer(heights)) {
			return heights
		}
	}
}

// wrongGuesses are the counts of columns and of rises, and what every mistake of reasoning gives.
func wrongGuesses(heights []int64) []int64 {
	guesses := []int64{int64(len(heights)), int64(skyline.New(heights).Whole().Starts)}
	for _, mistake := range judge.Mistakes {
		if mistake.Prints != nil && !mistake.Overflows() && mistake.Cause != text.DropsZeros { // a puzzle has no zeros
			guesses = append(guesses, mistake.Prints(heights))
		}
	}
	return guesses
}
