// Package testkit holds what the tests of several packages share: generators,
// an oracle that knows no formula, and the judge's data.
package testkit

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/limits"
)

// Properties are seeded so that a run repeats; -rapid.seed=N explores others.
func init() {
	if err := flag.Set("rapid.seed", "2013"); err != nil {
		panic(err)
	}
}

// Heights generates rows of up to most columns, from flat ones full of ties to
// ones that reach the height limit.
func Heights(most int) *rapid.Generator[[]int64] {
	return rapid.Custom(func(t *rapid.T) []int64 {
		tallest := rapid.SampledFrom([]int64{1, 3, 9, 1200, limits.Height}).Draw(t, "tallest")
		columns := rapid.IntRange(1, most).Draw(t, "columns")
		return rapid.SliceOfN(rapid.Int64Range(0, tallest), columns, columns).Draw(t, "heights")
	})
}

// Random returns the same uniformly random row on every call.
func Random(columns int, tallest int64) []int64 {
	random := rand.New(rand.NewPCG(1, 2))
	return Row(columns, func(int) int64 { return random.Int64N(tallest + 1) })
}

// Row builds a row from each column's index.
func Row(columns int, height func(int) int64) []int64 {
	heights := make([]int64, columns)
	for i := range heights {
		heights[i] = height(i)
	}
	return heights
}

// Small is a row of six heights. Trailing zeros stand for shorter rows.
type Small [6]int64

// Search returns the fewest operations for all 4,096 rows with heights up to 3,
// by breadth-first search over operations.
func Search() map[Small]int64 {
	fewest := map[Small]int64{{}: 0}
	for queue := []Small{{}}; len(queue) > 0; queue = queue[1:] {
		row := queue[0]
		for left := range row {
			next := row
			for right := left; right < len(row) && row[right] < 3; right++ {
				next[right]++
				if _, seen := fewest[next]; !seen {
					fewest[next] = fewest[row] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return fewest
}

// JudgeFile is an official input and its answer.
type JudgeFile struct{ Path, Answer string }

// JudgeFiles returns the ten NOIP 2013 tests, or skips the test without them.
func JudgeFiles(t *testing.T) []JudgeFile {
	t.Helper()
	folder := os.Getenv("RISERS_JUDGE_DATA")
	if folder == "" {
		t.Skip("RISERS_JUDGE_DATA is unset; the judge's files are not ours to ship")
	}
	paths, _ := filepath.Glob(filepath.Join(folder, "*.in"))
	nested, _ := filepath.Glob(filepath.Join(folder, "noip2013", "*.in"))
	if paths = append(paths, nested...); len(paths) != 10 {
		t.Fatalf("found %d .in files under %s, want 10", len(paths), folder)
	}
	var files []JudgeFile
	for _, path := range paths {
		answer := Read(t, strings.TrimSuffix(path, ".in")+".ans")
		files = append(files, JudgeFile{path, strings.TrimSpace(answer)})
	}
	return files
}

// Read returns a file's text.
func Read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// Write puts content in a temporary file and returns its path.
func Write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

var linkCheck = regexp.MustCompile(`c=[0-9a-f]{5}&(amp;)?`)

// Unchecked drops the check from any links in a text, so that a test can spell out the rest.
func Unchecked(text string) string { return linkCheck.ReplaceAllString(text, "") }
