package check

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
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
		return s.Signed != last.Signed || s.Limits.Columns > last.Limits.Columns || s.Limits.Height > last.Limits.Height
	})
	slices.SortFunc(stories, func(a, b *story.Story) int { return cmp.Compare(a.Limits.Height, b.Limits.Height) })
	waiting := slices.Concat(everyTinyRow(last), samples(stories), judge.ShortTests(last))
	for _, contest := range stories {
		r := round{story: contest}
		waiting = slices.DeleteFunc(waiting, func(test judge.Test) bool {
			if test.Within(contest.Limits) {
				r.small = append(r.small, test.Heights)
			}
			return test.Within(contest.Limits)
		})
		r.small = append(r.small, randomRows(contest)...)
		for _, test := range judge.FullTests(contest) {
			r.full = append(r.full, test.Heights)
		}
		rounds = append(rounds, r)
	}
	return rounds
}

// tiny are the limits within which every row is tried. Signed heights stop sooner, to keep to a few hundred rows.
func tiny(contest *story.Story) story.Limits {
	if contest.Signed {
		return story.Limits{Columns: 4, Height: 2}
	}
	return story.Limits{Columns: 4, Height: 3}
}

// everyTinyRow lists the shortest and lowest first, so that the first to fail is a smallest.
func everyTinyRow(story *story.Story) (tests []judge.Test) {
	least := max(story.Lowest(), -tiny(story).Height)
	levels := int(tiny(story).Height - least + 1)
	for columns, rows := 1, levels; columns <= tiny(story).Columns; columns, rows = columns+1, rows*levels {
		for code := range rows {
			heights := make([]int64, columns)
			for i := range heights {
				heights[i], code = least+int64(code%levels), code/levels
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
		total += skyline.Size(height)
	}
	return total
}

func samples(stories []*story.Story) (tests []judge.Test) {
	for _, story := range stories {
		for _, sample := range story.Samples {
			tests = append(tests, judge.Test{Heights: sample.Heights})
		}
	}
	return tests
}

// randomRows are the same on every run. They grow longer, and take turns at being full of ties and as tall as allowed.
func randomRows(story *story.Story) (rows [][]int64) {
	const count = 24
	c := story.Limits
	random := rand.New(rand.NewPCG(uint64(c.Height), 0))
	for i := range count {
		heights, tallest := make([]int64, 5+i*i/4), []int64{4, 30, c.Height}[i%3]
		for column := range heights {
			least := max(story.Lowest(), -tallest)
			heights[column] = least + random.Int64N(tallest-least+1)
		}
		rows = append(rows, heights)
	}
	return rows
}
