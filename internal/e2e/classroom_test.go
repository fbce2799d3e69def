//go:build e2e

package e2e

import (
	"fmt"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
)

func TestFigures(t *testing.T) {
	p := open(t, "#strips=1&h=2,3,4,1,2")
	if p.download("risers.svg", "#export", "#save-svg") != risers(t, "2 3 4 1 2", "figure", "--strips") {
		t.Error("the page and the command draw different figures")
	}
	picture, err := png.Decode(strings.NewReader(p.download("risers.png", "#export", "#save-png")))
	p.check(err)
	if r, g, b, _ := picture.At(960, 780).RGBA(); picture.Bounds().Dx() != 1920 || fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8) != "a3c2ee" {
		t.Errorf("the PNG is %v, with %v where a strip should be", picture.Bounds(), picture.At(960, 780))
	}
	p.click("#export", "#copy-table")
	p.clipboardHolds("| i | 1 | 2 | 3 | 4 | 5 | n+1 |\n|--:|--:|--:|--:|--:|--:|--:|\n| h | 2 | 3 | 4 | 1 | 2 | 0 |\n| Δ | +2 | +1 | +1 | −3 | +1 | −2 |\n")
	p.expect("violations", "")
}

func TestAPuzzleGivesNothingAway(t *testing.T) {
	author := open(t, "#tab=plan&h=300,100,677")
	author.click("#share", "#hide-answer")
	author.mentions("#share-link", "hide=1")
	author.shows("#answer", "877")

	// In a tab that has already announced this answer.
	p := open(t, "#h=300,100,676")
	p.click("#raise")
	p.shows("#announcer", "The answer is 877.")
	p.navigate(author.eval("shown('#share-link')"))
	p.until("$('#guess')")
	p.focus("#chart")
	p.press("ArrowUp", "ArrowDown")
	p.until("!$('#chart :is(.rise, .head, .badge, .mixed)')")
	heard := p.eval("$('#page').textContent + $('#chart').ariaValueText")
	for _, node := range call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if node.Name != nil {
			heard += string(node.Name.Value)
		}
	}
	for _, secret := range []string{"877", "577", "×", "rises by"} {
		if strings.Contains(heard, secret) {
			t.Errorf("the puzzle gives away %q", secret)
		}
	}
	p.fill("#guess", "5\n")
	p.mentions("#guessed", "Not 5")
	p.shows("#answer", "?")
	p.fill("#guess", "877\n")
	p.shows("#answer", "877")
	p.mentions("#groups", "× 577")
}

func TestEmbedding(t *testing.T) {
	author := open(t, "#h=1,3,2,0")
	author.click("#share")
	author.mentions("#embed-code", "embed=1")
	snippet := author.eval("shown('#embed-code')")

	alone := newTab(t)
	alone.do(chromedp.EmulateViewport(600, 400))
	alone.visit(served + "#embed=1&h=1,3,2,0")
	alone.expect("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]", "600,400")
	alone.until("box('.chart-card').bottom <= 400 && !$('header').checkVisibility()")
	from, to := alone.cell(4, 4, 1), alone.cell(4, 4, 4)
	alone.mouse().drag(from, to)
	alone.expect("$('#full-page').href", served+"#v=1&h=1,3,2,4&end=1")

	// Another port is another origin. The frame reports to the article, which cannot look inside it.
	article := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, `<!doctype html><body style="margin:0;height:3000px">`+snippet+`<input id="comment" autofocus>`)
	}))
	defer article.Close()
	p := newTab(t, `if (top === self) addEventListener("message", (event) => window.answer = event.data);
		else new MutationObserver(() => document.documentElement.dataset.ready === "" && top.postMessage(shown("#answer"), "*"))
			.observe(document, {subtree: true, childList: true, attributes: true})`)
	p.navigate(article.URL)
	p.expect("window.answer", "3")
	p.focused("#comment")
	p.mouse().drag(from, to)
	p.expect("window.answer", "5")
	p.wheel(to, 200, 0)
	p.until("scrollY > 0")
}

func TestChinese(t *testing.T) {
	p := newTab(t)
	p.speak("zh-CN")
	p.visit(served)
	p.expect("document.documentElement.lang", "zh-CN")
	p.fill("#heights", "1 x")
	p.errorMentions("第 1 行第 3 个字符：“x”不是数字。")
	p.click("#language")
	p.errorMentions("“x” is not a number")
	p.expect("document.documentElement.lang", "en")
	p.until("location.hash.includes('lang=en')")
	p.reload()
	p.shows("#tab-why", "Why")
}

func TestMenusTabsAndDialogsByKeyboard(t *testing.T) {
	p := open(t, "")
	p.focus("#examples")
	p.press("ArrowDown")
	p.focused("#example-blocks")
	p.press("End", "ArrowDown", "ArrowDown", "Enter")
	p.shows("#heights", "4 3 2 5 3 5")
	p.focused("#examples[aria-expanded=false]")

	p.focus("#tab-why")
	p.press("ArrowLeft")
	p.focused("#tab-check[aria-selected=true]")
	p.press("Tab")
	p.focused("[role=tabpanel]")

	for _, opener := range []string{"#share", "#help", "#export"} {
		p.focus(opener)
		p.press("Enter")
		p.focused(opener + "-popup *")
		p.press("Escape")
		p.focused(opener + "[aria-expanded=false]")
	}
}

func TestClicksQuickerThanARender(t *testing.T) {
	p := open(t, "#h=1")
	for opener, control := range map[string]string{"#help": "#close-help", "#examples": "#example-blocks"} {
		p.click(opener)
		p.middleOf(control)
		p.eval(fmt.Sprintf("($(%[1]q).click(), $(%[1]q).click())", control))
		p.focused(opener)
	}
	p.focus("#undo")
	p.press("Enter")
	p.shows("#heights", "1")
	p.focused("#chart") // since Undo has disabled itself
}

func TestTheChartKeepsItsPlace(t *testing.T) {
	for _, p := range []tab{open(t, ""), openOnPhone(t, "")} {
		place := p.eval("boxOf('#chart')")
		p.until("box('.chart-card').bottom <= innerHeight")
		holds := func(state string) {
			t.Helper()
			p.eval("(scrollTo(0, 0), nextFrame())")
			if got := p.eval("boxOf('#chart')"); got != place {
				t.Errorf("with %s the chart is at %s, not %s", state, got, place)
			}
			if p.eval("[document.documentElement, $('#result'), $('#question'), $('#unit'), $('#tab-body')].some((e) => e.scrollWidth > e.clientWidth)") == "true" {
				t.Errorf("with %s something is too wide", state)
			}
		}
		p.paste("2\n5 6\n3\n1 0 1\n")
		p.until("$('#cases')")
		holds("a case picker")
		p.paste("1 2 " + strings.Repeat("W", 99))
		p.errorMentions("WWW")
		holds("an error")
		p.openHeights(alternating(2_000_000, 1e12))
		p.shows("#answer", "1,000,000,000,000,000,000")
		for _, button := range []string{"#zoom-in", "#tab-plan", "#tab-try", "#tab-check", "#language", "#tab-why"} {
			p.click(button)
			p.until("$('" + button + "').ariaSelected !== 'false'")
			holds(button)
		}
	}
}
