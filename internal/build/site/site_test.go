package site

import (
	"bytes"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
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

// edition is a site whose worker differs with its number.
func edition(number string) Site {
	s := maps.Clone(sample)
	s["worker.js"], s["worker.js.gz"] = []byte("worker\n"+number), []byte("packed "+number)
	s["index.html"] = []byte(string(s["index.html"]) + Fingerprint(s["worker.js"]))
	return s
}

func wantFolder(t *testing.T, folder string, want Site) {
	t.Helper()
	if got, err := Load(os.DirFS(folder)); err != nil || !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("the folder holds %q, %v; want %q", got, err, want)
	}
}

func TestExportReplacesAnEarlierExport(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	for _, number := range []string{"1", "1", "2"} {
		if err := edition(number).Export(folder); err != nil {
			t.Fatal(err)
		}
		wantFolder(t, folder, edition(number))
		os.WriteFile(filepath.Join(folder, "worker.js"), []byte("worker\r\n"+number), 0o644) // as git may check it out
	}
}

func TestExportOverwritesNothingElse(t *testing.T) {
	for _, name := range []string{"index.html", "worker.js", "worker.js.gz"} {
		theirs := Site{name: []byte("mine")}
		afterAnExport := edition("1")
		afterAnExport[uncompressed(name)] = theirs[name]
		for _, before := range []Site{theirs, afterAnExport} {
			folder := t.TempDir()
			for name, content := range before {
				os.WriteFile(filepath.Join(folder, name), content, 0o644)
			}
			if err := edition("2").Export(folder); err == nil || !strings.Contains(err.Error(), uncompressed(name)) {
				t.Errorf("exporting over their %s: %v", name, err)
			}
			wantFolder(t, folder, before)
		}
	}
}

func TestAFailedExportLeavesTheEarlierOneWhole(t *testing.T) {
	folder, unwritable := t.TempDir(), edition("2")
	unwritable["zz/nowhere"] = nil
	if first, second := edition("1").Export(folder), unwritable.Export(folder); first != nil || second == nil {
		t.Errorf("the exports gave %v and %v", first, second)
	}
	wantFolder(t, folder, edition("1"))
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	defer func(limit time.Duration) { stallLimit = limit }(stallLimit)
	stallLimit = time.Millisecond
	handler, dropped := Site{"large": make([]byte, 64<<20)}.Handler(), make(chan bool)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler.ServeHTTP(w, r)
		close(dropped)
	}))
	defer server.Close()
	client, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	io.WriteString(client, "GET /large HTTP/1.1\r\nHost: risers\r\n\r\n")
	<-dropped
	if received, _ := io.Copy(io.Discard, client); received >= 64<<20 {
		t.Errorf("it got all %d bytes", received)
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
