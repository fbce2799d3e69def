package site

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// firstWorker is the fingerprint of the first release's worker.js, whose page did not list it.
const firstWorker = "a7d88b4596"

// Export writes the site into a folder, beside whatever is there. It replaces
// an earlier export's files and no others, and only once all the new ones are written.
func (s Site) Export(folder string) error {
	names := slices.SortedFunc(maps.Keys(s), func(a, b string) int { return cmp.Or(cmp.Compare(s.turn(a), s.turn(b)), cmp.Compare(a, b)) })
	page, _ := os.ReadFile(filepath.Join(folder, indexName)) // its own turn reports any error
	for _, name := range slices.Backward(names) {
		if err := s.mayWrite(folder, name, page); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	staging, err := os.MkdirTemp(folder, ".risers-export-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(staging, name), s[name], 0o644); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := os.Rename(filepath.Join(staging, name), filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// uncompressed is the name of the file that a .br or a .gz stands beside.
func uncompressed(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, ".br"), ".gz")
}

func (s Site) versioned(name string) bool {
	return strings.Contains(name, Fingerprint(s[uncompressed(name)]))
}

// turn puts first the files that no earlier page names, and last the page, so that a served folder never names a file it lacks.
func (s Site) turn(name string) int {
	switch {
	case s.versioned(name):
		return 0
	case uncompressed(name) != indexName:
		return 1
	}
	return 2
}

func (s Site) mayWrite(folder, name string, page []byte) error {
	path := filepath.Join(folder, name)
	found, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case bytes.Equal(found, s[name]) || s.versioned(name):
		return nil
	}
	name = uncompressed(name)
	if s.exported(name, filepath.Join(folder, name), page) {
		return nil
	}
	return fmt.Errorf("%s is not from a Risers export, and would be overwritten; move it, or export to another folder", path)
}

// exported reports whether a file is this export's or an earlier one's, which its page lists by fingerprint.
func (s Site) exported(name, path string, page []byte) bool {
	found, err := os.ReadFile(path)
	if err != nil || !bytes.Contains(page, []byte(`name="application-name" content="Risers"`)) {
		return false
	}
	known := func(content []byte) bool {
		fingerprint := Fingerprint(content)
		return bytes.Equal(content, s[name]) || fingerprint == firstWorker || bytes.Contains(page, []byte(fingerprint))
	}
	return name == indexName || known(found) || known(bytes.ReplaceAll(found, []byte("\r\n"), []byte("\n"))) // git may have changed its line ends
}
