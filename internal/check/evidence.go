package check

import (
	"slices"

	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/sisters"
	"github.com/risers/risers/internal/problem/story"
)

// evidence is the numbers that a program has printed, to compare with the known mistakes.
type evidence struct {
	story        *story.Story
	runs         []judge.Run
	gaveNoNumber bool // on some run, so no known mistake matches them all
}

func (e *evidence) add(trial Trial) {
	printed, isNumber := trial.number()
	if isNumber {
		e.runs = append(e.runs, judge.Observe(trial.Heights, printed))
		return
	}
	printed, isSisters := trial.sistersNumber()
	if isSisters {
		e.runs = append(e.runs, judge.Run{Printed: printed, Answer: trial.Answer, Sisters: sisters.Giving(trial.Heights, printed)})
		return
	}
	e.gaveNoNumber = true
}

func (e *evidence) mistakes() []judge.Mistake {
	if e.gaveNoNumber {
		return nil
	}
	return judge.Suspects(e.story, e.runs)
}

// mistakesBehind falls back on the symptoms of the failure alone, which are true of it whatever other runs printed.
func (e *evidence) mistakesBehind(failure Trial) []judge.Mistake {
	matching := e.mistakes()
	if len(matching) > 0 {
		return matching
	}
	alone := evidence{story: e.story}
	alone.add(failure)
	return slices.DeleteFunc(alone.mistakes(), func(m judge.Mistake) bool { return !m.IsSymptom() })
}

func (e *evidence) sisters() sisters.Set {
	if e.gaveNoNumber {
		return 0
	}
	return judge.Sisters(e.runs)
}

// fitsNothing waits for a few runs, since some mistakes show only across several.
func (e *evidence) fitsNothing() bool {
	return e.gaveNoNumber || len(e.runs) > 4 && len(e.mistakes()) == 0 && e.sisters() == 0
}
