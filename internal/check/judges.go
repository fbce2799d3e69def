package check

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/risers/risers/internal/check/source"
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
)

// Judge is a place that sets the problem, with its own limits.
type Judge struct {
	Key    string // its name after --judge
	Name   string
	Story  *story.Story
	Limits story.Limits // Height is the largest value in the input

	LeastValue       int64
	LargestAnswer    int64          // 0 unless the statement promises one
	SlowLanguageTime time.Duration  // 0 unless Java and Python get longer
	Files            []Files        // those of the contest, if it used any
	Method           *source.Method // LeetCode's
}

// LeetCode publishes no time limits, so those below are our own.
var (
	AtCoder = &Judge{
		Key: "atcoder", Name: "AtCoder ABC116 C", Story: story.Blocks,
		Limits: story.Limits{Columns: 100, Height: 100, Time: 2 * time.Second},
	}
	NOIP = &Judge{
		Key: "noip", Name: "NOIP (Luogu P1969, P5019)", Story: story.Blocks, Limits: story.Blocks.Limits,
		Files: []Files{{"block.in", "block.out"}, {"road.in", "road.out"}},
	}
	LeetCode1526 = &Judge{
		Key: "leetcode", Name: "LeetCode 1526", Story: story.Blocks,
		Limits:     story.Limits{Columns: 100_000, Height: 100_000, Time: 2 * time.Second},
		LeastValue: 1, LargestAnswer: math.MaxInt32, SlowLanguageTime: 6 * time.Second, Method: source.MinNumberOperations,
	}
	Codeforces = &Judge{Key: "codeforces", Name: "Codeforces Gym 101149J", Story: story.Photos, Limits: story.Photos.Limits}
	USACO      = &Judge{
		Key: "usaco", Name: "USACO Air Cownditioning", Story: story.Ground,
		Limits: story.Limits{Columns: 100_000, Height: 10_000, Time: 2 * time.Second}, SlowLanguageTime: 4 * time.Second,
	}
	LeetCode3229 = &Judge{
		Key: "leetcode", Name: "LeetCode 3229", Story: story.Ground, Limits: story.Ground.Limits,
		LeastValue: 1, SlowLanguageTime: 6 * time.Second, Method: source.MinimumOperations,
	}

	// Judges has each judge after those whose inputs are all within its limits.
	Judges = []*Judge{AtCoder, NOIP, LeetCode1526, Codeforces, USACO, LeetCode3229}
)

// JudgeOfStory is the judge whose limits a story has.
func JudgeOfStory(s *story.Story) *Judge {
	return Judges[slices.IndexFunc(Judges, func(j *Judge) bool { return j.Story == s && j.Limits == s.Limits })]
}

// JudgeOfMethod is the LeetCode problem that calls a method.
func JudgeOfMethod(method *source.Method) *Judge {
	return Judges[slices.IndexFunc(Judges, func(j *Judge) bool { return j.Method == method })]
}

// TwoRows reports whether its input is two rows, whose difference is the heights.
func (j *Judge) TwoRows() bool { return j.Story.Signed }

// Input writes heights as the judge gives them.
func (j *Judge) Input(heights []int64) string {
	if j.TwoRows() {
		return input.AsPair(heights, j.Limits.Height)
	}
	return input.AsJudge(heights)
}

// heightRange is the least and the greatest height that the judge can set.
func (j *Judge) heightRange() (least, most int64) {
	if j.TwoRows() {
		return j.LeastValue - j.Limits.Height, j.Limits.Height - j.LeastValue
	}
	return j.LeastValue, j.Limits.Height
}

func (j *Judge) largestAnswer() int64 { return cmp.Or(j.LargestAnswer, math.MaxInt64) }

// allows reports whether the judge could set a row.
func (j *Judge) allows(heights []int64) bool {
	least, most := j.heightRange()
	inRange := least <= slices.Min(heights) && slices.Max(heights) <= most
	return inRange && len(heights) <= j.Limits.Columns && lesson.Answer(heights) <= j.largestAnswer()
}

// includes reports whether the judge could set every row that another can.
func (j *Judge) includes(other *Judge) bool {
	least, most := j.heightRange()
	otherLeast, otherMost := other.heightRange()
	inRange := least <= otherLeast && otherMost <= most
	noLarger := other.Limits.Columns <= j.Limits.Columns && other.largestAnswer() <= j.largestAnswer()
	return j.TwoRows() == other.TwoRows() && inRange && noLarger
}

// fitted brings a row's heights into the judge's range, and stops them rising once the answer is as large as it may be.
func (j *Judge) fitted(heights []int64) []int64 {
	least, most := j.heightRange()
	row := make([]int64, len(heights))
	var previous, rises int64
	for i, height := range heights {
		row[i] = min(max(height, least), most)
		if j.LargestAnswer > 0 {
			row[i] = min(row[i], previous+j.LargestAnswer-rises)
		}
		rises += max(0, row[i]-previous)
		previous = row[i]
	}
	return row
}
