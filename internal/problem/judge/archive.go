package judge

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"time"

	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// The command comes from a clone of the repository, or as an archive if a release has been tagged.
const (
	Repository = "https://github.com/risers/risers"
	Install    = "git clone " + Repository + "\ncd risers\ngo install ."
	Releases   = Repository + "/releases"
)

// Command returns the command line that tests a program. It names no judge, since the check gives a verdict for each.
func Command(story *story.Story) string {
	if story.Signed {
		return "risers check --story " + story.Key + " main.cpp"
	}
	return "risers check main.cpp"
}

const shellLoop = `for test in *.in; do ./my-program < "$test" | diff -b - "${test%.in}.ans" > /dev/null || echo "$test fails"; done`

// Archive zips a story's tests as pairs of .in and .ans files, with a note on how to run them.
func Archive(story *story.Story, language text.Language, made time.Time) ([]byte, error) {
	c, wording := story.Limits, story.In(language)
	files := [][2]string{{"README.txt", wording.Say(text.TestsReadme, text.Number(c.Columns), text.Number(c.Height), c.Time.String(), shellLoop, Command(story), Repository)}}
	for i, test := range slices.DeleteFunc(slices.Concat(ShortTests(story), FullTests(story.MainProblem())), func(t Test) bool { return !t.Within(c) }) {
		name := text.Plain(i+1) + "-" + test.Name
		files = append(files, [2]string{name + ".in", Input(story, test.Heights)}, [2]string{name + ".ans", text.Plain(answer(test.Heights)) + "\n"})
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files {
		entry, err := writer.CreateHeader(&zip.FileHeader{Name: file[0], Method: zip.Deflate, Modified: made})
		if err == nil {
			_, err = io.WriteString(entry, file[1])
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
