package check

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
)

// round is the tests within one judge's limits that no earlier round has.
type round struct {
	judge       *Judge
	small, full [][]int64
}

// roundsUpTo goes through the judges whose limits are within the last one's, the smallest first,
// so that a program is blamed for large numbers only if it is right on small ones.
func roundsUpTo(last *Judge, tinyColumns int) (rounds []round) {
	waiting := slices.Concat(everyTinyRow(last, tinyColumns), knownRows(last))
	for _, j := range Judges {
		takesOnlyAClass := j.Method != nil && j != last
		if takesOnlyAClass || !last.includes(j) {
			continue
		}
		r := round{judge: j}
		var later [][]int64
		for _, heights := range waiting {
			if j.allows(heights) {
				r.small = append(r.small, heights)
			} else {
				later = append(later, heights)
			}
		}
		waiting = later
		r.small = append(r.small, randomRows(j)...)
		r.full = fullRows(j)
		rounds = append(rounds, r)
	}
	return rounds
}

// tinyHeight is how far from 0 every height is tried. Signed heights stop sooner, to keep to a few hundred rows.
func tinyHeight(j *Judge) int64 {
	if j.TwoRows() {
		return 2
	}
	return 3
}

// everyTinyRow lists the shortest and lowest first, so that the first to fail is a smallest.
func everyTinyRow(j *Judge, mostColumns int) (rows [][]int64) {
	least, _ := j.heightRange()
	shorter := [][]int64{nil}
	for range mostColumns {
		var longer [][]int64
		for height := max(least, -tinyHeight(j)); height <= tinyHeight(j); height++ {
			for _, start := range shorter {
				longer = append(longer, append(slices.Clone(start), height))
			}
		}
		rows, shorter = append(rows, longer...), longer
	}
	slices.SortStableFunc(rows, func(a, b []int64) int {
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(totalSize(a), totalSize(b)))
	})
	return rows
}

func totalSize(heights []int64) (total int64) {
	for _, height := range heights {
		total += skyline.Size(height)
	}
	return total
}

// knownRows are the official samples, and the rows that tell the known mistakes apart.
func knownRows(j *Judge) (rows [][]int64) {
	for _, s := range story.All {
		for _, sample := range s.Samples {
			if s.Signed == j.TwoRows() {
				rows = append(rows, sample.Heights)
			}
		}
	}
	for _, test := range judge.ShortTests(j.Story) {
		rows = append(rows, test.Heights)
	}
	return rows
}

// randomRows are the same on every run. They grow longer, and take turns at being full of ties and as tall as allowed.
func randomRows(j *Judge) (rows [][]int64) {
	const count = 24
	lowest, highest := j.heightRange()
	random := rand.New(rand.NewPCG(uint64(j.Limits.Height), 0))
	for i := range count {
		most := []int64{4, 30, highest}[i%3]
		least := max(lowest, -most)
		heights := make([]int64, min(5+i*i/4, j.Limits.Columns))
		for column := range heights {
			heights[column] = least + random.Int64N(most-least+1)
		}
		rows = append(rows, heights)
	}
	return rows
}

// fullRows are the shapes that the page offers as files, at this judge's size.
func fullRows(j *Judge) (rows [][]int64) {
	resized := *j.Story
	resized.Limits = j.Limits
	for _, test := range judge.FullTests(&resized) {
		rows = append(rows, j.fitted(test.Heights))
	}
	return rows
}
