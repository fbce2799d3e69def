package site

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// mediaTypes is used instead of the system's table, which may be wrong or missing.
var mediaTypes = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".wasm":        "application/wasm",
	".txt":         "text/plain; charset=utf-8",
	".svg":         "image/svg+xml",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
}

var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

// Handler serves the site's files and nothing else.
func (s Site) Handler() http.Handler {
	tags := map[string]string{}
	for name, content := range s {
		tags[name] = Fingerprint(content)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, header := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexName), w.Header()
		if _, found := s[name]; !found {
			http.NotFound(w, r)
			return
		}
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
			return
		}
		header.Set("Content-Type", cmp.Or(mediaTypes[path.Ext(name)], "application/octet-stream"))
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Content-Security-Policy", policyFor(r.Host))
		header.Set("Access-Control-Allow-Origin", "*") // a sandboxed iframe has no origin of its own
		header.Set("Vary", "Accept-Encoding")
		header.Set("Cache-Control", "no-cache")
		if strings.Contains(name, tags[name]) {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		for _, encoding := range encodings {
			if packed, found := s[name+encoding.suffix]; found && accepts(r, encoding.name) {
				name += encoding.suffix
				header.Set("Content-Encoding", encoding.name)
				header.Set("Content-Length", strconv.Itoa(len(packed))) // ServeContent leaves it out for encoded content
				break
			}
		}
		header.Set("ETag", `"`+tags[name]+`"`)
		http.ServeContent(impatientWriter{w}, r, "", time.Time{}, bytes.NewReader(s[name]))
	})
}

var plainHost = regexp.MustCompile(`^[\w.:-]+$`)

// policyFor returns Policy with the host named beside each 'self', since 'self' matches nothing in a sandboxed frame
// in WebKit.
func policyFor(host string) string {
	if !plainHost.MatchString(host) {
		return Policy
	}
	return strings.ReplaceAll(Policy, "'self'", "'self' http://"+host+" https://"+host)
}

// stallLimit is how long a client may accept no data before it is dropped. A client that is slow but still reading is
// never dropped.
var stallLimit = 30 * time.Second

// impatientWriter renews the write deadline before each chunk, to enforce stallLimit.
type impatientWriter struct{ http.ResponseWriter }

func (w impatientWriter) Write(chunk []byte) (int, error) {
	http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(stallLimit))
	return w.ResponseWriter.Write(chunk)
}

func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(r.Header.Get("Accept-Encoding")), ",") {
		if name, weight, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q="); name == encoding {
			number, err := strconv.ParseFloat(weight, 64)
			return err != nil || number > 0
		}
	}
	return false
}
