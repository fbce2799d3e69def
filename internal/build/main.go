// Build compiles the site and the program into dist. build.sh runs it in the module's root, and it is written in Go
// so that no other tool is needed.
package main

import (
	"flag"
	"log"
	"os"
	"runtime"

	"github.com/risers/risers/internal/build/pack"
)

func main() {
	quick := flag.Bool("quick", false, "compress less")
	archives := flag.Bool("package", false, "also write the release archives")
	flag.Parse()
	log.SetFlags(0)

	effort := pack.Quick
	if !*quick {
		effort = pack.Full
		log.Print("Building with full compression, which takes a while.")
	}
	if err := build(effort, *archives); err != nil {
		log.Fatal(err)
	}
	if !*quick { // The tests build quickly, and must not change a tracked file.
		if err := refreshShim(); err != nil {
			log.Fatal(err)
		}
	}
}

// refreshShim updates the module's copy of wasm_exec.js. The site always takes the toolchain's.
func refreshShim() error {
	shim, err := pack.Shim(".")
	if err != nil {
		return err
	}
	return os.WriteFile("wasm_exec.js", shim, 0o644)
}

func build(effort pack.Effort, archives bool) error {
	if err := pack.Site(".", "dist/site", effort); err != nil {
		return err
	}
	target := pack.ThisMachine
	if effort == pack.Full { // This program may be copied to another computer, so it is linked statically.
		target = pack.Target{OS: runtime.GOOS, Architecture: runtime.GOARCH}
	}
	program, err := pack.Build(".", target, "-tags=bundled")
	if err != nil {
		return err
	}
	path := "dist/risers"
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	// A running program cannot be written over, but it can be removed.
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	if err := os.WriteFile(path, program, 0o755); err != nil || !archives {
		return err
	}
	return pack.Release(".")
}
