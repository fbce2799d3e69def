//go:build e2e

package e2e

import (
	"bytes"
	"maps"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"regexp"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/risers/risers/internal/build/site"
)

// staticHost serves an export under a sub-path as a careless host would: no
// caching headers, no compression, and no type for the wasm.
type staticHost struct {
	url          string
	files        atomic.Pointer[site.Site]
	requestsLeft atomic.Int64 // the network goes after this many requests
	hanging      atomic.Bool
	wasmRequests atomic.Int32
	wasmGate     sync.Mutex // held to make the wasm wait
}

func newStaticHost(t *testing.T) *staticHost {
	folder := t.TempDir()
	risers(t, "", "export", folder)
	files, err := site.Load(os.DirFS(folder))
	if err != nil {
		t.Fatal(err)
	}
	host := &staticHost{}
	host.files.Store(&files)
	host.goOnline()
	server := httptest.NewServer(http.StripPrefix("/club/risers/", host))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	host.url = server.URL + "/club/risers/"
	return host
}

func (h *staticHost) goOnline()  { h.requestsLeft.Store(math.MaxInt64) }
func (h *staticHost) goOffline() { h.requestsLeft.Store(0) }

func (h *staticHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.requestsLeft.Add(-1) < 0 {
		panic(http.ErrAbortHandler)
	}
	if h.hanging.Load() {
		<-r.Context().Done()
		return
	}
	name := r.URL.Path
	if name == "" {
		name = "index.html"
	}
	if path.Ext(name) == ".wasm" {
		h.wasmGate.Lock()
		h.wasmRequests.Add(1)
		h.wasmGate.Unlock()
	}
	content := (*h.files.Load())[name]
	if content == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css"}[path.Ext(name)])
	w.Write(content)
}

var (
	versionInName = regexp.MustCompile(`^(risers|style|start)\.\w+\.(wasm|css|js)$`)
	wasmName      = regexp.MustCompile(`risers\.\w+\.wasm`)
)

// publish replaces the site with a build whose versioned files all have new names, and returns the name of its wasm.
func (h *staticHost) publish(version string) (wasm string) {
	old, updated := *h.files.Load(), site.Site{}
	page := old["index.html"]
	for name, content := range old {
		renamed := versionInName.ReplaceAllString(name, "${1}."+version+".${2}")
		updated[renamed], page = content, bytes.ReplaceAll(page, []byte(name), []byte(renamed))
	}
	updated["index.html"] = page
	h.files.Store(&updated)
	return string(wasmName.Find(page))
}

// spoilWasm changes the published wasm. If the change returns nil, the file is missing.
func (h *staticHost) spoilWasm(change func(wasm []byte) []byte) {
	files := maps.Clone(*h.files.Load())
	name := string(wasmName.Find(files["index.html"]))
	files[name] = change(files[name])
	h.files.Store(&files)
}

func (h *staticHost) worker() string { return string((*h.files.Load())["worker.js"]) }

func (h *staticHost) setWorker(script string) {
	files := maps.Clone(*h.files.Load())
	files["worker.js"] = []byte(script)
	h.files.Store(&files)
}
