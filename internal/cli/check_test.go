package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/risers/risers/internal/check"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/story"
)

// checkSimulated runs risers check on a simulated program, in this process.
func checkSimulated(t *testing.T, args string, program simulated, wantStatus int, parts ...string) {
	t.Helper()
	var output strings.Builder
	status := Program{Stdout: &output, Stderr: &output, simulate: program.run}.Run(t.Context(), strings.Fields("check "+args))
	expectReport(t, output.String(), status, wantStatus, parts)
}

// expectReport looks for each part in a report. A part that begins with ! must be absent, and one that
// begins with ^ must come first. A run of spaces counts as one.
func expectReport(t *testing.T, report string, status, wantStatus int, parts []string) {
	t.Helper()
	report = spaces.ReplaceAllString(report, " ")
	if status != wantStatus || len(report) > 1800 {
		t.Errorf("status %d, want %d, after:\n%.2000s", status, wantStatus, report)
	}
	for _, part := range parts {
		words, unwanted := strings.CutPrefix(spaces.ReplaceAllString(part, " "), "!")
		if strings.Contains("^"+report, words) == unwanted {
			t.Errorf("want %q in:\n%.2000s", part, report)
		}
	}
}

var spaces = regexp.MustCompile(" +")

func TestCheckGivesEachVerdict(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir()) // where long failures are saved
	for _, c := range []struct {
		name, flags string
		program     simulated
		status      int
		parts       []string
	}{
		{"correct", "", oneRow("correct"), 0, []string{"^Right for AtCoder, NOIP on Luogu, Codeforces and Poker Hands on Luogu.\n\n", "Passed all", "!Photos", "AtCoder ABC116 C Passes", "P5019) Passes", "101149J Passes", "P3078) Passes", "!two rows"}},
		{"debugs", "--story blocks", debugs, 0, []string{"Passed all", "limits of NOIP", "!Codeforces"}},
		{"signed-32", "", oneRow("signed-32"), 1, []string{"    5\n", "Right answer:  2147483648\n", "It printed:    -2147483648\n", "^Right for AtCoder and NOIP on Luogu. For Codeforces and Poker Hands on Luogu it would need 64-bit numbers.", "--judge noip", "P5019) Passes", "101149J Wrong answer", "P3078) Wrong answer"}},
		{"signed-32 on Poker Hands", "--judge poker", oneRow("signed-32"), 1, []string{"P3078) Wrong answer", "100000\n 0\n 100000\n", "…", "signed 32-bit", "smallest input found:"}},
		{"answers-tallest", "--base https://example.org/r/", oneRow("answers-tallest"), 1, []string{"Wrong answer", "    3\n    1 0 1\n", "!Passes", "!Right for", "!risers serve", "so it may be the cause:\n\n The previous height is updated only on a rise.", "wrong: | left = h;\n | }\n right: | left = h;", "!StoneWall", "https://example.org/r/#v=1&checked=1&story=blocks&tab=check&output=1&h=1,0,1&"}},
		{"slips at the last column", "", oneRow("slips at the last column"), 1, []string{"    2\n    1 1\n", "No known mistake"}},
		{"like skips-first on one column", "", oneRow("like skips-first on one column"), 1, []string{"    1\n    1\n", "No known mistake"}},
		{"wrong on a tall plateau", "", oneRow("wrong on a tall plateau"), 1, []string{"    2\n", "No known mistake"}},
		{"signed", "--story ground", twoRows("signed"), 0, []string{"Passed all", "limits of LeetCode 3229", "Cownditioning Passes", "3229 Passes"}},
		{"forgets-last", "--story ground", twoRows("forgets-last"), 1, []string{"    1\n    3\n    2\n", "leaves out the last difference", "story=ground&tab=check&output=0&h=-1&"}},
		{"never subtracts", "--story ground", neverSubtracts, 1, []string{"Wrong answer", "No known mistake"}},
		{"constant", "--judge leetcode", oneRow("constant"), 1, []string{"same number", "Possible causes", "!known mistake"}},
		{"unset-total", "--judge leetcode", oneRow("unset-total"), 1, []string{"five digits", "Possible causes", "!known mistake"}},
		{"equalises", "--judge leetcode", equalises, 1, []string{"Extra output", "may be IncDec"}},
		{"floats", "", printsAFloat, 1, []string{"Wrong answer", "as an integer"}},
		{"makes them equal", "--judge leetcode", oneRow("makes them equal"), 1, []string{"wrong: | left = h[i - 1]", "!IncDec"}},
		{"small array", "", oneRow("small array"), 1, []string{"Wrong answer on n = 1001", "n = 1000 passes", "make it larger. For NOIP on Luogu, n can be 100,000, and for Codeforces 200,000.", "risers serve", "The whole input is in", "AtCoder ABC116 C Passes", "P5019) Wrong answer", "--judge atcoder"}},
		{"crashes past 5000", "--judge leetcode", crashesPast(5000, "panic: slice bounds out of range"), 1, []string{"Crash on n = 5001", "exit status 2", "slice bounds"}},
		{"silent", "", always(prints()), 1, []string{"No output", "block.in", "!tab=check"}},
		{"chatty", "", prompts, 1, []string{"Extra output", "“\ufffd[1mEnter n:⏎ 0”"}},
		{"slow for NOIP alone", "", takes(1500*time.Millisecond, isLongStaircase), 0, []string{"^Right for AtCoder and Codeforces. For NOIP on Luogu and Poker Hands on Luogu it would need to be faster.", "P5019) Too slow", "stopped after 1s"}},
		{"hungry for NOIP", "--story blocks", holds(155), 1, []string{"^Right for AtCoder. For NOIP on Luogu it would need to use less memory.", "used 155 MB", "!Passed"}},
		{"hungry for Codeforces", "--judge codeforces", holds(308), 1, []string{"101149J Out of memory", "allows 256 MB"}},
		{"within its memory", "--judge codeforces", holds(255), 0, []string{"^Right for Codeforces.\n\n"}},
		{"waits", "", always(check.Result{Ending: check.Stalled, Waited: 4 * time.Second}), 1, []string{"Too slow on", "4s of waiting", "key press"}},
		{"hoards", "", always(check.Result{Ending: check.RanOutOfMemory}), 1, []string{"Out of memory on", "more than 512 MB", "101149J Out of memory"}},
		{"two rows", "", twoRows("signed"), 0, []string{"^Right for Air Cownditioning.\nIt reads two rows", "!Codeforces", "!NOIP"}},
		{"two rows, wrongly", "", twoRows("forgets-last"), 1, []string{"Cownditioning Wrong answer", "leaves out the last difference"}},
		{"two rows the other way", "", twoRows("forgets-last, subtracting the other way"), 1, []string{"leaves out the last difference"}},
		{"two rows in 32 bits", "--story ground", twoRows("signed in 32 bits"), 1, []string{"^Right for Air Cownditioning. For LeetCode 3229 it would need 64-bit", "It printed: -2147483648"}},
		{"two rows against a flag", "--judge atcoder", twoRows("forgets-last"), 1, []string{"^Not right yet for AtCoder.\n", "--judge usaco", "!known mistake"}},
		{"array for NOIP", "", crashesPast(100_005, ""), 1, []string{"P5019) Passes", "101149J Crash", "^Right for AtCoder, NOIP on Luogu and Poker Hands on Luogu. For Codeforces it would need to cope with a larger n."}},
		{"throws", "", crashesPast(0, "Exception in thread \"main\" java.lang.NumberFormatException: x\n\tat java.base/java.lang.NumberFormatException.forInputString"), 1, []string{"“java.lang.NumberFormatException: x”"}},
		{"hangs", "--story blocks", always(check.Result{Took: time.Hour}), 1, []string{"Too slow on", "stopped after 2s", "AtCoder ABC116 C Too slow", "P5019) Too slow"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			checkSimulated(t, c.flags+" -- program", c.program, c.status, c.parts...)
		})
	}
}

