// Package pack builds the static site from the module's source.
package pack

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/risers/risers/internal/build/site"
	"github.com/risers/risers/internal/draw/chart"
)

// Effort is how hard to compress, as a brotli quality level.
type Effort int

const (
	Quick Effort = 5
	Full  Effort = 11 // some thirty times slower, and a fifth smaller
)

// files are a site's contents by name.
type files map[string][]byte

// Site builds the module at source into the folder out, which it replaces.
func Site(source, out string, effort Effort) error {
	built, err := assemble(source)
	if err != nil {
		return err
	}
	if err := built.compress(effort); err != nil {
		return err
	}
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	return site.Site(built).Export(out)
}

func assemble(source string) (files, error) {
	wasm, err := buildWasm(source)
	if err != nil {
		return nil, err
	}
	shim, err := Shim(source)
	if err != nil {
		return nil, err
	}
	web, err := readWeb(source)
	if err != nil {
		return nil, err
	}
	built := files{"wasm_exec.js": shim}
	for _, name := range []string{"worker.js", "manifest.webmanifest", "icon.svg", "no-script.css"} {
		built[name] = web[name]
	}
	if built[noticesFile], err = notices(source, browser); err != nil {
		return nil, err
	}
	if err := built.addIcons(); err != nil {
		return nil, err
	}
	var fingerprints []string
	for _, name := range slices.Sorted(maps.Keys(built)) {
		fingerprints = append(fingerprints, site.Fingerprint(built[name]))
	}
	built["index.html"], err = index(web["index.html"], assets{
		Fingerprints: strings.Join(fingerprints, " "),
		Wasm:         built.addVersioned("risers", ".wasm", wasm),
		WasmBytes:    len(wasm),
		Style:        built.addVersioned("style", ".css", append([]byte(chart.Stylesheet()), cssComment.ReplaceAll(web["style"], nil)...)),
		Start:        built.addVersioned("start", ".js", web["start.js"]),
		Shim:         "wasm_exec.js?v=" + site.Fingerprint(shim),
	})
	return built, err
}

var cssComment = regexp.MustCompile(`(?s) ?/\*.*?\*/`)

// readWeb reads the web folder, with its stylesheets joined in order as "style".
func readWeb(source string) (files, error) {
	web, folder := files{}, os.DirFS(filepath.Join(source, "web"))
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		content, err := fs.ReadFile(folder, path)
		name, _, _ := strings.Cut(path, "/")
		web[name] = append(web[name], content...)
		return err
	})
	return web, err
}

// addVersioned adds a file with a hash of its content in its name. The file can then be cached forever, and one
// build's page can never load another build's file.
func (f files) addVersioned(stem, extension string, content []byte) (name string) {
	name = stem + "." + site.Fingerprint(content) + extension
	f[name] = content
	return name
}
