package lesson

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/solver"
)

func TestMoveRuleAgreesWithExhaustiveSearch(t *testing.T) {
	fewest := testkit.Search()
	for target, optimum := range fewest {
		for i := range len(target) * len(target) * 3 {
			move := solver.Group{Left: i / 18, Right: i / 3 % 6, Count: int64(i%3 + 1)}
			if move.Left > move.Right {
				continue
			}
			after := target
			for column := move.Left; column <= move.Right; column++ {
				after[column] -= move.Count
			}
			rest, legal := fewest[after]
			p := NewPractice(target[:])
			overshoot, _ := p.Overshoot(move)
			outcome := p.Lay(move)
			if outcome.Legal != legal || !legal && after[overshoot] >= 0 {
				t.Fatalf("%v on %v: %+v", move, target, outcome)
			}
			if best := move.Count + rest; legal && (p.Best() != best || outcome.LostAtLeft+outcome.LostAtRight != best-optimum) {
				t.Fatalf("%v on %v: %+v, best %d; the search says %d", move, target, outcome, p.Best(), best)
			}
		}
	}
}

func TestHintsFinishAtTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		target := testkit.Signed(PracticeColumns).Draw(t, "target")
		p := NewPractice(target)
		for move, found := p.Hint(); found; move, found = p.Hint() {
			if outcome := p.Lay(move); outcome != (Outcome{Legal: true}) {
				t.Fatalf("the hint %v gave %+v", move, outcome)
			}
		}
		if !p.Done() || p.Used() != Answer(target) || !slices.Equal(p.Target.Heights(), target) {
			t.Fatalf("ended after %d with %v missing", p.Used(), p.Missing.Heights())
		}
	})
}

func TestReferenceSolutions(t *testing.T) {
	samples := map[string]string{
		"4\n1 3 2 0\n": "3", "6\n1 2 3 1 2 3\n": "5", "5\n\n2 3 4 1 2\n": "5", "6\n4 3 2 5 3 5": "9",
		input.AsJudge(slices.Repeat([]int64{1e9, 0}, 100_000)): "100000000000000",
	}
	checkSolutions(t, story.Photos.Key, Solutions(story.Photos), samples)
	checkSolutions(t, story.Ground.Key, Solutions(story.Ground), map[string]string{
		"4\n3 5 1 2\n4 6 2 4\n": "2", "3\n1 3 2\n2 1 4\n": "5", "5\n1 5 3 3 4\n1 2 2 2 1\n": "5",
		input.AsPair(slices.Repeat([]int64{1e8, -1e8}, 50_000), 1e8): "10000000000000",
	})
}

func checkSolutions(t *testing.T, name string, solutions []Solution, samples map[string]string) {
	for _, solution := range solutions {
		t.Run(name+" in "+solution.Language, func(t *testing.T) {
			source := testkit.Write(t, solution.File, solution.Source)
			run := []string{source + ".exe"}
			prepare := map[string][]string{
				"C++":    {"c++", "-O2", "-std=c++17", "-o", run[0], source},
				"Go":     {"go", "build", "-o", run[0], source},
				"Python": {"python3", "--version"},
			}[solution.Language]
			if solution.Language == "Python" {
				run = []string{"python3", source}
			}
			if _, err := exec.LookPath(prepare[0]); err != nil {
				t.Skipf("%s is not installed", prepare[0])
			}
			if output, err := exec.Command(prepare[0], prepare[1:]...).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			for sample, want := range samples {
				program := exec.Command(run[0], run[1:]...)
				program.Stdin = strings.NewReader(sample)
				if got, err := program.Output(); err != nil || strings.TrimSpace(string(got)) != want {
					t.Errorf("%.20q: printed %q, %v; want %s", sample, got, err, want)
				}
			}
		})
	}
}
