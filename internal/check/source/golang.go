package source

import (
	"context"
	"path"
	"regexp"
	"strings"
)

var (
	goPackage = regexp.MustCompile(`^\s*(package\s+\pL[\pL\d_]*)`)
	goMain    = regexp.MustCompile(`\bfunc\s+main\(`)

	leetCodeGoImports = []string{"cmp", "container/heap", "container/list", "fmt", "maps", "math", "math/bits", "slices", "sort", "strconv", "strings"}
)

func buildGo(ctx context.Context, b *Build) ([]string, error) {
	// The header takes the package clause's place, on its line, so that the learner's lines keep their numbers.
	header := "package main"
	if b.Method != nil {
		header += missingGoImports(b.uncommented)
	}
	code := header + "; " + b.code
	clause := goPackage.FindStringSubmatchIndex(b.uncommented)
	if clause != nil {
		code = b.code[:clause[2]] + header + b.code[clause[3]:]
	}
	if b.Method != nil {
		code = goMain.ReplaceAllString(code, "func submittedMain(")
	}
	err := b.save(code)
	if err != nil {
		return nil, err
	}
	err = b.compile(ctx, append([]string{"build", "-o", "program.exe"}, b.savedNames()...)...)
	return []string{b.path("program.exe")}, err
}

// missingGoImports names only the packages in use, since Go refuses any other import.
func missingGoImports(code string) (imports string) {
	for _, importPath := range leetCodeGoImports {
		use := regexp.MustCompile(`[^.\w]` + path.Base(importPath) + `\.[A-Z]`)
		quotedPath := `"` + importPath + `"`
		if use.MatchString(code) && !strings.Contains(code, quotedPath) {
			imports += "; import " + quotedPath
		}
	}
	return imports
}
