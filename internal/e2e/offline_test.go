//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/risers/risers/internal/build/site"
	"github.com/risers/risers/internal/testkit"
)

const (
	keptOffline = "navigator.serviceWorker.controller && caches.match('index.html')"
	runningWasm = "$('script[data-wasm]').dataset.wasm"
)

// visitAndKeep makes a first visit, in a tab whose pages cannot write to a cache.
func visitAndKeep(t *testing.T, host *staticHost) tab {
	p := newTab(t, testkit.Read(t, "testdata/offline.js"))
	p.visit(host.url)
	p.until(keptOffline)
	return p
}

func TestOfflineAndUpdating(t *testing.T) {
	parallel(t)
	host := newStaticHost(t)
	p := visitAndKeep(t, host)
	p.eval("keepForAnotherSite()")
	host.goOffline()
	p.visit(host.url + "#h=1,3,2,0")
	p.raise()
	p.shows("#answer", "4")

	update := host.publish("second")
	host.goOnline()
	p.reload()
	p.expect("keptWasm()", update)
	p.reload() // A slow update is for the next visit.
	p.shows("#heights", "1 4 2 0")
	p.expect("keptFiles().then((files) => files.filter((file) => file.endsWith('.wasm')))", update)
	host.goOffline()
	p.visit(host.url + "index.html#h=5")
	p.expect(runningWasm, update)
	p.expect("caches.match('theirs').then((response) => response.text())", "kept")
}

func TestABrowserWithAReleasesWorkerGetsTheUpdate(t *testing.T) {
	parallel(t)
	host := newStaticHost(t)
	p := visitAndKeep(t, host)
	host.setWorker(testkit.Read(t, "testdata/worker-c1e6768.js"))
	p.eval("changeWorker()")
	update := host.publish("second")
	p.reload()
	p.expect("keptWasm()", update)
	host.goOffline()
	p.reload()
	p.expect(runningWasm, update)
}

func TestTheKeptPageDoesNotUndoASlowUpdate(t *testing.T) {
	parallel(t)
	host := newStaticHost(t)
	p := visitAndKeep(t, host)
	kept, update := p.eval(runningWasm), host.publish("second")
	func() {
		host.wasmGate.Lock()
		defer host.wasmGate.Unlock()
		for range 2 {
			p.reload()
			p.expect(runningWasm, kept)
		}
	}()
	p.expect("keptWasm()", update)
	p.until("updatesAreOver()")
	p.until(fmt.Sprintf("caches.match(%q)", kept)) // The kept page might still have been loading.
	host.goOffline()
	p.reload()
	p.expect(runningWasm, update)
	if got := host.wasmRequests.Load(); got != 2 {
		t.Errorf("two builds took %d downloads of the wasm", got)
	}
}

func TestAnUpdateCutOffAtAnyStageLeavesAWholeBuild(t *testing.T) {
	parallel(t)
	host := newStaticHost(t)
	// Each write to the cache first makes a request here, so a cut in the network also stops the worker between writes.
	host.setWorker(testkit.Read(t, "testdata/mortal-worker.js") + host.worker())
	p := visitAndKeep(t, host)
	var stagesBeforePage, stagesAfterPage int
	for allowed, wasCut := int64(0), true; wasCut; allowed++ {
		kept, update := p.eval("keptWasm()"), host.publish(fmt.Sprint("cut", allowed))
		host.requestsLeft.Store(allowed)
		p.eval("fetch('index.html')")
		p.until("updatesAreOver()")
		wasCut = host.requestsLeft.Load() < 0
		if missing := p.eval("missingFiles()"); missing != "" {
			t.Fatalf("after %d requests, the kept page lacks %s", allowed, missing)
		}
		switch now := p.eval("keptWasm()"); {
		case now == kept && wasCut:
			stagesBeforePage++
		case now == update:
			stagesAfterPage++
		default:
			t.Fatalf("after %d requests, the kept build is %s", allowed, now)
		}
	}
	// Before the page is stored come its download, and a download and a write for each of three files.
	if stagesBeforePage < 7 || stagesAfterPage < 2 {
		t.Errorf("%d cuts came before the page was stored, and %d after", stagesBeforePage, stagesAfterPage)
	}
	host.goOffline()
	p.visit(host.url + "#h=1,3,2,0")
	p.shows("#answer", "3")
}

func TestACopyThatWasLostOrNeverFinishedIsMadeAgain(t *testing.T) {
	parallel(t)
	host := newStaticHost(t)
	p := visitAndKeep(t, host)
	for _, lost := range []string{"index.html", "."} {
		p.eval(fmt.Sprintf("loseFiles(/%s/)", lost))
		p.reload()
		p.until(keptOffline)
		p.expect("missingFiles()", "")
	}
}

func TestAfterOneVisitThePageOpensWhateverTheHostDoes(t *testing.T) {
	parallel(t)
	host := newStaticHost(t)
	p := visitAndKeep(t, host)
	whole, kept := host.files.Load(), p.eval(runningWasm)
	spoiltUpdate := func(change func(wasm []byte) []byte) {
		host.publish("second")
		host.spoilWasm(change)
	}
	for _, fail := range []func(){
		func() { host.hanging.Store(true) },
		func() { host.files.Store(&site.Site{}) },
		func() { host.files.Store(&site.Site{"index.html": []byte("Sign in to this network")}) },
		func() { spoiltUpdate(func([]byte) []byte { return nil }) },
		func() { spoiltUpdate(func(wasm []byte) []byte { return wasm[:len(wasm)/2] }) },
	} {
		fail()
		p.visit(host.url + "#h=1,3,2,0")
		p.shows("#answer", "3")
		p.expect(runningWasm, kept)
		host.hanging.Store(false)
		host.files.Store(whole)
	}
}
