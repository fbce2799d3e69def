package lesson

import (
	"slices"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/solver"
)

// Mistake is a wrong program that learners write.
type Mistake struct {
	ID         string
	Cause, Fix text.Phrase
	Tiny       []int64 // an input that exposes it
	Prints     func(heights []int64) int64
}

var unevenRow = []int64{2, 1, 1, 3}

// Mistakes take at least one height.
var Mistakes = []Mistake{
	{"signed-32", text.Signed32, text.FixOverflow, []int64{1e9, 0, 1e9, 0, 1e9},
		func(h []int64) int64 { return int64(int32(Answer(h))) }},
	{"unsigned-32", text.Unsigned32, text.FixOverflow, []int64{1e9, 0, 1e9, 0, 1e9, 0, 1e9, 0, 1e9},
		func(h []int64) int64 { return int64(uint32(Answer(h))) }},
	{"skips-first", text.SkipsFirst, text.FixFirst, []int64{1},
		func(h []int64) int64 { return Answer(h) - h[0] }},
	{"stops-early", text.StopsEarly, text.FixLast, []int64{0, 1},
		func(h []int64) int64 { return Answer(h[:len(h)-1]) }},
	{"sums-falls", text.SumsFalls, text.FixFalls, []int64{1},
		func(h []int64) int64 { return Answer(h) - h[len(h)-1] }},
	{"absolute-inner", text.AbsoluteInner, text.FixAbsolute, unevenRow,
		func(h []int64) int64 { return 2*Answer(h) - h[0] - h[len(h)-1] }},
	{"absolute-leading", text.AbsoluteLeading, text.FixAbsolute, unevenRow,
		func(h []int64) int64 { return 2*Answer(h) - h[len(h)-1] }},
	{"absolute-both", text.AbsoluteBoth, text.FixAbsolute, unevenRow,
		func(h []int64) int64 { return 2 * Answer(h) }},
	{"answers-tallest", text.AnswersTallest, text.FixTallest, []int64{1, 0, 1}, slices.Max[[]int64]},
	{"misses-plateaus", text.MissesPlateaus, text.FixPlateaus, []int64{1, 1}, peaksLessValleys},
	{"counts-rectangles", text.CountsRectangles, text.FixRectangles, []int64{2}, countRectangles},
	{"sums-heights", text.SumsHeights, text.FixHeights, []int64{1, 1}, sumHeights},
}

// MistakeByID finds a mistake.
func MistakeByID(id string) (mistake Mistake, found bool) {
	index := slices.IndexFunc(Mistakes, func(m Mistake) bool { return m.ID == id })
	if index < 0 {
		return Mistake{}, false
	}
	return Mistakes[index], true
}

// Overflows reports whether the mistake shows only on large totals.
func (m Mistake) Overflows() bool { return m.Fix == text.FixOverflow }

// Suspects returns the mistakes that print a wrong number for heights.
func Suspects(heights []int64, printed int64) (suspects []Mistake) {
	if printed == Answer(heights) {
		return nil
	}
	for _, mistake := range Mistakes {
		if mistake.Prints(heights) == printed {
			suspects = append(suspects, mistake)
		}
	}
	return suspects
}

// Answer is the solver's minimum for heights within the limits, where it cannot fail.
func Answer(heights []int64) int64 {
	minimum, _ := solver.Minimum(heights)
	return minimum
}

func peaksLessValleys(heights []int64) (total int64) {
	var left int64
	for i, height := range heights {
		var right int64
		if i+1 < len(heights) {
			right = heights[i+1]
		}
		if height > max(left, right) {
			total += height
		} else if height < min(left, right) {
			total -= height
		}
		left = height
	}
	return total
}

// countRectangles counts the plan's groups without making them.
func countRectangles(heights []int64) (rectangles int64) {
	open := []int64{0}
	for _, height := range heights {
		for open[len(open)-1] > height {
			open = open[:len(open)-1]
		}
		if open[len(open)-1] < height {
			open = append(open, height)
			rectangles++
		}
	}
	return rectangles
}

func sumHeights(heights []int64) (total int64) {
	for _, height := range heights {
		total += height
	}
	return total
}
