package lesson

import (
	"strconv"

	"github.com/risers/risers/solver"
)

// Answer is the solver's minimum for heights within the limits, where it cannot fail.
func Answer(heights []int64) int64 {
	minimum, _ := solver.SignedMinimum(heights)
	return minimum
}

// PlanText writes the plan for heights within the limits: one "l r k" a line,
// with columns counted from 1.
func PlanText(heights []int64) (written []byte) {
	plan, _ := solver.SignedPlan(heights)
	for _, group := range plan {
		written = append(strconv.AppendInt(written, int64(group.Left+1), 10), ' ')
		written = append(strconv.AppendInt(written, int64(group.Right+1), 10), ' ')
		written = append(strconv.AppendInt(written, group.Count, 10), '\n')
	}
	return written
}
