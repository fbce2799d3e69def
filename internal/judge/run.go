package judge

import "slices"

// Run is a number that a program printed. It keeps what the number says about the mistakes, and not the heights.
type Run struct {
	Printed, Answer int64
	Fits            []string // the mistakes whose formulas give that number
}

// Observe reads the whole row, once for each mistake.
func Observe(heights []int64, printed int64) Run {
	run := Run{Printed: printed, Answer: answer(heights)}
	for _, mistake := range Mistakes {
		if mistake.Prints != nil && mistake.Prints(heights) == printed {
			run.Fits = append(run.Fits, mistake.ID)
		}
	}
	return run
}

// Right reports whether the number is the answer.
func (r Run) Right() bool { return r.Printed == r.Answer }

// AllRight is true of no runs too.
func AllRight(runs []Run) bool {
	return !slices.ContainsFunc(runs, func(r Run) bool { return !r.Right() })
}

// Suspects returns the mistakes that match every run, the right ones too. Without a wrong run there are none.
func Suspects(runs []Run) (suspects []Mistake) {
	for _, mistake := range Mistakes {
		if !AllRight(runs) && mistake.matches(runs) {
			suspects = append(suspects, mistake)
		}
	}
	return suspects
}

func (m Mistake) matches(runs []Run) bool {
	if m.explains != nil {
		return m.explains(runs)
	}
	return !slices.ContainsFunc(runs, func(r Run) bool { return !slices.Contains(r.Fits, m.ID) })
}
