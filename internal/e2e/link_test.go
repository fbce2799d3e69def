//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/testkit"
)

func TestTheAddressFollowsAndShareCopies(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1%2C3%2C2%2C0")
	entries := p.eval("history.length")
	p.raise()
	p.expect("location.hash", "#v=1&h=1,4,2,0&end=1")
	p.expect("history.length", entries)

	p.click("#share")
	want := strings.TrimSpace(risers(t, "1 4 2 0", "link", "--base", served))
	p.shows("#share-link", want)
	p.mentions("#share-status", "Link copied")
	p.clipboardHolds(want)
	p.until("$('#qr svg path')")
	open(t, strings.TrimPrefix(want, served)+").").shows("#heights", "1 4 2 0")
}

func TestReloadingAtOnceLosesNothing(t *testing.T) {
	parallel(t)
	// With timers stopped, the address is certain to be behind.
	p := open(t, "#h=1,3,2,0", "window.setTimeout = ((real) => (run, wait) => window.frozen ? 0 : real(run, wait))(setTimeout)")
	p.eval("window.frozen = true")
	p.raise()
	p.shows("#answer", "4")
	p.expect("location.hash", "#h=1,3,2,0")
	p.reload()
	p.shows("#heights", "1 4 2 0")
	p.expect("location.hash", "#v=1&h=1,4,2,0&end=1")
}

func TestAWriteDuringAReloadIsNotLost(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,3,2,0")
	// The address is written only after the reload has taken the old one.
	p.eval("window.setTimeout = (run) => (addEventListener('beforeunload', () => run()), 0)")
	p.raise()
	p.shows("#answer", "4")
	p.reload()
	p.shows("#heights", "1 4 2 0")
}

func TestNavigatingShowsWhatTheLinkSays(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,3,2,0")
	p.navigate(served + "#h=7,7")
	p.shows("#heights", "7 7")
	p.raise()
	p.until("location.hash.includes('h=8,7')")
	p.navigate(served + "#h=7,7")
	p.shows("#heights", "7 7")
	p.raise()
	p.navigate(served + "#h=7,7")
	p.shows("#heights", "7 7")
	p.navigate(served + "#h=9")
	p.shows("#heights", "9")
	p.eval("history.back()")
	p.shows("#heights", "7 7")
	p.eval("history.forward()")
	p.shows("#heights", "9")
	p.navigate(served + "#50%")
	p.errorMentions("damaged")
	p.raise()
	p.shows("#heights", "10")
}

func TestBadLinksSaySo(t *testing.T) {
	parallel(t)
	p := newTab(t)
	for fragment, cause := range map[string]string{"#50%": "damaged", "#v=1&h=1,3,2": "damaged", "#v=3&h=1&end=1": "newer format", "#h=1,-3": "below 0"} {
		p.visit(served + fragment)
		p.errorMentions(cause)
		p.mentions("#rule", "did not open")
	}
	broken := p.eval("location.hash")
	p.click("#tab-plan")
	p.pick(2, 8)
	p.reload()
	p.mentions("#rule", "did not open")
	p.expect("location.hash", broken)
}

func TestLongLinks(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1")
	heights := testkit.Random(200_000, 1e9)
	p.openHeights(heights)
	p.mentions("#notice", "200,000")
	answer := p.eval("shown('#answer')")
	p.click("#share")
	p.mentions("#share-popup", "chat programs may cut it")
	want := strings.TrimSpace(risers(t, input.AsJudge(heights), "link", "--base", served))
	p.shows("#share-link", want)
	p.expect("location.href", want)
	p.reload()
	p.shows("#answer", answer)

	heights = testkit.Random(300_000, 1e9)
	p.openHeights(heights)
	p.expect("location.hash", "#v=1&omitted=1&end=1")
	answer = p.eval("shown('#answer')")
	if p.download("risers-n300000-*.in", "#share", "#share-download") != input.AsJudge(heights) {
		t.Error("Share's file does not hold the heights")
	}
	p.reload()
	p.shows("#answer", answer)
	open(t, "#v=1&omitted=1&end=1").errorMentions("too many for a link")
}

func TestALockedDownBrowser(t *testing.T) {
	parallel(t)
	p := open(t, "#50%", testkit.Read(t, "testdata/locked-down.js"))
	p.errorMentions("damaged")
	p.fill("#heights", "1 3 2 0")
	p.expect("location.hash", "#v=1&story=blocks&h=1,3,2,0&end=1")
	p.click("#share")
	p.mentions("#share-status", "Link copied")
	p.clipboardHolds(served + "#v=1&story=blocks&h=1,3,2,0&end=1")
	p.press("Escape")
	p.click("#undo")
	p.shows("#answer", "10")
}

func TestAHeldKeyWritesTheAddressSeldom(t *testing.T) {
	parallel(t)
	p := open(t, "#h=0", `window.writes = []; history.replaceState = ((real) => (...args) => {
		real.apply(history, args); location.hash.includes("v=1") && writes.push(performance.now()) })(history.replaceState)`)
	p.focus("#chart")
	p.poll(func() (string, bool) {
		p.keyDown("ArrowUp", 0)
		return "the address is not written while a key is held", p.number("writes.length") >= 4
	})
	p.until("writes.every((at, i) => i === 0 || at - writes[i-1] >= 500)")
	p.press("ArrowUp")
	p.until("location.hash.includes('h=' + shown('#height') + '&')")
	p.click("#undo")
	p.shows("#answer", "0")
}

func TestReloadAndBackKeepTheVisit(t *testing.T) {
	parallel(t)
	p := open(t, "#h=9")
	p.navigate(served + "#h=1")
	p.shows("#heights", "1")
	p.paste("2\n5 6\n3\n1 0 1\n")
	p.click("#next-case", "#tab-plan", "#next-step", "#tab-try", "#hint", "#lay-hint", "#tab-check")
	p.fill("#my-answer", "17")
	for _, leave := range []func(){
		p.reload,
		func() { p.eval("history.back()"); p.shows("#heights", "9"); p.eval("history.forward()") },
		func() {
			p.navigate("about:blank")
			p.expect("location.href", "about:blank")
			p.eval("setTimeout(() => history.back())")
		},
	} {
		p.press("8")
		typed := p.eval("shown('#my-answer')")
		leave()
		p.shows("#my-answer", typed)
		p.shows("#case", "2")
		p.click("#tab-plan")
		p.shows("#step", "1")
		p.click("#tab-try")
		p.shows("#moves-used", "1")
		p.click("#tab-check", "#my-answer")
	}
}

func TestHeightsTooManyForALinkSurviveAReloadAtOnce(t *testing.T) {
	parallel(t)
	// With the address's timer stopped, it is certain to be behind.
	p := open(t, "#h=1,3,2", "window.setTimeout = ((real) => (run, wait) => window.frozen && wait > 100 ? 0 : real(run, wait))(setTimeout)")
	p.eval("window.frozen = true")
	p.openHeights(testkit.Random(2_000_000, 1e9))
	p.mentions("#notice", "2,000,000")
	answer := p.eval("shown('#answer')")
	p.expect("location.hash", "#h=1,3,2")
	p.reload()
	p.shows("#answer", answer)
	p.expect("location.hash", "#v=1&omitted=1&end=1")

	p.eval("addEventListener('popstate', () => window.entered = true)")
	p.navigate(served + "#v=1&omitted=1&end=1")
	p.until("window.entered")
	p.reload()
	p.shows("#answer", answer)
}
