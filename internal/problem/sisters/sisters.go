// Package sisters answers four well-known problems that take the same row under another rule. Each takes linear time.
package sisters

import (
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

// Sister is one of them.
type Sister struct {
	Source string
	Rule   text.Phrase
	Signed bool // it takes negative heights
	answer func(heights []int64) int64
}

// All keep their order, which saved visits rely on.
var All = []Sister{
	{"IncDec Sequence (Luogu P4552)", text.MakeEqual, true, equalise},
	{"AtCoder ARC136 C", text.InARing, false, ring},
	{"Codility StoneWall, POI Plakatowanie", text.AnyThickness, false, Rectangles},
	{"Codeforces 448C", text.UprightStrokes, false, strokes},
}

// Answer takes at least one height, and reports whether the problem allows them.
func (s Sister) Answer(heights []int64) (answer int64, allowed bool) {
	if !s.Signed && slices.Min(heights) < 0 {
		return 0, false
	}
	return s.answer(heights), true
}

// Set is some of All, a bit for each.
type Set uint8

// Giving returns the sisters whose answer is some number.
func Giving(heights []int64, number int64) (set Set) {
	for i, sister := range All {
		if answer, allowed := sister.Answer(heights); allowed && answer == number {
			set |= 1 << i
		}
	}
	return set
}

// Suggest says that a number that is not our answer may be theirs.
func (set Set) Suggest(wording text.Wording) string {
	var named []string
	for i, sister := range All {
		if set&(1<<i) != 0 {
			named = append(named, wording.Say(text.SisterNamed, sister.Source, wording.Say(sister.Rule)))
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

func equalise(heights []int64) int64 {
	rises, falls := betweenNeighbours(heights)
	return max(rises, falls)
}

// IsEqualising reports whether an output is the first sister's, which also counts the rows that can result.
func IsEqualising(heights, output []int64) bool {
	apart := heights[len(heights)-1] - heights[0]
	return len(output) == 2 && output[0] == equalise(heights) && output[1] == 1+max(apart, -apart)
}

func ring(heights []int64) int64 {
	rises, _ := betweenNeighbours(heights)
	return max(slices.Max(heights), rises+max(0, heights[0]-heights[len(heights)-1]))
}

// Rectangles counts the plan's groups above 0, without making them.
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

// strokes settles each strip as it closes: it is filled across with all that stands on it, or column by column.
func strokes(heights []int64) int64 {
	type strip struct {
		from         int
		level, above int64 // above is what the strips on it take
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
