package pack

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticesFile is in the site and in each archive. The page's Help links to it.
const noticesFile = "third-party-notices.txt"

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.txt|\.md)?$`)

// notices returns the licence notices of Go, and of every module that is compiled in for some targets.
func notices(source string, targets ...Target) ([]byte, error) {
	folders, err := noticeFolders(source, targets)
	if err != nil {
		return nil, err
	}
	var gathered strings.Builder
	gathered.WriteString("Risers contains the software below. Each notice applies to the software that it names, and not to Risers itself.\n")
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		texts, err := noticesIn(folders[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(&gathered, "\n%s\n%s\n\n%s", strings.Repeat("=", 80), name, texts)
	}
	return []byte(gathered.String()), nil
}

// noticeFolders returns the folders that may hold notices, by the name and version of their module. A package may have
// a licence of its own, so its folder is listed as well as its module's.
func noticeFolders(source string, targets []Target) (map[string][]string, error) {
	const format = "{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	folders := map[string][]string{}
	var goText string
	for _, target := range targets {
		listing, err := runGo(source, target.settings(), "list", "-deps", "-e", "-tags=bundled", "-f", format, ".")
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(listing, "\n") {
			fields := strings.Split(line, "\t")
			folders[fields[0]] = append(folders[fields[0]], fields[1:]...)
			if strings.HasPrefix(line, "golang.org/x/text ") {
				goText = fields[1]
			}
		}
	}
	toolchain, err := runGo(source, nil, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(toolchain, "\n")
	// Linux distributions move Go's licence out of GOROOT. The Go project's own modules carry the same text.
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); err != nil {
		root = goText
	}
	folders["Go's runtime, standard library and wasm_exec.js, "+version] = []string{root}
	return folders, nil
}

// noticesIn joins the notices in some folders. It is an error if there are none.
func noticesIn(folders []string) (string, error) {
	var texts []string
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return "", err
		}
		for _, entry := range entries {
			if entry.IsDir() || !noticeName.MatchString(entry.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return "", err
			}
			texts = append(texts, string(text))
		}
	}
	if len(texts) == 0 {
		return "", fmt.Errorf("there is no licence notice in %s", folders[0])
	}
	return strings.Join(texts, "\n"), nil
}
