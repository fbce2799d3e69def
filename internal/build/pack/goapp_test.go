package pack

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// go build ignores an overlay whose paths are spelt otherwise than its own, as they are behind a symbolic link.
func TestTheWasmHasNoServerEvenBehindASymbolicLink(t *testing.T) {
	module, _ := filepath.Abs("../../..")
	source := filepath.Join(t.TempDir(), "linked")
	if err := os.Symlink(module, source); err != nil {
		t.Skip(err)
	}
	overlay, err := withoutGoAppServer(source, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	packages, err := runGo(source, []string{"GOOS=js", "GOARCH=wasm"}, "list", "-deps", "-overlay="+overlay)
	if err != nil || !strings.Contains(packages, goApp) || strings.Contains(packages, "net/http") {
		t.Errorf("%v; the wasm has %s", err, strings.Fields(packages))
	}
}
