package pack

import (
	"errors"
	"path"
	"testing"
)

// fullToQuick is the wasm's size with full compression, as a share of its size with quick compression. Full compression
// takes 40 s, so the test estimates it, and only Release checks the real size. Two builds with different inlining gave
// 0.8334 and 0.8346.
const fullToQuick = 0.835

func TestAFirstVisitStaysWithinItsBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("this compiles the wasm")
	}
	site, err := assemble("../../..")
	if err != nil {
		t.Fatal(err)
	}
	wasm := files{}
	for name, content := range site {
		if path.Ext(name) == ".wasm" {
			wasm[name] = content
			delete(site, name)
		}
	}
	if err := errors.Join(site.compress(Full), wasm.compress(Quick)); err != nil || len(wasm) == 0 {
		t.Fatalf("compressing %d wasm files: %v", len(wasm), err)
	}
	estimate := site.firstVisit() + int(fullToQuick*float64(wasm.firstVisit()))
	t.Logf("a first visit is about %d bytes", estimate)
	if err := checkBudget(estimate); err != nil {
		t.Error(err)
	}
}
