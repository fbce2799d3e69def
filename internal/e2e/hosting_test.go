//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/risers/risers/internal/testkit"
)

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
	host.spoilWasm(func([]byte) []byte { return nil })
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
	goRoot, _ := exec.Command("go", "env", "GOROOT").Output()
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
		if p.eval("fetch('wasm_exec.js').then((response) => response.text())") != testkit.Read(t, strings.TrimSpace(string(goRoot))+"/lib/wasm/wasm_exec.js") {
			t.Error("the served wasm_exec.js is not the toolchain's")
		}
		p.check(stop())
		if strings.Contains(said.String(), "Compiling") != compiles && runtime.GOOS == "linux" { // elsewhere the cache is the user's real one
			t.Errorf("compiling is %v, but it said %q", compiles, said.String())
		}
	}
}
