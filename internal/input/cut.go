package input

import "github.com/risers/risers/solver"

// cut is a section's values, seen as cases. It shares their memory, so trying a reading allocates nothing.
type cut struct {
	values []int64 // of several, each one's count stands before its heights
	count  int
}

func oneCase(heights []int64) cut { return cut{heights, 1} }

func countedCases(values []int64, count int) cut {
	if count == 1 {
		return oneCase(values[1:])
	}
	return cut{values, count}
}

func (c cut) all(yield func(index int, heights []int64) bool) {
	for i, from, to := 0, 0, len(c.values); i < c.count; i, from = i+1, to {
		if c.count > 1 {
			from, to = from+1, from+1+int(c.values[from])
		}
		if !yield(i, c.values[from:to:to]) {
			return
		}
	}
}

// fit reports whether the outputs are the cases' answers.
func (c cut) fit(outputs []int64) bool {
	if len(outputs) != c.count {
		return false
	}
	for i, heights := range c.all {
		if answer, _ := solver.SignedMinimum(heights); answer != outputs[i] { // heights within the limits cannot fail
			return false
		}
	}
	return true
}
