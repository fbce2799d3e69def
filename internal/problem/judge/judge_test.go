package judge

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/solver"
)

func formulas(story *story.Story) []Mistake {
	return slices.DeleteFunc(MistakesIn(story), func(m Mistake) bool { return m.Prints == nil })
}

func names(mistakes []Mistake) (ids []string) {
	for _, mistake := range mistakes {
		ids = append(ids, mistake.ID)
	}
	return ids
}

func TestEachMistakeIsExposedByItsTinyInput(t *testing.T) {
	for id, want := range map[string]int64{
		"signed-32": -1294967296, "unsigned-32": 705032704, "skips-first": 0, "stops-early": 0, "sums-falls": 0, "absolute-inner": 3, "absolute-leading": 5,
		"absolute-both": 8, "answers-tallest": 1, "misses-plateaus": 0, "counts-rectangles": 1, "sums-heights": 2, "drops-zeros": 1, "wraps-round": 0,
	} {
		mistake, _ := MistakeByID(story.Photos, id)
		named := slices.Contains(names(Suspects(story.Photos, []Run{Observe(mistake.Tiny, want)})), mistake.ID)
		got := mistake.Prints(mistake.Tiny)
		if got != want || !named {
			t.Errorf("%s prints %d, want %d; named: %t", mistake.ID, got, want, named)
		}
	}
	for _, printed := range []int64{4, 99} {
		invented := Suspects(story.Photos, []Run{Observe([]int64{2, 1, 1, 3}, printed)})
		if invented != nil {
			t.Errorf("%d was put down to %v", printed, names(invented))
		}
	}
}

func TestTheShortTestsTellEveryMistakeApart(t *testing.T) {
	for _, tested := range story.All {
		tellApart(t, tested)
	}
}

func tellApart(t *testing.T, story *story.Story) {
	programs := map[string]func([]int64) int64{
		"constant":    func([]int64) int64 { return 0 },
		"unset-total": func(h []int64) int64 { return answer(h) + 21_845 },
	}
	for _, mistake := range formulas(story) {
		programs[mistake.ID] = mistake.Prints
	}
	for _, mistake := range MistakesIn(story) {
		tiny := mistake.Tiny
		if tiny != nil && mistake.Prints(tiny) == answer(tiny) {
			t.Errorf("%s is right on its tiny input", mistake.ID)
		}
		var runs []Run
		for _, test := range ShortTests(story) {
			if !test.Overflows() || mistake.Overflows() {
				runs = append(runs, Observe(test.Heights, programs[mistake.ID](test.Heights)))
			}
		}
		suspects := names(Suspects(story, runs))
		if !slices.Equal(suspects, []string{mistake.ID}) {
			t.Errorf("%s is put down to %v", mistake.ID, suspects)
		}
	}
}

func TestASymptomIsNotPutDownToOneCause(t *testing.T) {
	wording := story.Photos.In(text.English)
	for _, printed := range [][2]int64{{0, 0}, {-2147483647, -2147483646}, {4294967295, 4294967294}, {140737488346, 140737488912}} {
		runs := []Run{Observe([]int64{2, 1, 1, 3}, printed[0]), Observe([]int64{1, 2, 2, 0}, printed[1])}
		suspects := Suspects(story.Photos, runs)
		if len(suspects) != 1 || !suspects[0].IsSymptom() {
			t.Fatalf("%v is put down to %v", printed, names(suspects))
		}
		seen, causes := wording.Say(suspects[0].Cause), wording.Say(suspects[0].Fix)
		if !strings.HasPrefix(seen, "It printed") || !strings.HasPrefix(causes, "Possible causes") {
			t.Errorf("%v: %s %s", printed, seen, causes)
		}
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
			want, written := programs[mistake.Cause]
			if written && mistake.Prints(h) != want {
				t.Fatalf("%v prints %d, want %d", mistake.Cause, mistake.Prints(h), want)
			}
		}
	})
}

// slowSteps counts the cells that each slow method visits: one pass over a
// strip for each of its rows, or for each group.
func slowSteps(heights []int64) (rowByRow, recursion int64) {
	plan, _ := solver.SignedPlan(heights)
	for _, group := range plan {
		rowByRow += int64(group.Right-group.Left+1) * max(group.Count, -group.Count)
		recursion += int64(group.Right - group.Left + 1)
	}
	return rowByRow, recursion
}

func TestDownloadedTestsCatchEveryMistake(t *testing.T) {
	for _, tested := range story.All {
		contest := tested.Limits
		archive, _ := Archive(tested, text.English, time.Now())
		files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
		if err != nil {
			t.Fatal(err)
		}
		caught := map[text.Phrase]bool{}
		var slowestRows, slowestRecursion int64
		names, _ := fs.Glob(files, "*.in")
		for _, name := range names {
			in, _ := fs.ReadFile(files, name)
			written, _ := fs.ReadFile(files, strings.TrimSuffix(name, "in")+"ans")
			result, _ := input.Read(bytes.NewReader(in), input.Likeliest)
			heights := result.Cases[0].Heights
			if len(heights) > contest.Columns || slices.Max(heights) > contest.Height || string(written) != text.Plain(answer(heights))+"\n" {
				t.Errorf("%v, %s: beyond the limits, or its answer %q is wrong", tested, name, written)
			}
			for _, mistake := range formulas(tested) {
				caught[mistake.Cause] = caught[mistake.Cause] || mistake.Prints(heights) != answer(heights)
			}
			rows, recursion := slowSteps(heights)
			slowestRows, slowestRecursion = max(slowestRows, rows), max(slowestRecursion, recursion)
		}
		readme, _ := fs.ReadFile(files, "README.txt")
		if !strings.Contains(string(readme), Command(tested)) || !strings.Contains(string(readme), Repository) || !strings.Contains(string(readme), "< "+names[0]) {
			t.Errorf("%v: the archive does not say how to run it: %q", tested, readme)
		}
		for _, mistake := range formulas(tested) {
			possible := tested != story.Blocks || mistake.Fix != text.FixOverflow
			if caught[mistake.Cause] != possible {
				t.Errorf("%v, %v: caught is %t", tested, mistake.Cause, !possible)
			}
		}
		if min(slowestRows, slowestRecursion) < 9e8 {
			t.Errorf("%v: the slow methods take only %d and %d steps", tested, slowestRows, slowestRecursion)
		}
	}
}

func TestGroundsTestsHaveNoValueThatLeetCodeCouldNotSet(t *testing.T) {
	for _, test := range slices.Concat(ShortTests(story.Ground), FullTests(story.Ground.MainProblem())) {
		for word := range strings.FieldsSeq(Input(story.Ground, test.Heights)) {
			if value, _ := strconv.Atoi(word); value < 1 || value > 1e8 {
				t.Fatalf("%s has the value %d", test.Name, value)
			}
		}
	}
}

func TestOneMoreInputSettlesAnyTwoMistakes(t *testing.T) {
	for _, tested := range story.All {
		for _, one := range formulas(tested) {
			for _, other := range formulas(tested) {
				runs := []Run{{Printed: -1, Fits: []string{one.ID, other.ID}}}
				next := MostTelling(tested, runs, ShortTests(tested))
				if one.ID != other.ID && one.Prints(next.Heights) == other.Prints(next.Heights) {
					t.Errorf("%s and %s print the same for %s", one.ID, other.ID, next.Name)
				}
			}
		}
		if next := MostTelling(tested, nil, ShortTests(tested)); next.Overflows() {
			t.Errorf("%s begins with the overflow test", tested.Key)
		}
	}
}
