package text

import (
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"golang.org/x/tools/go/packages"
)

// These tests read the module's source with its types, so there is no list to
// forget a phrase in, and no other Undo can pass for the phrase of that name.
var loadModule = sync.OnceValues(func() ([]*packages.Package, error) {
	const needed = packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	return packages.Load(&packages.Config{Mode: needed, Dir: "../.."}, "./...")
})

// walk visits every node outside tests, with the nodes around it, outermost first.
func walk(t *testing.T, visit func(in *packages.Package, node ast.Node, around []ast.Node)) {
	module, err := loadModule()
	if err != nil || packages.PrintErrors(module) > 0 {
		t.Fatal("the module does not load: ", err)
	}
	for _, in := range module {
		for _, file := range in.Syntax {
			ast.PreorderStack(file, nil, func(node ast.Node, around []ast.Node) bool {
				visit(in, node, around)
				return true
			})
		}
	}
}

// declared is a phrase, with the variable or StoryWords field that names it, if any.
type declared struct {
	Phrase
	name string
}

func nameOf(object types.Object) string {
	variable, ok := object.(*types.Var)
	if !ok || !variable.Exported() || variable.Pkg().Name() != "text" || !isPhrase(variable.Type()) {
		return ""
	}
	if variable.IsField() {
		return "StoryWords." + variable.Name()
	}
	return variable.Name()
}

func isPhrase(of types.Type) bool {
	return of != nil && strings.HasSuffix(of.String(), "/text.Phrase") && !strings.ContainsAny(of.String(), "[*(")
}

func declarations(t *testing.T) (phrases []declared) {
	walk(t, func(in *packages.Package, node ast.Node, around []ast.Node) {
		literal, ok := node.(*ast.CompositeLit)
		if !ok || in.Name != "text" || !isPhrase(in.TypesInfo.TypeOf(literal)) {
			return
		}
		template := func(i int) string { return constant.StringVal(in.TypesInfo.Types[literal.Elts[i]].Value) }
		phrase := declared{Phrase: Phrase{template(0), template(1)}}
		switch parent := around[len(around)-1].(type) {
		case *ast.ValueSpec:
			phrase.name = nameOf(in.TypesInfo.Defs[parent.Names[0]])
		case *ast.KeyValueExpr:
			phrase.name = nameOf(in.TypesInfo.Uses[parent.Key.(*ast.Ident)])
		}
		phrases = append(phrases, phrase)
	})
	if len(phrases) < 200 {
		t.Fatalf("found only %d phrases", len(phrases))
	}
	return phrases
}

var (
	anyArgument     = regexp.MustCompile(`\{(?:[A-Za-z]+ )?(\d)[ ?}]`)
	printedArgument = regexp.MustCompile(`\{(?:[A-Za-z]+ )?(\d)[ }]`)
	englishWord     = regexp.MustCompile(`(^|[^{\w])[A-Za-z]{3}`)
	mark            = regexp.MustCompile(`\{[^}]*\}`)
)

func arguments(pattern *regexp.Regexp, template string) (used []int) {
	for _, match := range pattern.FindAllStringSubmatch(template, -1) {
		used = append(used, int(match[1][0]-'0'))
	}
	slices.Sort(used)
	return slices.Compact(used)
}

func TestEveryPhraseIsInEveryLanguage(t *testing.T) {
	isHan := func(char rune) bool { return unicode.Is(unicode.Han, char) }
	for _, phrase := range declarations(t) {
		if englishWord.MatchString(mark.ReplaceAllString(phrase.en, "")) && !strings.ContainsFunc(phrase.zh, isHan) {
			t.Errorf("%q is not in Chinese", phrase.en)
		}
		if used := arguments(anyArgument, phrase.en+phrase.zh); len(used) > 0 && slices.Max(used) != len(used)-1 {
			t.Errorf("%q skips an argument", phrase.en)
		}
		for _, w := range writings {
			for _, argument := range arguments(printedArgument, phrase.en) {
				if !slices.Contains(arguments(printedArgument, w.template(phrase.Phrase)), argument) {
					t.Errorf("%q lacks {%d} in %s", phrase.en, argument, w.name)
				}
			}
			said := Wording{w.language, &BlocksWords}.Say(phrase.Phrase, strings.Fields("1 2 3 4 5 6")...)
			if said == "" || strings.ContainsAny(said, "{}") {
				t.Errorf("%q is said as %q", phrase.en, said)
			}
		}
	}
}

// given counts the arguments that follow a phrase: in its With, in a call that ends
// in ...string, or the one that it is to quote. A phrase that is stored or passed on gets none.
func given(in *packages.Package, phrase ast.Node, around []ast.Node) (count int, said bool) {
	switch parent := around[len(around)-1].(type) {
	case *ast.BinaryExpr, *ast.CaseClause:
		return 0, false
	case *ast.SelectorExpr:
		return len(around[len(around)-2].(*ast.CallExpr).Args), true
	case *ast.CallExpr:
		signature, ok := in.TypesInfo.TypeOf(parent.Fun).(*types.Signature)
		if ok && signature.Results().String() == "(bool)" { // a question about the phrase
			return 0, false
		}
		if method, named := parent.Fun.(*ast.SelectorExpr); named && method.Sel.Name == "quote" {
			return 1, true
		}
		if ok && signature.Variadic() {
			fixed := signature.Params().Len() - 1
			if fixed > 0 && parent.Args[fixed-1] == phrase && signature.Params().At(fixed).Type().String() == "[]string" {
				return len(parent.Args) - fixed, true
			}
		}
	}
	return 0, true
}

func TestEveryPhraseIsUsedWithItsArguments(t *testing.T) {
	wanted, used := map[string]int{}, map[string]bool{}
	for _, phrase := range declarations(t) {
		if phrase.name != "" {
			wanted[phrase.name] = max(wanted[phrase.name], len(arguments(anyArgument, phrase.en+phrase.zh)))
		}
	}
	walk(t, func(in *packages.Package, node ast.Node, around []ast.Node) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			return
		}
		name := nameOf(in.TypesInfo.Uses[selector.Sel])
		want, known := wanted[name]
		if !known {
			return
		}
		count, said := given(in, selector, around)
		used[name] = used[name] || said
		if said && count != want {
			t.Errorf("%s: %s takes %d arguments, and is given %d", in.Fset.Position(node.Pos()), name, want, count)
		}
	})
	for name := range wanted {
		if !used[name] {
			t.Errorf("%s is never used", name)
		}
	}
}

func TestThePageHasNoWordsOfItsOwn(t *testing.T) {
	walk(t, func(in *packages.Package, node ast.Node, _ []ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || in.Name != "app" {
			return
		}
		called := types.ExprString(call.Fun)
		name := called[strings.LastIndex(called, ".")+1:]
		if name == "Text" && called != "app.Text" {
			t.Errorf("%s would freeze on a translated page: use words", in.Fset.Position(node.Pos()))
		}
		if !slices.Contains([]string{"words", "Title", "Placeholder"}, name) {
			return
		}
		if words, ok := call.Args[0].(*ast.BasicLit); ok && words.Value != `"Risers"` && englishWord.MatchString(words.Value) {
			t.Errorf("%s shows %s in one language only", in.Fset.Position(node.Pos()), words.Value)
		}
	})
}
