package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/risers/risers/internal/story"
)

// Test is one input for a learner's own program.
type Test struct {
	Name    string
	Heights []int64
}

// ShortTests are few enough to run by hand, and between them tell every mistake from every other.
var ShortTests = []Test{
	{"uneven", []int64{2, 1, 1, 3}},
	{"hill", []int64{1, 2, 2, 1}},
	{"gaps", []int64{3, 0, 5, 5, 0, 2, 4}},
	{"overflow", peaks(7)}, // the fewest on which a signed and an unsigned total both fail, and differ
}

// peaks are as tall as a 32-bit height can roundly be.
func peaks(count int) []int64 { return slices.Repeat([]int64{1e9, 0}, count)[:2*count-1] }

// Overflows reports whether the test's answer is beyond 32 bits.
func (t Test) Overflows() bool { return answer(t.Heights) > math.MaxInt32 }

// Within reports whether a contest could set the test.
func (t Test) Within(c story.Limits) bool {
	return len(t.Heights) <= c.Columns && slices.Max(t.Heights) <= c.Height
}

// FullTests are at a contest's full size. Those with a pattern come first, since they make short links.
func FullTests(c story.Limits) []Test {
	random := rand.New(rand.NewPCG(2013, 0))
	shape := func(name string, height func(column int) int64) Test {
		heights := make([]int64, c.Columns)
		for i := range heights {
			heights[i] = height(i)
		}
		return Test{name, heights}
	}
	return []Test{
		shape("largest-answer", func(i int) int64 { return c.Height * int64(1-i%2) }),
		shape("tall-and-wide", func(i int) int64 { return c.Height - int64(i%2) }),
		// Where heights run out before columns do, a plateau keeps every level of a recursion wide.
		shape("staircase", func(i int) int64 { return min(c.Height, int64(i+1)*max(1, c.Height/int64(c.Columns))) }),
		// A processor cannot predict the branches of a scan over this one, which makes each row several times dearer.
		shape("random", func(int) int64 { return random.Int64N(c.Height + 1) }),
	}
}
