package lesson

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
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
		target := testkit.Heights(PracticeColumns).Draw(t, "target")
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

func TestEachMistakeIsExposedByItsTinyInput(t *testing.T) {
	for i, want := range []int64{-1294967296, 705032704, 0, 0, 0, 3, 5, 8, 1, 0, 1, 2} {
		mistake := Mistakes[i]
		named := slices.ContainsFunc(Suspects(mistake.Tiny, want), func(m Mistake) bool { return m.Cause == mistake.Cause })
		if got := mistake.Prints(mistake.Tiny); got != want || !named {
			t.Errorf("%v prints %d, want %d; named: %t", mistake.Cause, got, want, named)
		}
	}
	if right, unknown := Suspects(unevenRow, 4), Suspects(unevenRow, 99); right != nil || unknown != nil {
		t.Errorf("causes were invented: %v, %v", right, unknown)
	}
}

// The mistakes are computed by shortcuts; these are the loops that learners write.
func TestShortcutsAgreeWithTheWrongPrograms(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := testkit.Heights(30).Draw(t, "heights")
		var falls, absolute int64
		for i := 1; i < len(h); i++ {
			falls += max(0, h[i-1]-h[i])
			absolute += max(h[i]-h[i-1], h[i-1]-h[i])
		}
		plan, _ := solver.Plan(h)
		programs := map[text.Phrase]int64{
			text.SumsFalls: falls, text.AbsoluteInner: absolute, text.AbsoluteLeading: absolute + h[0],
			text.AbsoluteBoth: absolute + h[0] + h[len(h)-1], text.CountsRectangles: int64(len(plan)),
		}
		for _, mistake := range Mistakes {
			if want, written := programs[mistake.Cause]; written && mistake.Prints(h) != want {
				t.Fatalf("%v prints %d, want %d", mistake.Cause, mistake.Prints(h), want)
			}
		}
	})
}

// slowSteps counts the cells that each slow method visits: one pass over a
// strip for each of its rows, or for each group.
func slowSteps(heights []int64) (rowByRow, recursion int64) {
	plan, _ := solver.Plan(heights)
	for _, group := range plan {
		rowByRow += int64(group.Right-group.Left+1) * group.Count
		recursion += int64(group.Right - group.Left + 1)
	}
	return rowByRow, recursion
}

func TestDownloadedTestsCatchEveryMistake(t *testing.T) {
	for _, told := range story.All {
		contest := told.Limits
		archive, _ := JudgeArchive(contest, time.Now())
		files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
		if err != nil {
			t.Fatal(err)
		}
		caught := map[text.Phrase]bool{}
		var slowestRows, slowestRecursion int64
		names, _ := fs.Glob(files, "*.in")
		for _, name := range names {
			in, _ := fs.ReadFile(files, name)
			answer, _ := fs.ReadFile(files, strings.TrimSuffix(name, "in")+"ans")
			result, _ := input.Read(bytes.NewReader(in), input.Judge)
			heights := result.Cases[0].Heights
			if len(heights) > contest.Columns || slices.Max(heights) > contest.Height || string(answer) != text.Plain(Answer(heights))+"\n" {
				t.Errorf("%v, %s: beyond the limits, or its answer %q is wrong", told, name, answer)
			}
			for _, mistake := range Mistakes {
				caught[mistake.Cause] = caught[mistake.Cause] || mistake.Prints(heights) != Answer(heights)
			}
			rows, recursion := slowSteps(heights)
			slowestRows, slowestRecursion = max(slowestRows, rows), max(slowestRecursion, recursion)
		}
		for _, mistake := range Mistakes {
			if possible := told == story.Photos || mistake.Fix != text.FixOverflow; caught[mistake.Cause] != possible {
				t.Errorf("%v, %v: caught is %t", told, mistake.Cause, !possible)
			}
		}
		if min(slowestRows, slowestRecursion) < 9e8 {
			t.Errorf("%v: the slow methods take only %d and %d steps", told, slowestRows, slowestRecursion)
		}
	}
}

func TestReferenceSolutions(t *testing.T) {
	samples := map[string]string{
		"4\n1 3 2 0\n": "3", "6\n1 2 3 1 2 3\n": "5", "5\n\n2 3 4 1 2\n": "5", "6\n4 3 2 5 3 5": "9",
		input.AsJudge(Peaks(story.Photos.Limits)): "100000000000000",
	}
	for _, solution := range Solutions {
		t.Run(solution.Language, func(t *testing.T) {
			source := testkit.Write(t, solution.File, solution.Source)
			run := []string{source + ".exe"}
			prepare := map[string][]string{
				"C++":    {"c++", "-O2", "-o", run[0], source},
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

func TestAPuzzleDefeatsTheUsualGuesses(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for range 200 {
		heights := NewPuzzle(random)
		seen[input.AsList(heights)] = true
		plan, _ := solver.Plan(heights)
		starts, _ := solver.Starts(heights)
		usual := []int64{slices.Max(heights), sumHeights(heights), int64(len(plan)), int64(len(starts)), int64(len(heights))}
		if len(heights) > 8 || slices.Contains(usual, Answer(heights)) {
			t.Fatalf("%v has the answer %d, and the usual guesses are %v", heights, Answer(heights), usual)
		}
	}
	if len(seen) < 190 {
		t.Errorf("only %d of 200 puzzles differ", len(seen))
	}
}
