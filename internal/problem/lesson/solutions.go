// Package lesson holds what the tabs teach: the rules of practice, sentences about a plan, and reference solutions.
package lesson

import (
	"embed"

	"github.com/risers/risers/internal/problem/story"
)

// Solution is a whole program that a judge would accept.
type Solution struct{ Language, File, Source string }

//go:embed solutions
var sources embed.FS

// Solutions are the texts that the page shows for a story, and the tests run.
func Solutions(story *story.Story) (solutions []Solution) {
	stem := "solutions/solution"
	if story.Signed {
		stem = "solutions/signed"
	}
	for _, language := range [][2]string{{"C++", ".cpp"}, {"Python", ".py"}, {"Go", ".go"}} {
		source, _ := sources.ReadFile(stem + language[1] + ".txt") // the tests run each
		solutions = append(solutions, Solution{language[0], "solution" + language[1], string(source)})
	}
	return solutions
}
