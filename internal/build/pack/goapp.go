package pack

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// serverFiles are go-app's HTTP server. They have no build constraint, so they would bring net/http and its
// cryptography into the wasm, which makes a first visit about a fifth larger.
var serverFiles = []string{"http.go", "resource.go", "wasm.go"}

// serverStandIn is all that the rest of go-app needs from serverFiles. If a new version needs more, it fails to compile.
const serverStandIn = `package app

func clientResourceResolver(string) func(string) string {
	return func(location string) string { return location }
}
`

// withoutGoAppServer writes a file for go build's -overlay flag into scratch, and returns its path. An overlay cannot
// change the module cache, so this one shows go-app's other files in a folder that does not exist, and a go.mod that
// uses that folder. The real go.mod can have no replace directive, because go install would refuse it.
func withoutGoAppServer(source, scratch string) (overlay string, err error) {
	if source, err = filepath.Abs(source); err != nil {
		return "", err
	}
	// Listing a package, unlike listing its module, downloads it if need be.
	packageFolder, err := runGo(source, nil, "list", "-f", "{{.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	module, shown := filepath.Join(packageFolder, "..", ".."), filepath.Join(source, "go-app")
	files := map[string]string{filepath.Join(shown, "go.mod"): filepath.Join(module, "go.mod")}
	for _, folder := range []string{"pkg/app", "pkg/errors"} {
		entries, err := os.ReadDir(filepath.Join(module, folder))
		if err != nil {
			return "", err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && !slices.Contains(serverFiles, name) {
				files[filepath.Join(shown, folder, name)] = filepath.Join(module, folder, name)
			}
		}
	}

	goMod, err := os.ReadFile(filepath.Join(source, "go.mod"))
	if err != nil {
		return "", err
	}
	for path, content := range map[string]string{
		filepath.Join(source, "go.mod"):            string(goMod) + "\nreplace " + goApp + " => ./go-app\n",
		filepath.Join(shown, "pkg/app/standin.go"): serverStandIn,
	} {
		files[path] = filepath.Join(scratch, filepath.Base(path))
		if err := os.WriteFile(files[path], []byte(content), 0o644); err != nil {
			return "", err
		}
	}
	listing, err := json.Marshal(struct{ Replace map[string]string }{files})
	if err != nil {
		return "", err
	}
	overlay = filepath.Join(scratch, "overlay.json")
	return overlay, os.WriteFile(overlay, listing, 0o644)
}
