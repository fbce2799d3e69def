package source

import (
	"embed"
	"errors"
	"os"
	"regexp"
	"strings"
	"text/template"
)

// Method is what LeetCode calls in an answer.
type Method struct {
	Name    string
	TwoRows bool
}

// The methods of LeetCode 1526 and 3229.
var (
	MinNumberOperations = &Method{Name: "minNumberOperations"}
	MinimumOperations   = &Method{Name: "minimumOperations", TwoRows: true}
)

// A driver reads judge input from one file, calls the method, and writes what it returns to the other.
// Standard output is left to the learner, as on LeetCode.
const (
	DriverInput  = "leetcode.in"
	DriverOutput = "leetcode.out"
)

var (
	// A LeetCode answer may hold cin.tie(0), so cin alone is not enough.
	readsInput    = regexp.MustCompile(`\bcin\s*(>>|\)|\.get|\.read|\.rdbuf)|scanf|\bget(c|char|char_unlocked|line|s)\s*\(|\b(input|open|read)\s*\(|[sS]tdin|System\.in|fmt\.Scan|ifstream|FileReader|FileInputStream`)
	pause         = regexp.MustCompile(`(?m)^\s*(getchar|cin\.get|input)\(\);?\s*$`) // which only keeps a window open
	solutionClass = regexp.MustCompile(`\b(class|struct)\s+Solution\b`)
	mainFunction  = regexp.MustCompile(`\bmain\s*\(`)
)

// findMethod returns nil for a program that reads its own input. A main that only tries some examples does not count.
func findMethod(code string) (*Method, error) {
	if readsInput.MatchString(pause.ReplaceAllString(code, "")) {
		return nil, nil
	}
	for _, method := range []*Method{MinNumberOperations, MinimumOperations} {
		if strings.Contains(code, method.Name) {
			return method, nil
		}
	}
	if solutionClass.MatchString(code) && !mainFunction.MatchString(code) {
		return nil, errors.New("looks like a LeetCode answer, but has neither minNumberOperations (1526) nor minimumOperations (3229)")
	}
	return nil, nil
}

//go:embed templates
var templates embed.FS

// templateValues are what a file under templates can refer to.
type templateValues struct {
	*Method
	Class         string // empty for a bare function
	Input, Output string
}

var className = regexp.MustCompile(`\bclass\s+(\w+)|\bstruct\s+(Solution\w*)`)

// classOf is the class that holds the method: Solution if there is one, or else the last that begins before it.
func classOf(code string, method *Method) (class string) {
	if solutionClass.MatchString(code) {
		return "Solution"
	}
	before, _, _ := strings.Cut(code, method.Name)
	for _, match := range className.FindAllStringSubmatch(before, -1) {
		class = match[1] + match[2]
	}
	return class
}

func (b *Build) saveTemplate(name, path string) error {
	values := templateValues{Method: b.Method, Input: DriverInput, Output: DriverOutput}
	if b.Method != nil {
		values.Class = classOf(b.uncommented, b.Method)
	}
	var filled strings.Builder
	err := template.Must(template.ParseFS(templates, "templates/"+name+".txt")).Execute(&filled, values)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(filled.String()), 0o600)
}
