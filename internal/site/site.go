// Package site serves and exports a built site: the same files either way.
package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Policy is the page's Content-Security-Policy.
const Policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; base-uri 'none'; object-src 'none'"

const indexName = "index.html"

// Site is a flat folder of files, by name.
type Site map[string][]byte

// Fingerprint tells contents apart, in file names and in validators.
func Fingerprint(content []byte) string { return fmt.Sprintf("%.5x", sha256.Sum256(content)) }

// Load reads a built site.
func Load(folder fs.FS) (Site, error) {
	entries, err := fs.ReadDir(folder, ".")
	site := Site{}
	for _, entry := range entries {
		if site[entry.Name()], err = fs.ReadFile(folder, entry.Name()); err != nil {
			return nil, err
		}
	}
	return site, err
}

// Export writes the site into a folder, beside whatever is there. It will
// replace an earlier export, but not somebody else's page.
func (s Site) Export(folder string) error {
	index := filepath.Join(folder, indexName)
	if page, err := os.ReadFile(index); err == nil && !bytes.Contains(page, []byte(`name="application-name" content="Risers"`)) {
		return fmt.Errorf("%s is not a Risers page, and would be overwritten; export to another folder", index)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	// The page goes last, so that a folder that is being served never names a file it lacks.
	for _, pages := range []bool{false, true} {
		for name, content := range s {
			if strings.HasPrefix(name, indexName) != pages {
				continue
			}
			if err := os.WriteFile(filepath.Join(folder, name), content, 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}
