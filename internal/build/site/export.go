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

// Export writes the site into a folder that may hold other files. It overwrites only the files of an earlier export,
// and only after all the new files have been written to a staging folder.
func (s Site) Export(folder string) error {
	names := slices.SortedFunc(maps.Keys(s), func(a, b string) int { return cmp.Or(cmp.Compare(s.turn(a), s.turn(b)), cmp.Compare(a, b)) })
	page, _ := os.ReadFile(filepath.Join(folder, indexName)) // mayWrite reports any error in reading it.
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

// uncompressed returns a file's name without any .br or .gz suffix.
func uncompressed(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, ".br"), ".gz")
}

// versioned reports whether a file has the hash of its content in its name.
func (s Site) versioned(name string) bool {
	return strings.Contains(name, Fingerprint(s[uncompressed(name)]))
}

// turn ranks the files in the order to publish them. Versioned files go first and the page goes last, so that a
// folder that is being served never has a page that refers to a missing file.
func (s Site) turn(name string) int {
	switch {
	case s.versioned(name):
		return 0
	case uncompressed(name) != indexName:
		return 1
	}
	return 2
}

// mayWrite returns an error if writing a file would overwrite one that is not ours. The page is the folder's existing
// index.html.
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

// exported reports whether the file at path comes from a Risers export. An export's page lists the fingerprints of
// its files.
func (s Site) exported(name, path string, page []byte) bool {
	found, err := os.ReadFile(path)
	if err != nil || !bytes.Contains(page, []byte(`name="application-name" content="Risers"`)) {
		return false
	}
	known := func(content []byte) bool {
		return bytes.Equal(content, s[name]) || bytes.Contains(page, []byte(Fingerprint(content)))
	}
	return name == indexName || known(found) || known(bytes.ReplaceAll(found, []byte("\r\n"), []byte("\n"))) // git may have changed its line ends
}
