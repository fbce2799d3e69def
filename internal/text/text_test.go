package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

// inspect visits every node of the module's source, outside tests.
func inspect(t *testing.T, visit func(path string, node ast.Node)) {
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		ast.Inspect(file, func(node ast.Node) bool {
			visit(filepath.ToSlash(path), node)
			return true
		})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func isPhraseFile(path string) bool {
	return strings.Contains(path, "internal/text/") && !strings.HasSuffix(path, "number.go")
}

// argumentsOf lists the arguments that a template prints.
func argumentsOf(template string) (used []string) {
	for _, mark := range regexp.MustCompile(`\{(?:[A-Za-z]+ )?(\d)[ }]`).FindAllStringSubmatch(template, -1) {
		used = append(used, mark[1])
	}
	slices.Sort(used)
	return slices.Compact(used)
}

// Reading the source finds every phrase, with no list to forget one in.
func TestEveryPhraseIsInBothLanguages(t *testing.T) {
	var phrases []Phrase
	inspect(t, func(path string, node ast.Node) {
		literal, ok := node.(*ast.CompositeLit)
		if !ok || !isPhraseFile(path) {
			return
		}
		var parts []string
		for _, element := range literal.Elts {
			if part, ok := element.(*ast.BasicLit); ok {
				unquoted, _ := strconv.Unquote(part.Value)
				parts = append(parts, unquoted)
			}
		}
		if name, named := literal.Type.(*ast.Ident); named && name.Name == "Phrase" || literal.Type == nil && len(parts) == 2 {
			parts = append(parts, "", "")
			phrases = append(phrases, Phrase{parts[0], parts[1]})
		}
	})
	if len(phrases) < 200 {
		t.Fatalf("found only %d phrases", len(phrases))
	}
	isHan := func(char rune) bool { return unicode.Is(unicode.Han, char) }
	for _, phrase := range phrases {
		hasWords := regexp.MustCompile(`(^|[^{\w])[A-Za-z]{3}`).MatchString(phrase.en)
		if phrase.en == "" || phrase.zh == "" || hasWords && !strings.ContainsFunc(phrase.zh, isHan) {
			t.Errorf("%q is not in both languages", phrase)
		}
		if english, chinese := argumentsOf(phrase.en), argumentsOf(phrase.zh); slices.ContainsFunc(english, func(arg string) bool { return !slices.Contains(chinese, arg) }) {
			t.Errorf("%q has the arguments %v in English and %v in Chinese", phrase, english, chinese)
		}
		for _, voice := range []Voice{{English, Photos}, {English, Blocks}, {Chinese, Photos}, {Chinese, Blocks}} {
			if said := voice.Say(phrase, "1", "2", "3", "4", "5"); said == "" || strings.ContainsAny(said, "{}") {
				t.Errorf("%q is said as %q", phrase, said)
			}
		}
	}
}

func TestEveryPhraseIsUsedAndThePageHasNoOthers(t *testing.T) {
	uses := map[string]int{}
	var declared []string
	inspect(t, func(path string, node ast.Node) {
		switch node := node.(type) {
		case *ast.Ident:
			uses[node.Name]++
		case *ast.ValueSpec:
			if isPhraseFile(path) {
				declared = append(declared, node.Names[0].Name)
			}
		case *ast.CallExpr:
			method, ok := node.Fun.(*ast.SelectorExpr)
			if !ok || !strings.Contains(path, "../app/") || !slices.Contains([]string{"Text", "Title", "Placeholder"}, method.Sel.Name) {
				return
			}
			if words, ok := node.Args[0].(*ast.BasicLit); ok && words.Value != `"Risers"` {
				t.Errorf("%s shows %s in one language only", path, words.Value)
			}
		}
	})
	for _, name := range declared {
		if uses[name] < 2 {
			t.Errorf("%s is never used", name)
		}
	}
}

func TestMarks(t *testing.T) {
	phrase := Phrase{"{Col 0}: {1 op} {1?begins|begin}, “{2}”", "{col 0}：{1 op}，“{2}”"}
	for voice, want := range map[Voice]string{
		{English, Photos}: "Building 4: 1 photo begins, “{op}”",
		{English, Blocks}: "Column 4: 1 interval begins, “{op}”",
		{Chinese, Blocks}: "第 4 列：1 个区间，“{op}”",
	} {
		if got := voice.Say(phrase, "4", "1", "{op}"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
