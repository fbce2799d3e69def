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

	"github.com/risers/risers/internal/testkit"
)

func TestFigures(t *testing.T) {
	parallel(t)
	const stem = "risers-2-3-4-1-2-prints"
	p := open(t, "#strips=1&h=2,3,4,1,2")
	for _, c := range []struct{ name, clicks, flags string }{
		{"-strips.svg", "#more #save-figure #save-svg", "--strips"},
		{"-steps.svg", "#figure-steps #save-svg", "--steps"},
		{"-step-1-320px.svg", "#close-figure #tab-plan #next-step #more #save-figure #figure-chart #narrow-figures #save-svg", "--step 1 --width 320"},
	} {
		if p.download(stem+c.name, strings.Fields(c.clicks)...) != risers(t, "2 3 4 1 2", strings.Fields("figure "+c.flags)...) {
			t.Errorf("the page and the command draw %s differently", c.name)
		}
	}
	picture, err := png.Decode(strings.NewReader(p.download(stem+"-step-1-320px.png", "#save-png")))
	p.check(err)
	colours := map[string]bool{}
	for y := range picture.Bounds().Dy() {
		r, g, b, _ := picture.At(260, y).RGBA()
		colours[fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8)] = true
	}
	if picture.Bounds().Dx() != 640 || !colours["a3c2ee"] {
		t.Errorf("the PNG is %v, and has no piece in its second column", picture.Bounds())
	}
	p.click("#close-figure", "#more", "#copy-table")
	p.clipboardHolds("| i | 1 | 2 | 3 | 4 | 5 | n+1 |\n|--:|--:|--:|--:|--:|--:|--:|\n| h | 2 | 3 | 4 | 1 | 2 | 0 |\n| Δ | +2 | +1 | +1 | −3 | +1 | −2 |\n")
	p.expect("violations", "")
}

func TestAPuzzleGivesNothingAway(t *testing.T) {
	parallel(t)
	author := open(t, "#tab=plan&h=300,100,677")
	author.click("#share", "#hide-answer")
	author.mentions("#share-link", "hide=1")
	author.shows("#answer", "?")
	author.press("Escape")
	author.click("#share")
	author.until("$('#hide-answer').checked")

	// In a tab that has already announced this answer.
	p := open(t, "#h=300,100,676")
	p.raise()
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
	p.mentions("#guessed", "5 is too few")
	p.shows("#answer", "?")
	p.fill("#guess", "877\n")
	p.shows("#answer", "877")
	p.focused("#see-why")
	p.press("Enter")
	p.mentions("#why-1-prose", "A rise, in orange")
	p.shows("#terms", "300 + 577")
}

