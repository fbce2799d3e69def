//go:build e2e

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/risers/risers/internal/testkit"
)

// scene is a state of the page, and the part of it whose controls are tried.
type scene struct {
	name, fragment, within string
	prepare                func(tab)
}

func clicking(selectors ...string) func(tab) { return func(p tab) { p.click(selectors...) } }

func typing(selector, typed string) func(tab) { return func(p tab) { p.fill(selector, typed) } }

func pasting(content string) func(tab) { return func(p tab) { p.paste(content) } }

var (
	longRow = "h=" + strings.Repeat("999,7,", 49) + "999,7"

	scenes = []scene{
		{"the first screen", "story=blocks", "#page", nil},
		{"a column", "h=1,1,1,1,1,1,1,1,999,1", ".toolbar, .heights-row", clicking("#append", "#undo", "#terms [data-column='8']")},
		{"a long row", "view=11-90&" + longRow, ".zoom, .toolbar, .plot", nil},
		{"a long row's column", longRow, ".zoom, .toolbar", typing("#column", "9\n")},
		{"drawing", "h=1,2", ".exits", clicking("#more", "#draw")},
		{"cases", "h=1", ".notices", func(p tab) {
			p.paste("[1,2]\n[3]\n[" + longRow[2:] + "]")
			p.click("#next-case", "#append")
		}},
		{"another reading", "h=1", ".notices", pasting("3\n1\n0\n2")},
		{"an error", "h=1", ".notices", pasting("1 -2 2")},
		{"a refused story", "story=ground", ".notices", clicking("#story-blocks")},
		{"a changed link", "v=1&checked=1&h=8,6&end=1", ".notices", nil},
		{"More", "h=1,2", "#more-popup", clicking("#more")},
		{"Save figure", "h=1,2", "#figure-popup", clicking("#more", "#save-figure")},
		{"Examples", "h=1,2", "#examples-popup", clicking("#examples")},
		{"Share", "tab=plan&h=1,2", "#share-popup", clicking("#share", "#embedding")},
		{"the code", "h=1,2", "details[open]", clicking("#code")},
		{"Plan", "step=19&" + longRow, "#tab-body", nil},
		{"Try it", "tab=try&h=2,1,2,3", "#tab-body", func(p tab) {
			p.click("#type-move")
			p.eval("settled()") // The page keeps the clicked control in place, which would undo a scroll made before then.
			p.fill("#move-from", "2")
			p.fill("#move-to", "2\n")
			p.click("#hint")
		}},
		{"too many to try", "tab=try&" + longRow, "#tab-body", nil},
		{"Check", "tab=check&h=2,1,1,3", "#tab-body", func(p tab) {
			p.fill("#my-answer", "3\n")
			p.click("#next-test")
			p.fill("#my-answer", "5\n")
		}},
		{"a puzzle", "hide=1&h=3,1,4", "#puzzle, #tab-body", typing("#guess", "6")},
		{"a solved puzzle", "hide=1&h=3,1,4", "#puzzle", typing("#guess", "6\n")},
		{"after a puzzle", "hide=1&h=3,1,4", ".exits", func(p tab) {
			p.fill("#guess", "6\n")
			p.click("#see-why")
		}},
		{"a homework set", coachsSet, ".notices", nil},
		{"a presentation", "present=1&step=1&h=1,3,2", "#page", nil},
		{"the lesson", "lesson=9", "#page", clicking("#lesson-step")},
		{"the reverse question", "lesson=8", "#own-differences", clicking("#your-turn", "#lower-d3")},
		{"the running sum", "lesson=8", "#lesson", clicking("#lesson-step")},
		{"the last slide", "lesson=11", "#lesson", nil},
		{"an embed", "embed=1&tab=try&view=1-4&h=1,3,2,4,1", "#page", clicking("#hint")},
	}
)

// listed matches the controls of a list that are all alike. Only the first and the last are tried.
var listed = regexp.MustCompile(`^(example|group|solution|embed-theme|raise|lower)-`)

// changesView matches the controls whose job is to put something else where they are. Only a quick second click is known to be theirs.
var changesView = regexp.MustCompile(`^(tab-|why-|close-|exit-present|large-code|enlarge-code|dismiss|level|keep-heights|other-reading|read-lines|load-|another-puzzle|borrow-example|start-over|forget-earlier|stop-drawing|look-closer|lay-hint|restore-case|start-lesson|lesson-exit|lesson-check|your-turn|present-lesson|leave-detour)`)

func TestASecondClickDoesTheSameOrNothing(t *testing.T) {
	t.Parallel()
	for _, device := range []string{"laptop", "phone"} {
		for _, language := range []string{"en-US", "zh-CN"} {
			t.Run(device+"/"+language, func(t *testing.T) {
				parallel(t)
				p := newTab(t, testkit.Read(t, "testdata/controls.js"))
				p.speak(language)
				if device == "phone" {
					p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
				}
				p.visit(served)
				for _, s := range scenes {
					p.enterScene(s, language[:2])
					for i, id := range p.controlsOf(s) {
						if i > 0 {
							p.enterScene(s, language[:2])
						}
						p.clickTwice(s, id, device == "phone")
					}
				}
			})
		}
	}
}

func (p tab) enterScene(s scene, language string) {
	p.Helper()
	p.press("Escape") // closes any popup
	// The time makes each address new. The page ignores a key that it does not know.
	p.eval(fmt.Sprintf(`new Promise((resolve) => {
		addEventListener("hashchange", resolve, { once: true });
		location.replace("#" + %q + "&lang=%s&at=" + performance.now());
	}).then(settled).then(() => {
		scrollTo(0, 0);
		for (const fold of document.querySelectorAll("details")) fold.open = false;
		if (isUsable("stop-drawing")) {
			$("#stop-drawing").click();
			return settled();
		}
	})`, s.fragment, language))
	if s.prepare != nil {
		s.prepare(p)
		p.eval("settled()")
	}
}

func (p tab) controlsOf(s scene) (tried []string) {
	ids := strings.Fields(p.eval(fmt.Sprintf("controlsIn(%q)", s.within)))
	if len(ids) == 0 {
		p.Errorf("%s has no controls", s.name)
	}
	for i, id := range ids {
		midList := i > 0 && i < len(ids)-1 && listed.MatchString(ids[i-1]) && listed.MatchString(id) && listed.MatchString(ids[i+1])
		if !midList {
			tried = append(tried, id)
		}
	}
	return tried
}

func (p tab) clickTwice(s scene, id string, byFinger bool) {
	p.Helper()
	at := p.middleOf("#" + id)
	inMenu := p.eval(fmt.Sprintf("!!$('#%s').closest('[role=menu]')", id)) == "true"
	first := p.later()
	p.clickAtTime(at, byFinger, first)
	p.until(fmt.Sprintf("pressed.at(-1) === %q", id))
	p.eval("settled()")

	there, stays := p.eval(fmt.Sprintf("controlAt(%g, %g)", at.x, at.y)), p.eval(fmt.Sprintf("isUsable(%q)", id)) == "true"
	switch {
	case there == id:
		return
	case inMenu || changesView.MatchString(id):
	case stays:
		p.Errorf("%s: #%s moves away under a click at %v", s.name, id, at)
	case there != "":
		p.Errorf("%s: #%s takes the place of #%s", s.name, there, id)
	}
	p.eval("pressed.length = 0")
	p.clickAtTime(at, byFinger, first.Add(200*time.Millisecond))
	if got := p.eval("settled().then(() => pressed.join(''))"); got != "" {
		p.Errorf("%s: a second click on #%s reaches #%s", s.name, id, got)
	}
}
