package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/story"
)

// Test is one input for a learner's own program.
type Test struct {
	Name    string
	Heights []int64
}

// ShortTests are few enough to run by hand, and between them tell every mistake from every other.
func ShortTests(story *story.Story) []Test {
	// Seven peaks are the fewest on which a signed and an unsigned 32-bit total are both wrong, and print different numbers.
	overflow := Test{"overflow", peaks(7)}
	if story.Signed {
		least, most := story.MainProblem().HeightRange()
		overflow.Heights = slices.Repeat([]int64{most, least}, 35) // This also adds up to about 7 × 10⁹.
		return []Test{{"uneven", []int64{2, 1, -3, -4}}, {"crossing", []int64{-1, 3, 3, -2, 0, 5}}, overflow}
	}
	return []Test{{"uneven", []int64{2, 1, 1, 3}}, {"hill", []int64{1, 2, 2, 1}}, {"gaps", []int64{4, 0, 5, 5, 0, 2, 3}}, overflow}
}

// ShortTestsWithinLimits leaves out the tests beyond a story's limits, which a right program may fail.
func ShortTestsWithinLimits(story *story.Story) []Test {
	return slices.DeleteFunc(ShortTests(story), func(t Test) bool { return !t.Within(story.Limits) })
}

// MostTelling returns the test on which the mistakes that match some runs print the most different numbers. Of
// equals it takes one that they all get wrong, and then the earliest. An overflow test is long to type, so it wins only
// if an overflow is suspected.
func MostTelling(story *story.Story, runs []Run, tests []Test) Test {
	suspectsOverflow := slices.ContainsFunc(Suspects(story, runs), Mistake.Overflows)
	score := func(test Test) int {
		if test.Overflows() && !suspectsOverflow {
			return 0
		}
		printed := map[int64]bool{}
		for _, mistake := range MistakesIn(story) {
			if !mistake.IsSymptom() && mistake.matches(runs) {
				printed[mistake.Prints(test.Heights)] = true
			}
		}
		if printed[answer(test.Heights)] {
			return 2 * len(printed)
		}
		return 2*len(printed) + 1
	}
	return slices.MaxFunc(tests, func(a, b Test) int { return score(a) - score(b) })
}

// Input writes heights as a story's judge gives them.
func Input(story *story.Story, heights []int64) string {
	if story.Signed {
		return input.AsPair(heights, story.Limits.Height)
	}
	return input.AsJudge(heights)
}

// CanOverflow reports whether a story's main problem has answers beyond 32 bits.
func CanOverflow(story *story.Story) bool { return story.MainProblem().Needs64Bits() }

// peaks returns heights of 10⁹ with zeros between them. Each fits 32 bits, and the sum of three does not.
func peaks(count int) []int64 { return slices.Repeat([]int64{1e9, 0}, count)[:2*count-1] }

// Overflows reports whether the test's answer is beyond 32 bits.
func (t Test) Overflows() bool { return answer(t.Heights) > math.MaxInt32 }

// Within reports whether a contest could set the test.
func (t Test) Within(c story.Limits) bool {
	return len(t.Heights) <= c.Columns && max(slices.Max(t.Heights), -slices.Min(t.Heights)) <= c.Height
}

// FullTests are at a problem's full size. Those with a pattern come first, since they make short links.
func FullTests(problem *story.Problem) []Test {
	c := problem.Limits
	least, most := problem.HeightRange()
	random := rand.New(rand.NewPCG(2013, 0))
	shape := func(name string, height func(column int) int64) Test {
		heights := make([]int64, c.Columns)
		for i := range heights {
			heights[i] = height(i)
		}
		return Test{name, heights}
	}
	return []Test{
		shape("largest-answer", func(i int) int64 { return []int64{most, least}[i%2] }),
		shape("tall-and-wide", func(i int) int64 { return most - int64(i%2) }),
		// The staircase ends in a plateau once it reaches the height limit, so a recursion on the minimum scans a wide range at every level.
		shape("staircase", func(i int) int64 { return min(most, int64(i+1)*max(1, most/int64(c.Columns))) }),
		// Random heights defeat branch prediction, which makes laying one row at a time several times slower.
		shape("random", func(int) int64 { return least + random.Int64N(most-least+1) }),
	}
}
