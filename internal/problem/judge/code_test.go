package judge

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
)

// The programs around each mistake's lines, which go at "@". Both languages have the row as heights, with n columns.
// A mistake with lines before its loop and inside it has them at "@" and at "@@".
var surroundings = map[string]Code{
	"signed-32":       {CPlusPlus: "@ for (auto h : heights) { if (h > left) total += h - left; left = h; } cout << total; return;"},
	"unsigned-32":     {CPlusPlus: "@ for (auto h : heights) { if (h > left) total += h - left; left = h; } cout << total; return;"},
	"answers-tallest": {"for (auto h : heights) { @ }", "for h in heights:\n    @"},
	"skips-first":     {"auto h = heights; @ total += max(0LL, h[i] - h[i - 1]);", "h = heights\n@\n    total += max(0, h[i] - h[i - 1])"},
	"wraps-round":     {Python: "h = heights\nfor i in range(n):\n    @\n    total += max(0, h[i] - left)"},
	"stops-early": {
		"auto h = heights; h.insert(h.begin(), 0); @ total += max(0LL, h[i] - h[i - 1]);",
		"h = [0] + heights\n@\n    total += max(0, h[i + 1] - h[i])",
	},
	"sums-heights":     {"for (auto h : heights) { @ }", "for h in heights:\n    @"},
	"absolute-leading": {"for (auto h : heights) { @ left = h; }", "for h in heights:\n    @\n    left = h"},
	"absolute-inner":   {"@ for (auto h : heights) { @@ left = h; }", "@\nfor h in heights:\n    @@\n    left = h"},
	"absolute-both":    {"heights.push_back(0); for (auto h : heights) { @ left = h; }", "for h in heights + [0]:\n    @\n    left = h"},
	"sums-falls":       {"for (auto h : heights) { @ left = h; }", "for h in heights:\n    @\n    left = h"},
	"drops-zeros":      {"for (auto h : heights) { total += max(0LL, h - left); @ }", "for h in heights:\n    total += max(0, h - left)\n    @"},

	"forgets-last":  {"@ { total += max(0LL, h - left); left = h; }", "@\n    total += max(0, h - left); left = h"},
	"forgets-first": {"@ heights.push_back(0); for (auto h : heights) { total += max(0LL, h - left); left = h; }", "@\nfor h in heights + [0]:\n    total += max(0, h - left); left = h"},
	"forgets-ends":  {"@ { total += max(0LL, h - left); left = h; }", "@\n    total += max(0, h - left); left = h"},
	"not-halved": {
		"heights.push_back(0); for (auto h : heights) { total += abs(h - left); left = h; } @ return;",
		"for h in heights + [0]:\n    total += abs(h - left); left = h\n@\nreturn",
	},
	"ignores-sign": twoRows,
	"only-raises":  twoRows,
}

var twoRows = Code{
	"vector<int> a(n + 1), b(heights.begin(), heights.end()); b.push_back(0); for (int i = 0, h; i <= n; i++) { @ total += max(0LL, h - left); left = h; }",
	"a, b = [0] * (n + 1), heights + [0]\nfor i in range(n + 1):\n    @\n    total += max(0, h - left); left = h",
}

// fill puts a diff's lines into their surroundings, without those that have one mark.
func fill(surrounding, diff string, without Mark) string {
	var kept []string
	for _, line := range Lines(diff) {
		if line.Mark != without {
			kept = append(kept, line.Text)
		}
	}
	lines, inLoop, _ := strings.Cut(strings.Join(kept, "\n"), "and in the loop:\n")
	indent := func(lines string) string { return strings.ReplaceAll(lines, "\n", "\n    ") }
	return strings.NewReplacer("    @@", "    "+indent(inLoop), "@@", inLoop, "    @", "    "+indent(lines), "@", lines+"\n").Replace(surrounding)
}

func TestTheWrongLinesMakeTheMistakeAndTheRightOnesMendIt(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs a C++ compiler and Python")
	}
	cPlusPlus, python := "#include <cstdlib>\n#include <iostream>\n#include <vector>\nusing namespace std;\nint main() {\n", ""
	var wantOfCPlusPlus, wantOfPython []string
	for _, mistake := range Mistakes {
		around := surroundings[mistake.ID]
		for _, heights := range rowsFor(mistake) {
			row := strings.ReplaceAll(strings.Trim(fmt.Sprint(heights), "[]"), " ", ", ")
			for without, prints := range map[Mark]func([]int64) int64{RightLine: mistake.Prints, WrongLine: answer} {
				label := mistake.ID + " without " + string(without) + " on " + row + ": "
				if mistake.Code.CPlusPlus != "" {
					cPlusPlus += fmt.Sprintf("cout << %q; [] { vector<long long> heights{%s}; int n = heights.size(); long long total = 0, left = 0; {\n%s\n} cout << total; }(); cout << endl;\n",
						label, row, fill(around.CPlusPlus, mistake.Code.CPlusPlus, without))
					wantOfCPlusPlus = append(wantOfCPlusPlus, label+text.Plain(prints(heights)))
				}
				if mistake.Code.Python != "" {
					body := strings.ReplaceAll(fill(around.Python, mistake.Code.Python, without), "\n", "\n    ")
					python += fmt.Sprintf("def run(heights):\n    n, total, left = len(heights), 0, 0\n    %s\n    print(total)\nprint(end=%q); run([%s])\n", body, label, row)
					wantOfPython = append(wantOfPython, label+text.Plain(prints(heights)))
				}
			}
		}
	}
	t.Run("C++", func(t *testing.T) {
		source := testkit.Write(t, "mistakes.cpp", cPlusPlus+"}\n")
		expectLines(t, nil, "c++", "-std=c++11", "-w", "-o", source+".exe", source)
		expectLines(t, wantOfCPlusPlus, source+".exe")
	})
	t.Run("Python", func(t *testing.T) { expectLines(t, wantOfPython, "python3", testkit.Write(t, "mistakes.py", python)) })
}

func rowsFor(mistake Mistake) [][]int64 {
	switch _, raises := MistakeByID(story.Photos, mistake.ID); {
	case !mistake.IsSlip():
		return nil
	case raises:
		return [][]int64{mistake.Tiny, {4, 0, 5, 5, 0, 2, 3}}
	}
	return [][]int64{mistake.Tiny, {2, 1, -3, 4, -4}}
}

func expectLines(t *testing.T, want []string, command ...string) {
	if _, err := exec.LookPath(command[0]); err != nil {
		t.Skipf("%s is not installed", command[0])
	}
	output, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for _, line := range want {
		if !strings.Contains(strings.ReplaceAll(string(output), "\r", ""), line+"\n") {
			t.Errorf("it did not print %q", line)
		}
	}
}
