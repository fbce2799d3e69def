package pack

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/risers/risers/internal/build/site"
)

var systems = []Target{
	{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"},
}

// Release puts a program for each system, the site and their checksums in dist.
// The site must have been built there already, and be within its budget.
func Release(source string) error {
	dist := filepath.Join(source, "dist")
	built, err := site.Load(os.DirFS(filepath.Join(dist, "site")))
	if err := cmp.Or(err, checkBudget(files(built).firstVisit())); err != nil {
		return err
	}
	var sums bytes.Buffer
	archive := func(name, extension string, folder fs.FS) error {
		var packed bytes.Buffer
		if err := packers[extension](&packed, folder); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(packed.Bytes()), name+extension)
		return os.WriteFile(filepath.Join(dist, name+extension), packed.Bytes(), 0o644)
	}
	for _, system := range systems {
		program, extension := "risers", ".tar.gz"
		if system.OS == "windows" {
			program, extension = "risers.exe", ".zip"
		}
		staged := filepath.Join(dist, "staged")
		name := "risers-" + system.OS + "-" + system.Architecture
		err := stage(source, filepath.Join(staged, name), program, system)
		if err == nil {
			err = archive(name, extension, os.DirFS(staged))
		}
		if err := errors.Join(err, os.RemoveAll(staged)); err != nil {
			return err
		}
	}
	if err := archive("risers-site", ".tar.gz", os.DirFS(filepath.Join(dist, "site"))); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dist, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func stage(source, folder, program string, system Target) error {
	built, err := Build(source, system, "-tags=bundled")
	if err != nil {
		return err
	}
	licences, err := notices(source, system, browser) // The program holds the site.
	if err != nil {
		return err
	}
	readme, err := os.ReadFile(filepath.Join(source, "README.md"))
	if err != nil {
		return err
	}
	return errors.Join(
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS(filepath.Join(source, "docs"))),
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644),
		os.WriteFile(filepath.Join(folder, noticesFile), licences, 0o644),
		os.WriteFile(filepath.Join(folder, program), built, 0o755),
	)
}

var packers = map[string]func(io.Writer, fs.FS) error{
	".tar.gz": func(out io.Writer, folder fs.FS) error {
		compressor := gzip.NewWriter(out)
		writer := tar.NewWriter(compressor)
		return errors.Join(writer.AddFS(folder), writer.Close(), compressor.Close())
	},
	".zip": func(out io.Writer, folder fs.FS) error {
		writer := zip.NewWriter(out)
		return errors.Join(writer.AddFS(folder), writer.Close())
	},
}
