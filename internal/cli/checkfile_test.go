package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/risers/risers/internal/testkit"
)

var compilers = map[string]string{".c": "gcc", ".cpp": "g++", ".py": "python3", ".java": "javac", ".go": "go"}

// addProgram puts one of testdata's programs in the folder that the check runs in.
func (c *checkProcess) addProgram(t *testing.T, name string) {
	archive, err := txtar.ParseFile("testdata/programs.txtar")
	if err != nil {
		t.Fatal(err)
	}
	index := slices.IndexFunc(archive.Files, func(file txtar.File) bool { return file.Name == name })
	err = os.WriteFile(filepath.Join(c.Dir, name), archive.Files[index].Data, 0o700) // executable, as on a Windows disk
	if err != nil {
		t.Fatal(err)
	}
}

func (c *checkProcess) expectOnly(t *testing.T, name string) {
	t.Helper()
	entries, _ := os.ReadDir(c.Dir)
	if len(entries) != 1 || entries[0].Name() != name {
		t.Errorf("the learner's folder holds %v", entries)
	}
}

func TestCheckTakesASourceFile(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args   string // the file first
		status int
		parts  []string
	}{
		{"int.cpp", 1, []string{"^Right for AtCoder and NOIP on Luogu. For Codeforces and Poker Hands on Luogu it would need 64-bit numbers (long long).",
			"ABC116 C Passes", "P5019) Passes", "101149J Wrong answer", "--judge noip", "line 8 of int.cpp", "signed integer overflow"}},
		{"flowers.c --judge atcoder", 0, []string{"ABC116 C Passes", "!NOIP", "!Codeforces", "!stdio"}},
		{"past-the-end.c", 1, []string{"line 9 of past-the-end.c reaches outside an array"}},
		{"harmless.c", 1, []string{"On this input, line 8 of harmless.c makes a number too large", "Also, line 7 of harmless.c reaches outside", "may not be the cause"}},
		{"stack.c --story blocks", 0, []string{"Passed all"}},
		{"road.c", 0, []string{"^Right for the NOIP contest.", "It names the file road.in", "NOIP contest Passes", "!Codeforces"}},
		{"road.c --story blocks", 0, []string{"^Right for the NOIP contest. For AtCoder and NOIP on Luogu it would need to use standard input", "ABC116 C Needs stdio"}},
		{"small-array.c", 1, []string{"^Not right yet for the NOIP contest: it needs a larger array.", "Make the array larger", "!atcoder"}},
		{"half-files.c", 1, []string{"NOIP contest No output", "one pair of files"}},
		{"poker.py --judge noip", 1, []string{"--judge poker", "!line 2"}},
		{"road.c --judge codeforces", 1, []string{"101149J Needs stdio", "--judge noip"}},
		{"unsigned.c", 1, []string{"4294967291", "Possible causes", "unsigned arithmetic", "!known mistake"}},
		{"indented.py --judge atcoder", 1, []string{"| if h > left:\n | total += h - left\n wrong: | left = h\n right: | left = h\n"}},
		{"equal.c --judge atcoder", 1, []string{"may be IncDec", "!wrong:"}},
		{"unset.c", 1, []string{"The compiler warns", "unset.c:", "uninitialized"}},
		{"past-the-end.py", 1, []string{"IndexError", "line 2 of past-the-end.py", "!two rows"}},
		{"own-file.py", 1, []string{"names the file “heights.txt”"}},
		{"1526.c", 0, []string{"LeetCode 1526 Passes", "!Codeforces"}},
		{"1526.c --judge usaco", 2, []string{"answers LeetCode 1526"}},
		{"3229-int.c --judge leetcode", 1, []string{"LeetCode 3229 Wrong answer", "nums = [", "It returned: ", "line 2 of 3229-int.c makes a number too large"}},
		{"before.c", 1, []string{"1526 Crash", "line 3 of before.c reaches outside an array"}},
		{"global.c", 1, []string{"1526 Wrong answer", "second of two calls", "target = [1]", "target = [2]", "It returned: 3", "global or static"}},
		{"stale.go", 1, []string{"1526 Wrong answer", "second of two calls"}},
		{"Peak.java", 1, []string{"target = [1]", "ArrayIndexOutOfBounds", "line 3 of Peak.java"}},
		{"other-method.py", 2, []string{"neither minNumberOperations"}},
		{"typo.c", 2, []string{"does not compile", "typo.c:2:12: error", "!submission"}},
	} {
		t.Run(c.args, func(t *testing.T) {
			t.Parallel()
			args := strings.Fields(c.args)
			compiler := compilers[filepath.Ext(args[0])]
			needs(t, compiler)
			if (compiler == "gcc" || compiler == "g++") && slices.ContainsFunc(c.parts, namesALine) && !gccHasSanitizers() {
				t.Skip("gcc has no sanitizers")
			}
			running := newCheck(t, patient, args...)
			running.addProgram(t, args[0])
			running.expect(t, c.status, c.parts...)
			running.expectOnly(t, args[0])
		})
	}
}

func namesALine(part string) bool {
	return strings.Contains(part, "line ") || strings.Contains(part, "larger array")
}

var gccHasSanitizers = sync.OnceValue(func() bool {
	compile := exec.Command("gcc", "-fsanitize=address,undefined", "-x", "c", "-", "-o", os.DevNull)
	compile.Stdin = strings.NewReader("int main(void) { return 0; }")
	return compile.Run() == nil
})

func TestAnExecutableScriptIsACommand(t *testing.T) {
	t.Parallel()
	needs(t, "sh")
	running := newCheck(t, patient, "./script.py")
	running.addProgram(t, "script.py")
	running.expect(t, 1, "a shell ran this")
}

func TestACommandGetsTheContestsFiles(t *testing.T) {
	t.Parallel()
	needs(t, "sh")
	running := checkCommand(t, patient+" --judge noip", append([]string{"sh", "block.sh"}, learner("correct")...))
	running.addProgram(t, "block.sh")
	running.expect(t, 0, "^Right for the NOIP contest.", "P5019) Needs stdio")
	running.expectOnly(t, "block.sh")
}

func TestAMissingCompilerIsNamed(t *testing.T) {
	t.Parallel()
	for name, parts := range map[string][]string{"int.cpp": {"g++", "apt install"}, "Peak.java": {"javac", "JDK"}, "poker.py": {"python3", "python.org"}} {
		running := newCheck(t, "", name)
		running.Env = append(running.Env, "PATH="+t.TempDir())
		running.addProgram(t, name)
		running.expect(t, 2, parts...)
	}
}

// This test is not parallel. Its check runs in the test's own process, and ends by killing every child process
// that began meanwhile, which would include those of other tests.
func TestASlowLeetCodeAnswerIsShownItsSize(t *testing.T) {
	needs(t, "gcc")
	t.Setenv("TMPDIR", t.TempDir())
	file := testkit.Write(t, "a.c", "int minNumberOperations(int* h, int n) { return 0; }")
	slow := takes(time.Hour, func(h []int64) bool { return len(h) > 1000 })
	checkSimulated(t, file, slow, 1, "^Not right yet for LeetCode 1526: it needs to be faster.", "(n = 1", "!reading")
}
