package cli

import (
	"context"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/risers/risers/internal/check"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
)

// No test passes or fails by the clock: a limit is either out of reach, or met by a program that never ends.
const patient, impatient = "--time-limit=10m", "--time-limit=2s"

func runCheck(ctx context.Context, t *testing.T, flags string, command []string) (status int, said string) {
	t.Setenv("TMPDIR", t.TempDir())
	var output strings.Builder
	args := append(append(strings.Fields("check "+flags), "--"), command...)
	return Program{Stdout: &output, Stderr: &output}.Run(ctx, args), output.String()
}

func TestCheckGivesEachVerdict(t *testing.T) {
	for _, c := range []struct {
		program, flags string
		status         int
		parts          []string
	}{
		{"correct", patient, 0, []string{"Passed all", "Photos"}},
		{"debugs", patient + " --story blocks", 0, []string{"Passed all", "Blocks"}},
		{"signed-32", patient + " --story blocks", 0, []string{"Passed all"}},
		{"signed-32", patient, 1, []string{"    5\n", "Right answer:  2147483648\n", "It printed:    -2147483648\n", "only beyond the limits of Blocks"}},
		{"answers-tallest", patient + " --base https://example.org/r/", 1, []string{"Wrong answer", "    3\n    1 0 1\n", "https://example.org/r/#v=1&checked=1&tab=check&h=1,0,1&"}},
		{"slips at the last column", patient, 1, []string{"    2\n    1 1\n", "No known mistake"}},
		{"like skips-first on one column", patient, 1, []string{"    1\n    1\n", "No known mistake"}},
		{"wrong on a tall plateau", patient, 1, []string{"    2\n", "No known mistake"}},
		{"signed", patient + " --story ground", 0, []string{"Passed all", "Ground"}},
		{"forgets-last", patient + " --story ground", 1, []string{"    1\n    3\n    2\n", "story=ground&tab=check&h=-1&"}},
		{"never subtracts", patient + " --story ground", 1, []string{"Wrong answer", "No known mistake"}},
		{"equalises", patient, 1, []string{"Extra output", "may be IncDec"}},
		{"floats", patient, 1, []string{"Wrong answer", "as an integer"}},
		{"makes them equal", patient, 1, []string{"may be IncDec"}},
		{"small array", patient, 1, []string{"Wrong answer on n = 1001", "n = 1000 passes", "The whole input is in"}},
		{"crashes past 5000", patient, 1, []string{"Crash on n = 5001", "exit status 2", "slice bounds"}},
		{"exits", patient, 1, []string{"Crash", "exit status 3", "“FileNotFoundError: block.in”"}},
		{"silent", patient, 1, []string{"No output", "block.in"}},
		{"chatty", patient, 1, []string{"Extra output", "“\ufffd[1mEnter n:⏎ 0”"}},
		{"floods", patient, 1, []string{"Extra output", "“again and again⏎again"}},
		{"hangs", impatient, 1, []string{"Too slow", "stopped after 2s"}},
		{"screams", impatient, 1, []string{"Too slow"}},
	} {
		t.Run(c.program, func(t *testing.T) {
			status, said := runCheck(t.Context(), t, c.flags, learner(c.program))
			blamesBlocks := strings.Contains(said, "only beyond") && c.program != "signed-32"
			if status != c.status || len(said) > 1000 || blamesBlocks {
				t.Errorf("status %d, said:\n%.2000s", status, said)
			}
			for _, part := range c.parts {
				if !strings.Contains(said, part) {
					t.Errorf("no %q in:\n%.2000s", part, said)
				}
			}
		})
	}
}

func TestCheckNamesEachMistake(t *testing.T) {
	for _, mistake := range judge.Mistakes {
		flags := patient
		if _, plain := judge.MistakeByID(story.Unnamed, mistake.ID); !plain {
			flags += " --story ground"
		}
		_, said := runCheck(t.Context(), t, flags, learner(mistake.ID))
		if cause := story.Unnamed.In(text.English).Say(mistake.Cause); !strings.Contains(said, "matches every run. "+cause) {
			t.Errorf("%s:\n%s", mistake.ID, said)
		}
	}
}

func TestShrinkingKeepsToItsBudget(t *testing.T) {
	shrinkingRuns := 0
	checker := check.Checker{
		Program: check.Program{Command: learner("slow past 64")}, TimeLimit: 2 * time.Second, Story: story.Blocks, Budget: -1,
		Progress: func(progress check.Progress) { shrinkingRuns += min(1, progress.Shrinking) },
	}
	report, err := checker.Check(t.Context())
	if err != nil || report.Failure.Verdict != check.TooSlow || !report.OutOfTime || report.SizeMatters || shrinkingRuns > 0 {
		t.Errorf("%d runs past the budget: %+v, %v", shrinkingRuns, report, err)
	}
}

func TestCheckLeavesNoProcessBehind(t *testing.T) {
	for _, c := range []struct {
		program, flags string
		interrupt      bool
		status         int
	}{{"leaves", patient, false, 1}, {"both", impatient, false, 1}, {"both", patient, true, 130}} {
		file := testkit.Write(t, "ids", "")
		ctx, interrupt := context.WithCancel(t.Context())
		go func() {
			for tick := time.Tick(10 * time.Millisecond); c.interrupt && ctx.Err() == nil; <-tick {
				if ids, _ := os.ReadFile(file); len(ids) > 0 {
					interrupt()
				}
			}
		}()
		status, said := runCheck(ctx, t, c.flags, learner(c.program, file))
		interrupt()
		ids := strings.Fields(testkit.Read(t, file))
		if status != c.status || len(ids) == 0 {
			t.Errorf("%+v: status %d after %d children:\n%s", c, status, len(ids), said)
		}
		for _, id := range ids {
			pid, _ := strconv.Atoi(id)
			if left, err := os.FindProcess(pid); err == nil && left.Signal(syscall.Signal(0)) == nil {
				left.Kill()
				t.Errorf("%+v: process %d was left", c, pid)
			}
		}
	}
}

func TestCheckSaysWhyAProgramCannotStart(t *testing.T) {
	source := testkit.Write(t, "main.cpp", "int main() {}")
	for command, want := range map[string]string{"no-such-program": "not found", source: "compiled first", "python3 main.py": "no shell"} {
		if status, said := runCheck(t.Context(), t, "", []string{command}); status != 2 || !strings.Contains(said, want) {
			t.Errorf("%s: status %d, said %q", command, status, said)
		}
	}
}

func TestCheckShowsProgressOnATerminal(t *testing.T) {
	var screen strings.Builder
	Program{Stdout: &screen, Stderr: &screen, OnTerminal: true}.Run(t.Context(), append([]string{"check", patient}, learner("silent")...))
	if !regexp.MustCompile(`^\rTest \d+ of \d+ +\r\r +\rNo output`).MatchString(screen.String()) {
		t.Errorf("the screen got %q", screen.String())
	}
}