// The mistakes' formulas are shortcuts. The solutions are the loops that learners write.
func TestEachMistakeMatchesTheProgramThatMakesIt(t *testing.T) {
	for _, s := range story.All {
		for _, mistake := range judge.MistakesIn(s) {
			if mistake.IsSymptom() || mistake.Overflows() {
				continue
			}
			for _, test := range judge.ShortTests(s) {
				if test.Overflows() { // too tall to peel
					continue
				}
				printed := solutions[mistake.ID](slices.Clone(test.Heights))
				if printed != mistake.Prints(test.Heights) {
					t.Errorf("%s on %v: the program prints %d", mistake.ID, test.Heights, printed)
				}
			}
		}
	}
}

func TestACommandGetsTheSameReportAsAFile(t *testing.T) {
	var stdout, stderr strings.Builder
	status := Program{Stdout: &stdout, Stderr: &stderr, simulate: oneRow("signed-32").run}.Run(t.Context(), []string{"check", "--", "program"})
	expectReport(t, stdout.String(), status, 1, []string{"^Right for AtCoder and NOIP on Luogu. For Codeforces"})
	if stderr.Len() > 0 {
		t.Errorf("standard error has %q", stderr.String())
	}
}

func TestProblemsShareTheirRuns(t *testing.T) {
	var runs atomic.Int64
	counted := func(numbers []int64) check.Result {
		runs.Add(1)
		return oneRow("correct")(numbers)
	}
	checkSimulated(t, "--judge codeforces program", counted, 0)
	alone := runs.Swap(0)
	checkSimulated(t, "program", counted, 0, "P3078) Passes")
	if runs.Load() > alone*5/4 {
		t.Errorf("one problem takes %d runs, and four take %d", alone, runs.Load())
	}
}

