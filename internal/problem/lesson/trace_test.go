package lesson

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
)

func TestATraceAgreesWithTheLoopBothWays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heights := testkit.Signed(8).Draw(t, "heights")
		run, trace, visited := Run{skyline.New(heights), true}, Trace{}, []Trace{{}}
		var h, left, total int64
		ran := func(statement Statement) {
			trace = run.Step(trace, +1)
			visited = append(visited, trace)
			if gotH, gotLeft, gotTotal := run.Variables(trace); trace.Statement != statement || gotH != h || gotLeft != left || gotTotal != total {
				t.Fatalf("%+v has %d, %d, %d; want statement %d with %d, %d, %d", trace, gotH, gotLeft, gotTotal, statement, h, left, total)
			}
		}
		for _, h = range append(slices.Clone(heights), 0) {
			ran(Read)
			ran(Compare)
			if h > left {
				total += h - left
				ran(Add)
			}
			left = h
			ran(Remember)
		}
		ran(Print)
		if total != Answer(heights) || run.Step(trace, +1) != run.End() {
			t.Fatalf("it ends at %+v with %d", trace, total)
		}
		for _, want := range slices.Backward(visited) {
			if trace != want {
				t.Fatalf("going back gives %+v, want %+v", trace, want)
			}
			trace = run.Step(trace, -1)
		}
	})
}

func TestTheLoopOnTheSlidesRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("this needs g++ and Python")
	}
	for inStory, c := range map[*story.Story]struct{ heights, want string }{story.Blocks: {"2, 3, 4, 1, 2", "5"}, story.Ground: {"2, 3, -1, -4", "7"}} {
		for language, tool := range []string{"g++", "python3"} {
			if _, err := exec.LookPath(tool); err != nil {
				t.Skip(err)
			}
			var loop string
			for _, line := range Loop(inStory, language) {
				loop += line.Text + "\n"
			}
			command := exec.Command(tool, "-c", "heights = ["+c.heights+"]\n"+loop)
			if tool == "g++" {
				program := filepath.Join(t.TempDir(), "loop")
				source := fmt.Sprintf("#include <cstdio>\n#include <vector>\nint main() { std::vector<long long> heights{%s};\n%s}", c.heights, loop)
				if output, err := exec.Command(tool, "-o", program, testkit.Write(t, "loop.cpp", source)).CombinedOutput(); err != nil {
					t.Fatalf("%s", output)
				}
				command = exec.Command(program)
			}
			if output, _ := command.CombinedOutput(); strings.TrimSpace(string(output)) != c.want {
				t.Errorf("%s in %v prints %q", tool, inStory, output)
			}
		}
	}
}

func TestTheSolutionToSubmitHasTheStatementsOfTheTracedLoop(t *testing.T) {
	for language, name := range LoopLanguages {
		for _, line := range Loop(story.Blocks, language) {
			// The C++ program reads each height as it goes, so its loop begins differently.
			if name == "C++" && line.Statement < Compare {
				continue
			}
			if !strings.Contains(Solutions(story.Blocks)[language].Source, strings.TrimSpace(line.Text)) {
				t.Errorf("the %s solution lacks %q", name, line.Text)
			}
		}
	}
}
