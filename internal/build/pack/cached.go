package pack

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Cached returns the site that source builds, building it into the user's cache
// the first time. It serves a program made by go install, which cannot hold the wasm.
func Cached(source fs.FS, progress io.Writer) (fs.FS, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	version, err := digest(source)
	if err != nil {
		return nil, err
	}
	home := filepath.Join(cache, "risers")
	built := filepath.Join(home, version)
	if !isBuilt(built) {
		fmt.Fprintf(progress, "Compiling the playground from this program's own source, once, into %s. This needs Go.\n", built)
		if err := buildInto(home, built, source); err != nil && !isBuilt(built) { // another run may have got there first
			return nil, fmt.Errorf("compiling the playground: %w", err)
		}
	}
	return os.DirFS(built), nil
}

func isBuilt(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "index.html"))
	return err == nil
}

// buildInto moves the site into place whole, so that an interrupted build leaves no half of one.
func buildInto(home, built string, source fs.FS) error {
	if err := os.MkdirAll(home, 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(home, "building")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	module, site := filepath.Join(scratch, "module"), filepath.Join(scratch, "site")
	if err := os.CopyFS(module, source); err != nil {
		return err
	}
	if err := Site(module, site, Quick); err != nil {
		return err
	}
	return os.Rename(site, built)
}

func digest(source fs.FS) (string, error) {
	hash := sha256.New()
	err := fs.WalkDir(source, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(source, path)
		fmt.Fprintf(hash, "%s %d %s", path, len(content), content)
		return err
	})
	return fmt.Sprintf("%.8x", hash.Sum(nil)), err
}
