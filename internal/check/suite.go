package check

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/risers/risers/internal/judge"
	"github.com/risers/risers/internal/story"
)

// round is the tests within one contest's limits that no earlier round has.
type round struct {
	story       *story.Story
	small, full [][]int64
}

// roundsUpTo goes through the contests that a story's limits take in, the smallest first,
// so that a program is blamed for large numbers only if it is right on small ones.
func roundsUpTo(last *story.Story) (rounds []round) {
	stories := slices.DeleteFunc(slices.Clone(story.All), func(s *story.Story) bool {
		return s.Limits.Columns > last.Limits.Columns || s.Limits.Height > last.Limits.Height
	})
	slices.SortFunc(stories, func(a, b *story.Story) int { return cmp.Compare(a.Limits.Height, b.Limits.Height) })
	waiting := slices.Concat(everyTinyRow(), samples(), judge.ShortTests)
	for _, told := range stories {
		r := round{story: told}
		waiting = slices.DeleteFunc(waiting, func(test judge.Test) bool {
			if test.Within(told.Limits) {
				r.small = append(r.small, test.Heights)
			}
			return test.Within(told.Limits)
		})
		r.small = append(r.small, randomRows(told.Limits)...)
		for _, test := range judge.FullTests(told.Limits) {
			r.full = append(r.full, test.Heights)
		}
		rounds = append(rounds, r)
	}
	return rounds
}

// Every row this small is tried.
const tinyColumns, tinyHeight = 4, 3

func isTiny(heights []int64) bool {
	return judge.Test{Heights: heights}.Within(story.Limits{Columns: tinyColumns, Height: tinyHeight})
}

// everyTinyRow lists the shortest and lowest first, so that the first to fail is a smallest.
func everyTinyRow() (tests []judge.Test) {
	const levels = tinyHeight + 1
	for columns, rows := 1, levels; columns <= tinyColumns; columns, rows = columns+1, rows*levels {
		for code := range rows {
			heights := make([]int64, columns)
			for i := range heights {
				heights[i], code = int64(code%levels), code/levels
			}
			tests = append(tests, judge.Test{Heights: heights})
		}
	}
	slices.SortStableFunc(tests, func(a, b judge.Test) int {
		return cmp.Or(cmp.Compare(len(a.Heights), len(b.Heights)), cmp.Compare(sum(a.Heights), sum(b.Heights)))
	})
	return tests
}

func sum(heights []int64) (total int64) {
	for _, height := range heights {
		total += height
	}
	return total
}

func samples() (tests []judge.Test) {
	for _, told := range story.All {
		for _, sample := range told.Samples {
			tests = append(tests, judge.Test{Heights: sample.Heights})
		}
	}
	return tests
}

// randomRows are the same on every run. They grow longer, and take turns at being full of ties and as tall as allowed.
func randomRows(c story.Limits) (rows [][]int64) {
	const count = 24
	random := rand.New(rand.NewPCG(uint64(c.Height), 0))
	for i := range count {
		heights, tallest := make([]int64, 5+i*i/4), []int64{4, 30, c.Height}[i%3]
		for column := range heights {
			heights[column] = random.Int64N(tallest + 1)
		}
		rows = append(rows, heights)
	}
	return rows
}
