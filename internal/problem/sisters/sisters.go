// Package sisters solves four well-known problems that take the same input as ours but have another rule. A wrong
// answer to our problem is sometimes the right answer to one of them. Each solution takes linear time.
package sisters

import (
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

// Sister is one of the related problems.
type Sister struct {
	Source string
	Rule   text.Phrase
	Signed bool // it takes negative heights
	answer func(heights []int64) int64
}

// All lists the sisters. Saved visits refer to them by index, so the order must not change.
var All = []Sister{
	{"IncDec Sequence (Luogu P4552)", text.MakeEqual, true, equalise},
	{"AtCoder ARC136 C", text.InARing, false, ring},
	{"Codility StoneWall, POI Plakatowanie", text.AnyThickness, false, Rectangles},
	{"Codeforces 448C", text.UprightStrokes, false, strokes},
}

// Answer solves the sister problem for a row of at least one height. If the problem does not allow those heights,
// allowed is false.
func (s Sister) Answer(heights []int64) (answer int64, allowed bool) {
	if !s.Signed && slices.Min(heights) < 0 {
		return 0, false
	}
	return s.answer(heights), true
}

// Set is a bit set of sisters, in which bit i stands for All[i].
type Set uint8

// Giving returns the sisters whose answer for the heights is number.
func Giving(heights []int64, number int64) (set Set) {
	for i, sister := range All {
		if answer, allowed := sister.Answer(heights); allowed && answer == number {
			set |= 1 << i
		}
	}
	return set
}

// Suggest returns a sentence that names the set's problems as ones that the visitor may have solved instead. It
// returns "" for an empty set.
func (set Set) Suggest(wording text.Wording) string {
	var named []string
	for i, sister := range All {
		if set&(1<<i) != 0 {
			named = append(named, wording.Say(text.SisterNamed, wording.SiteNames(sister.Source), wording.Say(sister.Rule)))
		}
	}
	if named == nil {
		return ""
	}
	return wording.Say(text.MayBeSister, strings.Join(named, wording.Say(text.OrElse)))
}

func betweenNeighbours(heights []int64) (rises, falls int64) {
	for i := 1; i < len(heights); i++ {
		rises, falls = rises+max(0, heights[i]-heights[i-1]), falls+max(0, heights[i-1]-heights[i])
	}
	return rises, falls
}

// equalise returns the fewest interval operations, up or down, that make all the heights equal.
func equalise(heights []int64) int64 {
	rises, falls := betweenNeighbours(heights)
	return max(rises, falls)
}

// IsEqualising reports whether output is the right output for IncDec Sequence. That has two numbers: the fewest
// operations, and how many different rows they can end in.
func IsEqualising(heights, output []int64) bool {
	apart := heights[len(heights)-1] - heights[0]
	return len(output) == 2 && output[0] == equalise(heights) && output[1] == 1+max(apart, -apart)
}

// ring returns the fewest operations when the row is a circle, so that an interval may wrap around.
func ring(heights []int64) int64 {
	rises, _ := betweenNeighbours(heights)
	return max(slices.Max(heights), rises+max(0, heights[0]-heights[len(heights)-1]))
}

// Rectangles returns the fewest rectangles that cover the skyline above 0. That is the number of the plan's groups
// there, but the plan is not built.
func Rectangles(heights []int64) (rectangles int64) {
	open := []int64{0}
	for _, height := range heights {
		for open[len(open)-1] > max(0, height) {
			open = open[:len(open)-1]
		}
		if open[len(open)-1] < height {
			open = append(open, height)
			rectangles++
		}
	}
	return rectangles
}

// strokes returns the fewest horizontal or vertical strokes that paint the skyline. It keeps a stack of open strips.
// When a strip closes, it costs the cheaper of one vertical stroke for each column, and horizontal strokes plus the
// cost of the strips on top.
func strokes(heights []int64) int64 {
	type strip struct {
		from         int
		level, above int64 // above is the cost of the strips on top of this one
	}
	open := []strip{{}}
	for i := range len(heights) + 1 {
		var height int64
		if i < len(heights) {
			height = heights[i]
		}
		for open[len(open)-1].level > height {
			closed := open[len(open)-1]
			open = open[:len(open)-1]
			if open[len(open)-1].level < height {
				open = append(open, strip{from: closed.from, level: height})
			}
			under := &open[len(open)-1]
			under.above += min(int64(i-closed.from), closed.level-under.level+closed.above)
		}
		if open[len(open)-1].level < height {
			open = append(open, strip{from: i, level: height})
		}
	}
	return open[0].above
}
