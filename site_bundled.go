//go:build bundled && !js

package main

import (
	"embed"
	"io/fs"
)

//go:embed dist/site
var bundle embed.FS

// siteFiles is the site that build.sh built into this program.
func siteFiles() (fs.FS, error) { return fs.Sub(bundle, "dist/site") }
