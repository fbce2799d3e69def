//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/risers/risers/internal/testkit"
)

// patience only bounds how long a failure takes to report.
const patience = 60 * time.Second

// tab is a browser tab with storage of its own.
type tab struct {
	testing.TB
	ctx     context.Context
	skipped *time.Duration // how far the clock of its clicks is ahead
}

// newTab opens a blank laptop-sized tab that runs some scripts before every page.
func newTab(t testing.TB, scripts ...string) tab {
	ctx, cancel := chromedp.NewContext(browserOf(t), chromedp.WithNewBrowserContext())
	t.Cleanup(cancel)
	p := tab{t, ctx, new(time.Duration)}
	p.do(chromedp.EmulateViewport(1280, 800))
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.speak("en-US")
	for _, script := range append(scripts, testkit.Read(t, "testdata/helpers.js")) {
		call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return p
}

// open shows the served page, at a fragment, in a new tab.
func open(t testing.TB, fragment string, scripts ...string) tab {
	p := newTab(t, scripts...)
	p.visit(served + fragment)
	return p
}

func openOnPhone(t testing.TB, fragment string) tab {
	p := newTab(t)
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.visit(served + fragment)
	return p
}

func (p tab) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.check(chromedp.Do(p.ctx, actions...))
}

// call sends a protocol command, whose types only the protocol constrains.
func call[Params, Result any](p tab, command cdp.Command[Params, Result], params Params) Result {
	p.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.check(err)
	return result
}

func (p tab) speak(language string) {
	call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: language})
}

// setFontSize sets the browser's default font size, in pixels.
func (p tab) setFontSize(size int64) {
	call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: size}})
}

func (p tab) emulate(feature, value string) {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// navigate enters an address as the address bar would, and waits for nothing.
func (p tab) navigate(url string) { call(p, page.Navigate, page.NavigateParams{URL: url}) }

func (p tab) visit(url string) {
	p.Helper()
	p.navigate("about:blank")
	p.expect("location.href", "about:blank")
	p.navigate(url)
	p.until("document.documentElement.dataset.ready === ''")
}

func (p tab) reload() {
	p.Helper()
	p.eval("window.beforeReload = true")
	call(p, page.Reload, page.ReloadParams{})
	p.until("!window.beforeReload && document.documentElement.dataset.ready === ''")
}

func (p tab) tryEval(expression string) (string, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience) // a promise may never settle
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
}

// eval returns an expression's value as text, once any promise has settled.
func (p tab) eval(expression string) string {
	p.Helper()
	value, err := p.tryEval(expression)
	p.check(err)
	return value
}

func (p tab) number(expression string) float64 {
	p.Helper()
	value, err := strconv.ParseFloat(p.eval(expression), 64)
	p.check(err)
	return value
}

// poll waits until look is satisfied, and otherwise fails with what it last saw.
func (p tab) poll(look func() (seen string, satisfied bool)) {
	p.Helper()
	deadline := time.After(patience)
	for again := time.Tick(10 * time.Millisecond); ; {
		seen, satisfied := look()
		if satisfied {
			return
		}
		select {
		case <-again:
		case <-deadline:
			p.Fatal(seen)
		}
	}
}

func (p tab) await(expression, wish string, satisfies func(string) bool) {
	p.Helper()
	p.poll(func() (string, bool) {
		value, err := p.tryEval(expression)
		return fmt.Sprintf("%s is %.300q (%v), want %.300s", expression, value, err, wish), err == nil && satisfies(value)
	})
}

func (p tab) expect(expression, want string) {
	p.Helper()
	p.await(expression, strconv.Quote(want), func(value string) bool { return value == want || testkit.Unchecked(value) == want })
}

func (p tab) until(condition string) {
	p.Helper()
	p.expect("!!(await ("+condition+"))", "true")
}

// shows waits for an element's text, or a field's value.
func (p tab) shows(selector, want string) {
	p.Helper()
	p.expect(fmt.Sprintf("shown(%q)", selector), want)
}

func (p tab) mentions(selector, part string) {
	p.Helper()
	p.await(fmt.Sprintf("shown(%q)", selector), "it to have "+part, func(value string) bool { return strings.Contains(value, part) })
}

func (p tab) focused(selector string) {
	p.Helper()
	p.until(fmt.Sprintf("document.activeElement.matches(%q)", selector))
}

func (p tab) errorMentions(part string) {
	p.Helper()
	p.mentions(`#notice[data-kind="error"]`, part)
}

func (p tab) allowClipboard() {
	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission:       &cdpbrowser.PermissionDescriptor{Name: "clipboard-read"},
		Setting:          cdpbrowser.PermissionSettingGranted,
		BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	p.check(err)
}

func (p tab) clipboardHolds(want string) {
	p.Helper()
	p.allowClipboard()
	p.expect("realClipboard.readText()", want)
}

// download clicks through some selectors, and returns the file that arrives under a name, or a pattern.
func (p tab) download(name string, clicks ...string) string {
	p.Helper()
	folder := p.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder,
		BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	p.check(err)
	p.click(clicks...)
	var content []byte
	p.poll(func() (string, bool) {
		if found, _ := filepath.Glob(filepath.Join(folder, name)); len(found) > 0 {
			content, _ = os.ReadFile(found[0])
		}
		return name + " was not downloaded", len(content) > 0
	})
	return string(content)
}
