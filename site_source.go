//go:build !bundled && !js

package main

import (
	"embed"
	"io/fs"
	"os"

	"github.com/risers/risers/internal/build/pack"
)

//go:embed go.mod go.sum main_js.go app internal solver web
var source embed.FS

// siteFiles builds the site on first use, since go install cannot.
func siteFiles() (fs.FS, error) { return pack.Cached(source, os.Stderr) }
