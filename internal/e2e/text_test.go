//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/testkit"
)

// textScenes returns the states whose text is hardest to fit, besides those in which the controls are tried.
func textScenes() []scene {
	const vast = "story=ground&h=1e12,-1e12,1e12,-1e12,1e12,-1e12,1e12"
	const firstTerm = "#terms [data-column]:not([data-column='-1'])"
	more := []scene{
		{name: "Photos", fragment: "story=photos"},
		{name: "Ground", fragment: "story=ground"},
		{name: "no fewer", fragment: "why=2&" + vast},
		{name: "the trick", fragment: "why=4&story=blocks"},
		{name: "a long plan", fragment: "step=6999999999999&" + vast},
		{name: "a long edit", fragment: vast, prepare: func(p tab) { p.click(firstTerm); p.fill("#height", "-999999999999\n") }},
		{name: "a height of nine digits", fragment: "h=888888888,1", prepare: clicking(firstTerm)},
		{name: "a refused height", fragment: "h=1,2", prepare: func(p tab) { p.click(firstTerm); p.fill("#height", "12o") }},
		{name: "a judge's file", fragment: "story=blocks", prepare: func(p tab) {
			p.openHeights(testkit.Random(100_000, 10_000))
			p.mentions("#notice", "100,000")
			p.fill("#column", "100000\n")
		}},
		{name: "a damaged link", fragment: "v=1&checked=1&story=blocks&h=3,1,"},
		{name: "Help", fragment: "h=1", prepare: clicking("#more", "#help")},
		{name: "a set with long lists of solved and revealed", fragment: setOfTwelve(), prepare: func(p tab) {
			p.click("#restart-set")
			for puzzle := range 10 {
				if puzzle%3 == 2 {
					p.click("#reveal", "#another-puzzle")
				} else {
					p.fill("#guess", fmt.Sprintln(451+puzzle))
					p.click("#next-puzzle")
				}
			}
			p.fill("#guess", "461\n")
		}},
		{name: "how to make a set", fragment: "h=1,2", prepare: clicking("#share", "#make-homework")},
		{name: "a hint", fragment: "hide=1&tab=try&h=3,1,4", prepare: clicking("#hint", "#hint", "#hint")},
		{name: "an error in the lesson", fragment: "lesson=4", prepare: pasting("1 2 3")},
		{name: "a presented question", fragment: "present=1&hide=1&story=ground", prepare: clicking("#hint")},
		{name: "a presented proof", fragment: "present=1&why=3&story=blocks"},
		{name: "a presented loop", fragment: "present=1&step=104000000&story=ground&h=25000000,-31000000,48000000", prepare: func(p tab) {
			p.press(strings.Fields(strings.Repeat("PageDown ", 20))...)
		}},
		{name: "an embedded chart", fragment: "embed=1&story=ground"},
		{name: "an embedded plan", fragment: "embed=1&step=3&story=blocks"},
	}
	for _, slide := range []int{3, 6, 7} {
		showMe := func(p tab) { p.eval("$('#lesson-step').click()") }
		more = append(more, scene{name: fmt.Sprint("slide ", slide), fragment: fmt.Sprint("lesson=", slide), prepare: showMe})
	}
	return append(more, scenes...)
}

// setOfTwelve is a link to puzzles whose answers count up from 451.
func setOfTwelve() string {
	var cases [][]int64
	for puzzle := range int64(12) {
		cases = append(cases, []int64{400, 100, 151 + puzzle})
	}
	href, _ := link.Encode(cases[0]).With(link.EncodeCases(cases, 0)).Link("", link.Options{Hidden: true})
	_, fragment, _ := strings.Cut(href, "#")
	fragment, _, _ = strings.Cut(fragment, "&c=") // The test adds options, which the check would take for damage.
	return strings.TrimPrefix(fragment, "v=1&checked=1&")
}

func TestNoTextOverprintsOrIsCut(t *testing.T) {
	t.Parallel()
	// Each list ends with the screen on which scenes are entered.
	for fontSize, screens := range map[int64][][2]int64{
		16: {{320, 568}, {360, 640}, {568, 320}, {667, 375}, {768, 1024}, {800, 600}, {1024, 768}, {1920, 1080}, {1280, 800}},
		24: {{360, 640}, {667, 375}, {1280, 800}},
	} {
		for _, language := range []string{"en", "zh"} {
			t.Run(fmt.Sprint(language, "/", fontSize, "px"), func(t *testing.T) {
				parallel(t)
				p := newTab(t, testkit.Read(t, "testdata/controls.js"), testkit.Read(t, "testdata/text.js"))
				p.setFontSize(fontSize)
				p.visit(served)
				p.expect("getComputedStyle(document.body).fontSize", fmt.Sprint(float64(fontSize)*15/16, "px"))
				for _, s := range textScenes() {
					p.enterScene(s, language)
					for _, screen := range screens {
						p.resize(screen[0], screen[1])
						if faults := p.eval("(scrollTo(0, 0), settled().then(textFaults))"); faults != "" {
							t.Errorf("%s, at %v: %s", s.name, screen, faults)
						}
					}
				}
			})
		}
	}
}

// resize gives the tab another screen, which is a phone's if it is small.
func (p tab) resize(width, height int64) {
	p.Helper()
	var phone []chromedp.EmulateViewportOption
	if min(width, height) < 500 {
		phone = append(phone, chromedp.EmulateTouch)
	}
	p.do(chromedp.EmulateViewport(width, height, phone...))
	p.expect("[innerWidth, innerHeight]", fmt.Sprint(width, ",", height))
}
