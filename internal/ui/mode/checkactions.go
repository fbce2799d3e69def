package mode

import (
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/ui/board"
)

func (s *Set) isChecking(b *board.Board) bool {
	return s.Active(b) == Check{} || s.Active(b) == shortInput{}
}

// NextTest shows the short input that best tells the remaining mistakes apart, or skips to another.
type NextTest struct{}

func (NextTest) apply(s *Set, b *board.Board) {
	switch tests := untriedTests(b); {
	case len(tests) == 0 || !s.isChecking(b):
	case isSkipping(b):
		b.ShowStandIn(tests[0].Heights)
	default:
		b.ShowStandIn(judge.MostTelling(b.Story(), runsOf(b), tests).Heights)
	}
}

// LoadTiny shows the short input that exposes a mistake.
type LoadTiny struct{ Mistake string }

func (a LoadTiny) apply(s *Set, b *board.Board) {
	if mistake, _ := judge.MistakeByID(b.Story(), a.Mistake); mistake.Tiny != nil && s.isChecking(b) {
		b.ShowStandIn(mistake.Tiny)
	}
}

// ReportRun opens Check on the number that a judge's log says was printed, in place of any earlier numbers.
type ReportRun struct{ Printed string }

func (a ReportRun) apply(s *Set, b *board.Board) {
	if s.offers(b, link.Check) && s.slide() == nil {
		OpenTab{link.Check}.apply(s, b)
		forgetOutputs(b, func(board.Output) bool { return true })
		setOutput(b, a.Printed, nil)
	}
}

// ForgetEarlier keeps only the number for the heights on the chart, because the program has changed.
type ForgetEarlier struct{}

func (ForgetEarlier) apply(s *Set, b *board.Board) {
	if s.isChecking(b) {
		forgetOutputs(b, func(output board.Output) bool { return output.Row != b.Fingerprint() })
	}
}

// ForgetOutputs forgets every number, and goes back to the visitor's heights.
type ForgetOutputs struct{}

func (ForgetOutputs) apply(s *Set, b *board.Board) {
	if s.isChecking(b) {
		forgetOutputs(b, func(board.Output) bool { return true })
		b.LeaveStandIn()
	}
}
