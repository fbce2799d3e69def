// Package judge knows how learners' programs go wrong, and which inputs show it.
// The page and risers check share it. Running a program is left to package check.
package judge

import (
	"slices"

	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/sisters"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// Mistake is a wrong program that learners write.
type Mistake struct {
	ID         string
	Cause, Fix text.Phrase
	Code       Code    // empty if the mistake is a wrong method, which no line or two can show
	Tiny       []int64 // an input that exposes it

	// Prints returns what a program with this mistake prints for a row of at least one height.
	// It is nil for a symptom, which has no formula, and explains then says whether some runs show it.
	Prints   func(heights []int64) int64
	explains func(runs []Run) bool
}

func formula(id string, cause, fix text.Phrase, code Code, prints func([]int64) int64, tiny ...int64) Mistake {
	return Mistake{ID: id, Cause: cause, Fix: fix, Code: code, Prints: prints, Tiny: tiny}
}

var answer = lesson.Answer

// Mistakes are those that show in the numbers a program prints.
var Mistakes = slices.Concat(overflows, raisingMistakes, signedMistakes, symptoms)

// MistakesIn are those that can be made in a story. Where several fit a number, a beginner is likeliest to have made
// the first: slips in a right loop come before wrong methods.
func MistakesIn(story *story.Story) []Mistake {
	if story.Signed {
		return slices.Concat(overflows, signedMistakes, symptoms)
	}
	return slices.Concat(overflows, raisingMistakes, symptoms)
}

var overflows = []Mistake{
	formula("signed-32", text.Signed32, text.FixOverflow, signedTotal, func(h []int64) int64 { return int64(int32(answer(h))) }, peaks(3)...),
	formula("unsigned-32", text.Unsigned32, text.FixOverflow, unsignedTotal, func(h []int64) int64 { return int64(uint32(answer(h))) }, peaks(5)...),
}

var raisingMistakes = []Mistake{
	formula("answers-tallest", text.AnswersTallest, text.FixTallest, leftOnlyOnARise, slices.Max[[]int64], 1, 0, 1),
	formula("skips-first", text.SkipsFirst, text.FixFirst, totalWithoutFirst, func(h []int64) int64 { return answer(h) - h[0] }, 1),
	formula("wraps-round", text.WrapsRound, text.FixWrap, negativeIndex, func(h []int64) int64 { return answer(h) - min(h[0], h[len(h)-1]) }, 1),
	formula("stops-early", text.StopsEarly, text.FixLast, shortLoop, func(h []int64) int64 { return answer(h[:len(h)-1]) }, 0, 1),
	formula("sums-heights", text.SumsHeights, text.FixHeights, addsHeight, sumHeights, 1, 1),
	formula("absolute-leading", text.AbsoluteLeading, text.FixAbsolute, addsAbsolute, func(h []int64) int64 { return 2*answer(h) - h[len(h)-1] }, 2, 1, 1, 3),
	formula("absolute-inner", text.AbsoluteInner, text.FixAbsolute, addsAbsoluteFromFirst, func(h []int64) int64 { return 2*answer(h) - h[0] - h[len(h)-1] }, 2, 1, 1, 3),
	formula("absolute-both", text.AbsoluteBoth, text.FixAbsolute, addsAbsolute, func(h []int64) int64 { return 2 * answer(h) }, 2, 1, 1, 3),
	formula("sums-falls", text.SumsFalls, text.FixFalls, addsFall, func(h []int64) int64 { return answer(h) - h[len(h)-1] }, 1),
	formula("drops-zeros", text.DropsZeros, text.FixZeros, leftSkipsZero, withoutZeros, 1, 0, 1),
	formula("misses-plateaus", text.MissesPlateaus, text.FixPlateaus, Code{}, peaksLessValleys, 1, 1),
	formula("counts-rectangles", text.CountsRectangles, text.FixRectangles, Code{}, sisters.Rectangles, 2),
}

var signedMistakes = []Mistake{
	formula("forgets-last", text.ForgetsLast, text.FixEnds, noLastZero, func(h []int64) int64 { return answer(h) - lastStepUp(h) }, -1),
	formula("forgets-first", text.ForgetsFirst, text.FixEnds, leftIsFirst, func(h []int64) int64 { return answer(h) - max(0, h[0]) }, 1),
	formula("forgets-ends", text.ForgetsEnds, text.FixEnds, noZeroAtEitherEnd, func(h []int64) int64 { return answer(h) - max(0, h[0]) - lastStepUp(h) }, 1, -1),
	formula("not-halved", text.NotHalved, text.FixHalf, totalNotHalved, func(h []int64) int64 { return 2 * answer(h) }, 1),
	formula("ignores-sign", text.IgnoresSign, text.FixSign, absoluteHeight, answerAfter(skyline.Size), 1, -1),
	formula("only-raises", text.OnlyRaises, text.FixOnlyRaises, positiveHeight, answerAfter(skyline.Above.Of), -1),
}

// symptoms have many causes. So Cause says only what was seen, and Fix lists what could explain it.
var symptoms = []Mistake{
	{ID: "constant", Cause: text.PrintsConstant, Fix: text.FixConstant, explains: sameEveryTime},
	{ID: "unset-total", Cause: text.PrintsAbsurd, Fix: text.FixAbsurd, explains: absurdEveryTime},
}

// MistakeByID finds one of a story's mistakes.
func MistakeByID(story *story.Story, id string) (mistake Mistake, found bool) {
	for _, mistake := range MistakesIn(story) {
		if mistake.ID == id {
			return mistake, true
		}
	}
	return Mistake{}, false
}

// Overflows reports whether the mistake shows only on large totals.
func (m Mistake) Overflows() bool { return m.Fix == text.FixOverflow }

// IsSlip reports whether a line or two of code make the mistake.
func (m Mistake) IsSlip() bool { return m.Code != Code{} }

// IsSymptom reports whether it describes only how the numbers look, and not a program that prints them.
func (m Mistake) IsSymptom() bool { return m.Prints == nil }

func sameEveryTime(runs []Run) bool {
	otherNumber := func(r Run) bool { return r.Printed != runs[0].Printed }
	otherAnswer := func(r Run) bool { return r.Answer != runs[0].Answer }
	return !slices.ContainsFunc(runs, otherNumber) && slices.ContainsFunc(runs, otherAnswer)
}

// absurdEveryTime looks for a number far beyond any miscount, even where the answer is tiny.
func absurdEveryTime(runs []Run) bool {
	const tiny, absurd = 100, 10_000
	isTiny := func(r Run) bool { return r.Answer <= tiny }
	plausible := func(r Run) bool { return r.Right() || isTiny(r) && -absurd < r.Printed && r.Printed < absurd }
	return slices.ContainsFunc(runs, isTiny) && !slices.ContainsFunc(runs, plausible) && !sameEveryTime(runs)
}

func lastStepUp(heights []int64) int64 { return max(0, -heights[len(heights)-1]) }

// answerAfter returns a function that applies change to each height, and then sums the rises.
func answerAfter(change func(int64) int64) func([]int64) int64 {
	return func(heights []int64) (total int64) {
		var left int64
		for _, height := range heights {
			total, left = total+max(0, change(height)-left), change(height)
		}
		return total
	}
}

func withoutZeros(heights []int64) (total int64) {
	var left int64
	for _, height := range heights {
		if height > 0 {
			total, left = total+max(0, height-left), height
		}
	}
	return total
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

func sumHeights(heights []int64) (total int64) {
	for _, height := range heights {
		total += height
	}
	return total
}
