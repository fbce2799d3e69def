// Package homework keeps a student's progress through a set of puzzles, and puts it into words.
package homework

import (
	"strings"

	"github.com/risers/risers/internal/text"
)

// Mark is how one puzzle went. Its values are kept in browsers' storage, so they never change.
type Mark byte

const (
	Open     Mark = '-'
	Solved   Mark = 's'
	Revealed Mark = 'r' // the answer was on screen before the student had found it
)

// Progress has one Mark for each puzzle of a set.
type Progress string

// Of returns a puzzle's mark.
func (p Progress) Of(index int) Mark {
	if index >= len(p) {
		return Open
	}
	return Mark(p[index])
}

// With returns the progress with one puzzle's mark replaced.
func (p Progress) With(index int, mark Mark) Progress {
	return p[:index] + Progress(mark) + p[index+1:]
}

// Lacks reports whether some mark of an earlier progress is gone.
func (p Progress) Lacks(earlier Progress) bool {
	for index := range len(earlier) {
		if earlier.Of(index) != Open && earlier.Of(index) != p.Of(index) {
			return true
		}
	}
	return false
}

// NextOpen finds the first open puzzle after one, going round from the last to the first.
func (p Progress) NextOpen(after int) (index int, found bool) {
	for ahead := 1; ahead <= len(p); ahead++ {
		if index := (after + ahead) % len(p); p.Of(index) == Open {
			return index, true
		}
	}
	return 0, false
}

// Say tells which puzzles are solved and which were revealed. Each list is cut after mostRuns runs of neighbours.
func (p Progress) Say(wording text.Wording, mostRuns int) string {
	count := func(mark Mark) string { return text.Number(strings.Count(string(p), string(mark))) }
	said := wording.Say(text.NoneSolved)
	if solved := p.list(Solved, mostRuns); solved != "" {
		said = wording.Say(text.SomeSolved, count(Solved), solved)
	}
	if revealed := p.list(Revealed, mostRuns); revealed != "" {
		said += " · " + wording.Say(text.SomeRevealed, count(Revealed), revealed)
	}
	return said
}

// list names the puzzles that have a mark, as in "#1–3, #7".
func (p Progress) list(mark Mark, mostRuns int) string {
	var runs []string
	for first := 0; first < len(p); first++ {
		if p.Of(first) != mark {
			continue
		}
		if len(runs) == mostRuns {
			return strings.Join(runs, ", ") + ", …"
		}
		run := "#" + text.Column(first)
		if length := len(p[first:]) - len(strings.TrimLeft(string(p[first:]), string(mark))); length > 1 {
			first += length - 1
			run += "–" + text.Column(first)
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, ", ")
}
