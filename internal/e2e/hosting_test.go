//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/risers/risers/internal/build/site"
	"github.com/risers/risers/internal/testkit"
)

// staticHost serves an export under a sub-path as a careless host would: no
// caching headers, no compression, and no type for the wasm.
type staticHost struct {
	url              string
	files            atomic.Pointer[site.Site]
	offline, hanging atomic.Bool
	wasmRequests     atomic.Int32
	wasmGate         sync.Mutex // held to make the wasm wait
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
	server := httptest.NewServer(http.StripPrefix("/club/risers/", host))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	host.url = server.URL + "/club/risers/"
	return host
}

func (h *staticHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if h.offline.Load() {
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
	content, found := (*h.files.Load())[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css"}[path.Ext(name)])
	w.Write(content)
}

// replaceWasm publishes the site again with its wasm under another name, or without it.
func (h *staticHost) replaceWasm(name string, keep bool) {
	old, updated := *h.files.Load(), site.Site{}
	oldName := regexp.MustCompile(`risers\.\w+\.wasm`).Find(old["index.html"])
	for file, content := range old {
		if file != string(oldName) {
			updated[file] = content
		} else if keep {
			updated[name] = content
		}
	}
	updated["index.html"] = bytes.ReplaceAll(old["index.html"], oldName, []byte(name))
	h.files.Store(&updated)
}

const keptOffline = "document.documentElement.dataset.kept === ''"

func TestAnExportWorksAnywhereAndAsksNoOtherHost(t *testing.T) {
	parallel(t)
	host, p := newStaticHost(t), newTab(t)
	for _, page := range []string{"", "index.html"} {
		p.visit(host.url + page + "#h=1,3,2,0")
		p.raise()
		p.click("#share")
		p.shows("#share-link", host.url+page+"#v=1&h=1,4,2,0&end=1")
		p.until(keptOffline)
		p.until("performance.getEntriesByType('resource').every((entry) => entry.name.startsWith('" + host.url + "'))")
		p.expect("violations", "")
	}
	if got := host.wasmRequests.Load(); got != 1 {
		t.Errorf("two visits fetched the wasm %d times", got)
	}
}

func TestOfflineAndUpdating(t *testing.T) {
	parallel(t)
	host, p := newStaticHost(t), newTab(t)
	p.visit(host.url)
	p.eval("caches.open('another site').then((cache) => cache.put('theirs', new Response('kept')))")
	p.until("navigator.serviceWorker.controller")
	host.offline.Store(true)
	p.visit(host.url + "#h=1,3,2,0")
	p.raise()
	p.shows("#answer", "4")

	host.replaceWasm("risers.0123456789.wasm", true)
	host.offline.Store(false)
	p.reload()
	p.until("caches.match('index.html').then((page) => page.text()).then((page) => page.includes('0123456789'))")
	p.reload() // a slow update is for the next visit
	p.shows("#heights", "1 4 2 0")
	p.until(keptOffline)
	host.offline.Store(true)
	p.visit(host.url + "index.html#h=5")
	p.expect("$('script[data-wasm]').dataset.wasm", "risers.0123456789.wasm")
	p.expect("caches.open('risers "+host.url+"').then((cache) => cache.keys()).then((kept) => kept.filter((r) => r.url.endsWith('.wasm')).length)", "1")
	p.expect("caches.match('theirs').then((response) => response.text())", "kept")
}

func TestAfterOneVisitThePageOpensWhateverTheHostDoes(t *testing.T) {
	parallel(t)
	const update = "risers.0123456789.wasm"
	host, p := newStaticHost(t), newTab(t)
	p.visit(host.url)
	p.until("navigator.serviceWorker.controller")
	whole, kept := host.files.Load(), p.eval("$('script[data-wasm]').dataset.wasm")
	for _, fail := range []func(){
		func() { host.hanging.Store(true) },
		func() { host.files.Store(&site.Site{}) },
		func() { host.files.Store(&site.Site{"index.html": []byte("Sign in to this network")}) },
		func() { host.replaceWasm(update, false) },
		func() {
			host.replaceWasm(update, true)
			cut := maps.Clone(*host.files.Load())
			cut[update] = cut[update][:len(cut[update])/2]
			host.files.Store(&cut)
		},
	} {
		fail()
		p.visit(host.url + "#h=1,3,2,0")
		p.shows("#answer", "3")
		p.expect("$('script[data-wasm]').dataset.wasm", kept)
		host.hanging.Store(false)
		host.files.Store(whole)
	}
}

func TestAPageThatCannotRunNeverShowsTheExamplesAnswerForALink(t *testing.T) {
	parallel(t)
	host := newStaticHost(t)
	whole := *host.files.Load()
	for _, c := range []struct{ missing, script, says string }{
		{`^(start|style|wasm_exec)`, "", "could not load"},
		{`^start`, "", "could not load"},
		{`^(style|risers)`, "", "could not load"},
		{`^$`, "delete window.TransformStream", "This browser is too old"},
		{`^$`, "delete window.WebAssembly", "WebAssembly, which is switched off"},
		{`^$`, "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory') }", "too little memory"},
	} {
		files := maps.Clone(whole)
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return regexp.MustCompile(c.missing).MatchString(name) })
		host.files.Store(&files)
		p := newTab(t, c.script)
		p.navigate(host.url + "#h=1,3,2,0")
		p.until(fmt.Sprintf("document.readyState === 'complete' && document.body.innerText.includes(%q)", c.says))
		p.until(`!/\b10\b/.test(document.body.innerText)`)
	}
}

