package pack

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// Target is a system that the program is compiled for.
type Target struct{ OS, Architecture string }

var (
	browser = Target{"js", "wasm"}
	// ThisMachine is built with Go's defaults, so that it shares its compiled packages with go run and go test.
	ThisMachine Target
)

func (t Target) settings() []string {
	if t == ThisMachine {
		return nil
	}
	return []string{"GOOS=" + t.OS, "GOARCH=" + t.Architecture, "CGO_ENABLED=0"}
}

// Build compiles the module's program, and returns the binary. The flags are passed to go build.
func Build(source string, target Target, flags ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "risers-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, "program")
	arguments := append([]string{"build", "-trimpath=" + strconv.FormatBool(target != ThisMachine), "-buildvcs=false", "-ldflags=-s -w", "-o", program}, flags...)
	if _, err := runGo(source, target.settings(), arguments...); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// coldPackages are compiled without inlining, which makes the compressed wasm about a tenth smaller. Inlining them makes
// no measurable difference to a drag, whereas inlining the runtime does.
var coldPackages = []string{
	"crypto/...", "encoding/json", "encoding/csv", "math/big", "reflect", "regexp/...", "time", "archive/zip", "fmt", "mime",
	"net/url", "log", "html", "os", "io/fs", "context", "sync", "internal/sync", "unique",
	"github.com/maxence-charriere/...", "rsc.io/qr/...", "golang.org/x/text/...",
	"./app", "./internal/ui/...", "./internal/format/link", "./internal/draw/figure", "./internal/problem/examples",
	"./internal/problem/judge", "./internal/problem/lesson", "./internal/problem/sisters", "./internal/problem/story",
}

func buildWasm(source string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "risers-overlay")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := withoutGoAppServer(source, scratch)
	if err != nil {
		return nil, err
	}
	flags := []string{"-overlay=" + overlay}
	for _, pattern := range coldPackages {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	wasm, err := Build(source, browser, flags...)
	if err != nil {
		return nil, err
	}
	return joinSegments(wasm)
}

// Shim returns the toolchain's wasm_exec.js, which must match the compiler.
func Shim(source string) ([]byte, error) {
	root, err := runGo(source, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}

func runGo(folder string, settings []string, arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Dir, command.Stderr = folder, os.Stderr
	// The command's own Environ sets PWD to the folder as it is spelt here, which an overlay's paths must match.
	command.Env = append(append(command.Environ(), "GOWORK=off"), settings...)
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
