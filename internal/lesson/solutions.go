// Package lesson holds what the tabs teach: the rules of practice, sentences about a plan, and reference solutions.
package lesson

import _ "embed"

// Solution is a whole program that a judge would accept.
type Solution struct{ Language, File, Source string }

var (
	//go:embed solutions/solution.cpp.txt
	cppSource string
	//go:embed solutions/solution.py.txt
	pythonSource string
	//go:embed solutions/solution.go.txt
	goSource string
)

// Solutions are the texts that the page shows and the tests run.
var Solutions = []Solution{
	{"C++", "solution.cpp", cppSource},
	{"Python", "solution.py", pythonSource},
	{"Go", "solution.go", goSource},
}