func TestAStalledDownloadIsReported(t *testing.T) {
	parallel(t)
	host := newStaticHost(t)
	p := newTab(t, "{ const later = setTimeout; window.setTimeout = (run, wait, ...rest) => later(run, wait === 20000 ? 0 : wait, ...rest) }")
	host.wasmGate.Lock()
	defer host.wasmGate.Unlock()
	p.navigate(host.url)
	p.until("$('#loader [lang=en] .failed').checkVisibility()")
}

func TestThePageComesAliveWithoutAJump(t *testing.T) {
	parallel(t)
	const places = "['#answer', '#terms', '#chart', '#undo', '#delta', '#heights', '#notice', '#panel', '#share'].map(boxOf)"
	host := newStaticHost(t)
	for language, width := range map[string]int64{"en-US": 1280, "zh-CN": 360} {
		p := newTab(t)
		p.speak(language)
		p.do(chromedp.EmulateViewport(width, 700))
		var before string
		func() {
			host.wasmGate.Lock()
			defer host.wasmGate.Unlock()
			p.navigate(host.url)
			p.until("document.readyState !== 'loading' && $('#answer').checkVisibility({visibilityProperty: true}) && $('#loader progress').checkVisibility()")
			p.shows("#answer", "10")
			before = p.eval(places)
			p.eval("window.badge = box('#chart .badge-text')")
		}()
		p.until("document.documentElement.dataset.ready === '' && !$('#loader').checkVisibility()")
		p.expect(places, before)
		p.until("['x', 'y', 'width', 'height'].every((side) => Math.abs(box('#chart .badge-text')[side] - badge[side]) < 1)") // The live chart rounds its places.
	}
}

func TestAShortLinksBarsComeBeforeTheWasm(t *testing.T) {
	parallel(t)
	host, p := newStaticHost(t), newTab(t)
	var before string
	func() {
		host.wasmGate.Lock()
		defer host.wasmGate.Unlock()
		for _, c := range []struct{ fragment, bars, question string }{
			{"#v=1&h=1,3,2", "", "photos"},
			{"#h=1,3,", "", "photos"},
			{"#v=1&story=blocks&view=2-3&h=1,4,2,0&end=1", "80%,40%", "bricks"},
			{"#h=10,33,20,0", "28.5714%,94.2857%,57.1429%,0%", "photos"},
		} {
			p.navigate("about:blank")
			p.expect("location.href", "about:blank")
			p.navigate(host.url + c.fragment)
			p.until("$('#question').checkVisibility({visibilityProperty: true})")
			p.mentions("#question", c.question)
			p.expect("[...$('#preview')?.children ?? []].map((bar) => bar.style.height)", c.bars)
			p.until("!/\\d/.test($('.stage').innerText)")
		}
		before = p.eval("boxOf('#chart')")
	}()
	p.shows("#answer", "33")
	p.expect("[boxOf('#chart'), topOfScale(), $('#preview')]", before+",35,")
}

func TestALinkThatCannotLoadShowsNoAnswer(t *testing.T) {
	parallel(t)
	host, p := newStaticHost(t), newTab(t)
	whole := host.files.Load()
	host.replaceWasm("risers.0123456789.wasm", false)
	p.navigate(host.url + "#h=1,3,2,0")
	p.until("$('#loader [lang=en] .failed').checkVisibility()")
	p.until(`!/\b10\b/.test(document.body.innerText)`)
	host.files.Store(whole)
	p.click("#loader [lang=en] button")
	p.shows("#heights", "1 3 2 0")
}

func TestACrashIsReported(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,3,2,0")
	p.eval("$('#chart').setAttribute = () => { throw new Error('broken on purpose') }")
	p.click("#chart")
	p.until("$('#loader [lang=en] .crashed').checkVisibility()")
	p.click("#loader [lang=en] button")
	p.until("document.documentElement.dataset.state === 'ready'")
	p.shows("#heights", "1 3 2 0")
}

func TestWithoutJavaScriptThePageExplains(t *testing.T) {
	parallel(t)
	p := newTab(t)
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.do(chromedp.Navigate(served))
	page, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("document.body.innerText"))
	p.check(err)
	for _, part := range []string{"How few bricks", "Add up the rises", "JavaScript is off"} {
		if !strings.Contains(page, part) {
			t.Errorf("the page lacks %q", part)
		}
	}
	if strings.Contains(page, "could not load") {
		t.Error("the page says that loading failed")
	}
}

func TestAProgramFromGoInstallBuildsItsOwnPage(t *testing.T) {
	parallel(t)
	home := t.TempDir()
	install := exec.Command("go", "install", "../..")
	install.Env = append(os.Environ(), "GOBIN="+home)
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	buildCache, _ := exec.Command("go", "env", "GOCACHE").Output()
	for _, compiles := range []bool{true, false} {
		var said bytes.Buffer
		command := exec.Command(filepath.Join(home, "risers"))
		command.Dir, command.Stderr = home, &said
		command.Env = append(os.Environ(), "XDG_CACHE_HOME="+filepath.Join(home, "cache"), "GOCACHE="+strings.TrimSpace(string(buildCache)))
		url, stop, err := serve(command)
		if err != nil {
			t.Fatal(err, stop(), said.String())
		}
		p := newTab(t)
		p.visit(url + "#h=1,3,2,0")
		p.shows("#answer", "3")
		if p.eval("fetch('wasm_exec.js').then((response) => response.text())") != testkit.Read(t, "../../wasm_exec.js") {
			t.Error("the served wasm_exec.js is not the module's")
		}
		p.check(stop())
		if strings.Contains(said.String(), "Compiling") != compiles && runtime.GOOS == "linux" { // elsewhere the cache is the user's real one
			t.Errorf("compiling is %v, but it said %q", compiles, said.String())
		}
	}
}
