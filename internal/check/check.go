// Package check tests a learner's program, and shrinks a failure to a smallest input.
package check

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/sisters"
	"github.com/risers/risers/internal/problem/story"
)

// Checker tests one program within a story's limits.
type Checker struct {
	Program   Program
	TimeLimit time.Duration
	Story     *story.Story
	Budget    time.Duration // for shrinking
	Progress  func(Progress)

	progress     Progress
	runs         []judge.Run
	gaveNoNumber bool // some run gave no number, so no known mistake matches them all
	slowest      time.Duration
}

// Progress is how far the checker has come.
type Progress struct {
	Tests, Of int
	Shrinking int // the columns of the smallest failure so far, once there is one
}

// Report is the outcome. Without a Failure the program passed.
type Report struct {
	Tests   int
	Slowest time.Duration

	Failure     *Trial
	SizeMatters bool           // one column fewer passes, and other heights fail as well
	OutOfTime   bool           // shrinking was cut short
	Mistake     *judge.Mistake // the one that matches every run, if one does
	Sisters     sisters.Set    // the problems whose answers it printed on every run
	Passes      *story.Story   // a story within whose limits nothing failed
}

// Check runs the tests. Its error is a program that cannot be started, or the context's.
func (c *Checker) Check(ctx context.Context) (report Report, err error) {
	rounds := roundsUpTo(c.Story)
	for _, r := range rounds {
		c.progress.Of += len(r.small) + len(r.full)
	}
	for _, r := range rounds {
		if report.Failure, err = c.runRound(ctx, r); err != nil {
			return Report{}, err
		}
		if report.Failure != nil {
			break
		}
		report.Passes = r.story
	}
	report.Tests, report.Slowest = c.progress.Tests, c.slowest
	if report.Failure == nil {
		return report, nil
	}
	s := shrinker{checker: c, ctx: ctx, deadline: time.Now().Add(c.Budget), smallest: *report.Failure}
	report.SizeMatters = s.shrink()
	report.Failure, report.OutOfTime = &s.smallest, s.outOfTime
	if report.Passes != nil && (judge.Test{Heights: s.smallest.Heights}).Within(report.Passes.Limits) {
		report.Passes = nil
	}
	if suspects := c.suspects(); len(suspects) == 1 {
		report.Mistake = &suspects[0]
	}
	if !c.gaveNoNumber {
		report.Sisters = judge.Sisters(c.runs)
	}
	return report, s.err
}

// runRound returns a round's first failure. While a known mistake could be the cause, the small tests go on, to try it.
func (c *Checker) runRound(ctx context.Context, r round) (failure *Trial, err error) {
	// Small tests run side by side, since starting an interpreter is most of their time. Large ones are timed alone.
	batches := slices.Collect(slices.Chunk(r.small, min(4, runtime.NumCPU())))
	for i, batch := range slices.AppendSeq(batches, slices.Chunk(r.full, 1)) {
		if failure != nil && (i >= len(batches) || c.noMistakeFits()) {
			break
		}
		trials, err := c.try(ctx, batch...)
		if err != nil {
			return nil, err
		}
		if index := slices.IndexFunc(trials, func(t Trial) bool { return t.Verdict != Accepted }); failure == nil && index >= 0 {
			failure = &trials[index]
		}
		c.progress.Tests += len(batch)
		c.Progress(c.progress)
	}
	return failure, nil
}

func (c *Checker) try(ctx context.Context, rows ...[]int64) (trials []Trial, err error) {
	inputs := make([]string, len(rows))
	for i, heights := range rows {
		inputs[i] = judge.Input(c.Story, heights)
	}
	results, err := c.Program.Run(ctx, c.TimeLimit, inputs...)
	if err != nil {
		return nil, err
	}
	for i, result := range results {
		trial := newTrial(rows[i], result)
		if printed, isNumber := trial.number(); isNumber {
			c.runs = append(c.runs, judge.Observe(rows[i], printed))
		} else if printed, found := trial.sistersNumber(); found {
			c.runs = append(c.runs, judge.Run{Printed: printed, Answer: trial.Answer, Sisters: sisters.Giving(rows[i], printed)})
		} else {
			c.gaveNoNumber = true
		}
		trials, c.slowest = append(trials, trial), max(c.slowest, result.Took)
	}
	return trials, nil
}

// noMistakeFits waits for a few runs, since some mistakes show only across several.
func (c *Checker) noMistakeFits() bool {
	return c.gaveNoNumber || len(c.runs) > 4 && len(c.suspects()) == 0 && judge.Sisters(c.runs) == 0
}

func (c *Checker) suspects() []judge.Mistake {
	if c.gaveNoNumber {
		return nil
	}
	return judge.Suspects(c.Story, c.runs)
}