func TestAFlagAfterTheCommandIsPointedOut(t *testing.T) {
	checkSimulated(t, "program --story blocks", always(prints()), 1, "--story comes after the command")
	checkSimulated(t, "program -u story", always(prints()), 1, "!comes after")
}

func TestTheSavedInputsPathCannotControlTheTerminal(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "a\x1b[2J")
	err := os.Mkdir(folder, 0o700)
	if err != nil {
		t.Skip(err)
	}
	t.Setenv("TMPDIR", folder)
	checkSimulated(t, "--judge atcoder program", oneRow("wrong past 50"), 1, "The whole input is in", "!\x1b")
}

func TestCheckShowsProgressOnATerminal(t *testing.T) {
	var screen strings.Builder
	Program{Stdout: &screen, Stderr: &screen, OnTerminal: true, simulate: always(prints()).run}.Run(t.Context(), []string{"check", "program"})
	if !regexp.MustCompile(`^(\rTest \d+ of \d+, for [\w ]+\r)+\r +\rNot right yet`).MatchString(screen.String()) {
		t.Errorf("the screen got %q", screen.String())
	}
}

func TestShrinkingKeepsToItsBudget(t *testing.T) {
	shrinkingRuns := 0
	slowAndWrong := func(input string, limit time.Duration) check.Result {
		result := oneRow("wrong past 50").run(input, limit)
		result.Took = time.Second
		return result
	}
	checker := check.Checker{
		Program: check.Program{Simulate: slowAndWrong}, Problem: story.AtCoder, ShrinkBudget: 3 * time.Second,
		Progress: func(doing string) { shrinkingRuns += strings.Count(doing, "Shrinking") },
	}
	report, err := checker.Check(t.Context())
	if err != nil || report.Failure == nil || !report.CutShort || report.FailsByLength || shrinkingRuns != 3 {
		t.Errorf("%d runs of a second in a budget of 3, cut short: %t, %v", shrinkingRuns, report.CutShort, err)
	}
}
