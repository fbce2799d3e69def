package site

import (
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/risers/risers/internal/testkit"
)

var wasm = "risers." + Fingerprint([]byte("plain")) + ".wasm"

var sample = Site{
	"index.html": []byte(`<meta name="application-name" content="Risers">`),
	wasm:         []byte("plain"),
	wasm + ".br": []byte("brotli"),
	wasm + ".gz": []byte("gzip"),
}

func request(method, path string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	sample.Handler().ServeHTTP(w, r)
	return w
}

func TestEncodingsAndValidators(t *testing.T) {
	path := "/" + wasm
	tags := map[string]string{}
	for accepted, want := range map[string]string{"": "plain", "gzip, deflate, br": "brotli", "gzip": "gzip", "br; q=0, GZIP;q=0.5": "gzip"} {
		w := request("GET", path, "Accept-Encoding", accepted)
		header := w.Header()
		if w.Body.String() != want || header.Get("Content-Type") != "application/wasm" || !strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("accepting %q gives %q with %v", accepted, w.Body, header)
		}
		tags[header.Get("ETag")] = want
		if again := request("GET", path, "Accept-Encoding", accepted, "If-None-Match", header.Get("ETag")); again.Code != 304 {
			t.Errorf("accepting %q, a second request gives %d", accepted, again.Code)
		}
	}
	if len(tags) != 3 {
		t.Errorf("three encodings have the tags %v", tags)
	}
	if got := request("GET", "/").Header().Get("Cache-Control"); got != "no-cache" {
		t.Errorf("the page is cached as %q", got)
	}
}

func TestOnlyTheSiteIsServed(t *testing.T) {
	for line, want := range map[string]int{"GET /": 200, "HEAD /index.html": 200, "POST /": 405, "GET /robots.txt": 404, "GET /../go.mod": 404} {
		method, path, _ := strings.Cut(line, " ")
		if got := request(method, path).Code; got != want {
			t.Errorf("%s gives %d, want %d", line, got, want)
		}
	}
}

func TestExportReplacesOnlyItself(t *testing.T) {
	theirs := testkit.Write(t, "index.html", "my homepage")
	if err := sample.Export(filepath.Dir(theirs)); err == nil || testkit.Read(t, theirs) != "my homepage" {
		t.Errorf("exporting over another page: %v", err)
	}
	folder := filepath.Join(t.TempDir(), "new")
	for range 2 {
		if err := sample.Export(folder); err != nil || testkit.Read(t, filepath.Join(folder, wasm)) != "plain" {
			t.Errorf("exporting: %v", err)
		}
	}
}

func TestABusyPortIsExplained(t *testing.T) {
	first, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	if _, err := Listen(first.Addr().String()); err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("listening twice: %v", err)
	}
}