func TestASandboxedPuzzleOnAPhone(t *testing.T) {
	parallel(t)
	article := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0;height:3000px">
			<iframe sandbox="allow-scripts" src="%s#embed=1&hide=1&theme=dark&view=1-4&h=3,1,4,1,5" width="100%%" height="520" style="border:0"></iframe>`, served)
	}))
	defer article.Close()
	p := newTab(t, `if (top === self) addEventListener("message", (event) => window.frame = event.data);
		else new MutationObserver(() => document.documentElement.dataset.ready === "" && top.postMessage({
			answer: shown("#answer"), inView: shown("#in-view"), theme: getComputedStyle(document.body).colorScheme, guess: box("#guess").toJSON(),
		}, "*")).observe(document, {subtree: true, childList: true, attributes: true})`)
	p.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.navigate(article.URL)
	p.expect("[frame.answer, frame.inView, frame.theme, innerWidth]", "?,Buildings 1 to 4 of 5,dark,360")
	guess := point{p.number("frame.guess.x + 20"), p.number("frame.guess.y + 10")}
	p.mouse().drag(guess, guess)
	p.press("1", "0", "Enter")
	p.expect("frame.answer", "10")
	p.swipe(point{180, 280}, point{180, 140})
	p.until("scrollY > 0 && frame.answer === '10'")
}

func TestEmbedding(t *testing.T) {
	parallel(t)
	author := open(t, "#h=1,3,2,0")
	author.click("#share")
	author.mentions("#embed-code", "embed=1")
	snippet := author.eval("shown('#embed-code')")

	alone := newTab(t)
	alone.do(chromedp.EmulateViewport(600, 400))
	alone.visit(served + "#embed=1&h=1,3,2,0")
	alone.expect("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]", "600,400")
	alone.until("box('.chart-card').bottom <= 400 && !$('header').checkVisibility()")
	from, to := alone.cell(4, 4, 0.5), alone.cell(4, 4, 4.5)
	alone.mouse().drag(from, to)
	alone.expect("$('#full-page').href", served+"#v=1&h=1,3,2,4&end=1")
	alone.click("#reset")
	alone.shows("#answer", "3")

	// The size that the first release's code asks for.
	snippet = strings.Replace(snippet, `width="100%" height="520"`, `width="600" height="400"`, 1)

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
	parallel(t)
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
	parallel(t)
	p := open(t, "")
	p.focus("#examples")
	p.press("ArrowDown")
	p.focused("#example-blocks")
	p.press("End", "ArrowDown", "ArrowDown", "Enter")
	p.shows("#heights", "1 2 3 4 5 6 7")
	p.focused("#examples[aria-expanded=false]")

	p.focus("#tab-why")
	p.press("ArrowLeft")
	p.focused("#tab-check[aria-selected=true]")
	p.press("Tab")
	p.focused("[role=tabpanel]")

	for _, opener := range []string{"#share", "#more"} {
		p.focus(opener)
		p.press("Enter")
		p.focused(opener + "-popup *")
		p.press("Escape")
		p.focused(opener + "[aria-expanded=false]")
	}
}

func TestClicksQuickerThanARender(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1")
	for opener, control := range map[string]string{"#share": "#close-share", "#examples": "#example-blocks"} {
		p.click(opener)
		p.middleOf(control)
		p.eval(fmt.Sprintf("($(%[1]q).click(), $(%[1]q).click())", control))
		p.focused(opener)
	}
	p.shows("#heights", "2 3 4 1 2")
	p.until("!$('#undo').disabled")
	p.focus("#undo")
	p.press("Enter")
	p.shows("#heights", "1")
	p.focused("#chart") // since Undo has disabled itself
}

func TestControlsAppearWhenTheyCanBeUsed(t *testing.T) {
	parallel(t)
	const inSight = "[...document.querySelectorAll('button, input, textarea, summary, a, #chart')].filter((e) => e.checkVisibility({visibilityProperty: true})).map((e) => e.id)"
	p := open(t, "")
	p.until(inSight + ".length <= 22")
	sees := func(id string, want bool) {
		t.Helper()
		p.expect(fmt.Sprintf("%s.includes(%q)", inSight, id), fmt.Sprint(want))
	}
	sees("height", false)
	sees("zoom-in", false)
	p.pick(3, 8)
	sees("height", true)
	p.click("#tab-try")
	sees("height", false)
	sees("append", false)
	p.click("#tab-why")
	p.openHeights(alternating(61, 9))
	sees("zoom-in", true)
	p.pick(59, 61)
	p.until("$('#terms [data-marked=on]').dataset.column === '58' && box('#terms').right <= box('#play').left")
}

func TestATranslatedPageStaysTrue(t *testing.T) {
	parallel(t)
	plain, translated := open(t, ""), open(t, "", testkit.Read(t, "testdata/translate.js"))
	click := func(selector string) func(tab) { return func(p tab) { p.click(selector) } }
	for _, step := range []func(tab){
		func(p tab) { p.mouse().drag(p.cell(3, 8, 1), p.cell(3, 8, 5)) },
		func(p tab) { p.fill("#height", "x") },
		func(p tab) { p.fill("#heights", "9 1 9 1 40") },
		click("#story-photos"), click("#tab-plan"), click("#next-step"), click("#next-step"), click("#tab-try"), click("#hint"), click("#lay-hint"),
		click("#tab-check"), func(p tab) { p.fill("#my-answer", "40\n") }, click("#next-test"), click("#tab-why"), click("#language"),
	} {
		translated.eval("translate()")
		step(plain)
		step(translated)
		const said = "$('#page').textContent.toUpperCase()"
		plain.poll(func() (string, bool) {
			want, got := plain.eval("nextFrame().then(() => "+said+")"), translated.eval(said)
			return fmt.Sprintf("the translated page says\n%s\nwant\n%s", got, want), got == want
		})
	}
}

func TestAHintOnAPhoneComesInSight(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#hide=1&h=3,1,4")
	for _, hint := range []string{"Start with", "Walk to", "Only going up"} {
		p.eval("scrollTo(0, 9999)")
		before := p.middleOf("#hint")
		p.click("#hint")
		p.mentions("#hints p", hint)
		p.until(fmt.Sprintf("Math.abs(box('#hint').y + box('#hint').height / 2 - %g) < 1", before.y))
		p.until("box('#hints p').bottom <= innerHeight && box('#hints p').top >= box('.stage').bottom")
	}
}

func TestAfterAHintOnAPhoneTryItStillSaysHowToMove(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#hide=1&tab=try&h=3,1,4")
	p.click("#hint")
	p.until("$('#hints').innerText.includes('Start with') && $('#hints').innerText.includes('each sweep lays')")
	p.tap(p.cell(1, 3, 1))
	p.until("$('#feedback').checkVisibility() && $('#feedback').innerText.includes('Now mark the other')")
}
