package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/text"
)

// mistakes words the known mistakes that match the runs, or the failure's symptom.
func (r checkReport) mistakes() string {
	if first := r.Mistakes[0]; len(r.Mistakes) == 1 && first.IsSymptom() {
		return plainWording.Say(first.Cause) + "\n" + plainWording.Say(first.Fix)
	}
	paragraphs := []string{"One known mistake matches every run, so it may be the cause:"}
	if len(r.Mistakes) > 1 {
		paragraphs[0] = "Each of these known mistakes matches every run, so one may be the cause:"
	}
	for _, mistake := range r.Mistakes {
		lines, fix := r.wrongAndRight(mistake), plainWording.Say(mistake.Fix)
		if mistake.Overflows() {
			fix = r.fixOverflow()
		}
		if lines != nil && mistake.Code.UsesLeft() {
			fix = plainWording.Join(plainWording.Say(text.NamesInCode), fix)
		}
		sentences := strings.Split(strings.ReplaceAll(fix, ". ", ".\n"), "\n")
		paragraphs = append(paragraphs, indented(slices.Concat([]string{plainWording.Say(mistake.Cause)}, lines, sentences)))
	}
	return strings.Join(paragraphs, "\n\n")
}

// wrongAndRight gives a mistake's lines in Python for a Python file. Any other program gets those in C++, which read much
// the same in C, Java and Go, except for the names of types.
func (r checkReport) wrongAndRight(mistake judge.Mistake) (lines []string) {
	diff, build := mistake.Code.CPlusPlus, r.checker.Build
	switch {
	case mistake.Overflows() && (build == nil || !build.Language.IsC):
		return nil
	case build != nil && build.Language.Name == "Python" || build == nil && diff == "":
		diff = mistake.Code.Python
	}
	labels := map[judge.Mark]string{judge.WrongLine: plainWording.Say(text.WrongLine), judge.RightLine: plainWording.Say(text.RightLine)}
	for _, line := range judge.Lines(diff) {
		lines = append(lines, fmt.Sprintf("%6s | %s", labels[line.Mark], line.Text))
	}
	return lines
}

// sisters names the problems whose answers the program printed, unless a slip that can be made in its language fits too.
func (r checkReport) sisters() string {
	if slices.ContainsFunc(r.Mistakes, func(mistake judge.Mistake) bool { return r.wrongAndRight(mistake) != nil }) {
		return ""
	}
	return r.Sisters.Suggest(plainWording)
}
