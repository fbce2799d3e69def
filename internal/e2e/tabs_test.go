//go:build e2e

package e2e

import (
	"archive/zip"
	"strings"
	"testing"

	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
)

func TestWhyTab(t *testing.T) {
	parallel(t)
	p := open(t, "")
	p.until("$('#why-1-prose .formula').checkVisibility() && !$('#delta').checkVisibility() && !$('#chart .head')")
	p.click("#why-4")
	p.until("location.hash.includes('why=4') && $('#delta .chip')")
	p.mouse().hover(p.cell(5, 8, 4.5))
	p.mentions("#why-4-prose", "Brick 6 spans towers 4 to 5")
	p.expect("[...document.querySelectorAll('#delta .mark')].map((mark) => Math.floor(8 * (mark.getBoundingClientRect().x - box('#chart').x) / box('#chart').width) + 1)", "4,6")

	p.click("#why-2")
	p.pick(7, 8)
	p.mentions("#why-2-prose", "Tower 7 needs 5 bricks. At most 2 can carry on from tower 6, so at least 3")
	p.mouse().hover(p.middleOf("#why-2-prose [data-argument='2']"))
	p.expect("Math.round((box('#chart .lit').x - box('#chart').x) / box('#chart .lit').width) + 1", "6")

	p.mouse().hover(p.cell(2, 8, 1))
	p.expect("$('#terms [data-marked=on]').dataset.column", "1")
	p.mouse().hover(p.middleOf("#terms [data-column='3']"))
	p.mentions("#why-2-prose", "Tower 4 needs")

	p.click("#why-3")
	p.until("location.hash.includes('why=3')")
	p.until("$('#chart .head') && !$('#delta').checkVisibility()")
	p.click("#judges")
	p.mentions(".judges", "put the loop in minNumberOperations")
	p.until("$('.judges a[href$=P1969][target=_blank]').checkVisibility()")
	p.click("#code", "#solution-1", "#copy-code")
	p.clipboardHolds(lesson.Solutions(story.Opening)[1].Source)
}

func TestPlanTab(t *testing.T) {
	parallel(t)
	p := open(t, "#h=2,3,4,1,2")
	p.click("#tab-plan")
	p.shows("#groups", "[1, 5] × 1[1, 3] × 1[2, 3] × 1[3, 3] × 1[5, 5] × 1")
	p.click("#next-step", "#next-step")
	p.shows("#groups [aria-pressed=true]", "[1, 3] × 1")
	p.expect("Math.round(5 * box('#chart .mark').width / box('#chart').width)", "3")
	at := p.cell(3, 5, 3.5)
	p.mouse().drag(at, at)
	p.shows("#groups [aria-pressed=true]", "[3, 3] × 1")
	p.press("PageUp")
	p.expect("[...document.querySelectorAll('#delta :is(.quiet, .rise-text)')].map((number) => number.textContent)", "+2,+1,0,−2,0,−1")
	p.shows("#step", "3")
	p.expect("[shown('#laid'), shown('#answer')]", "3,5")
	p.click("#play")
	p.shows("#play", "Pause")
	p.shows("#step", "5")
	p.shows("#play", "Play")

	p.mouse().drag(p.cell(4, 5, 1), p.cell(4, 5, 0))
	p.mentions("#groups", "[1, 3] × 2")
	if got, want := p.download("risers-2-3-4-0-2-plan.txt", "#download-plan"), risers(t, "2 3 4 0 2", "plan"); got != want {
		t.Errorf("the page's plan is %q, and the command's %q", got, want)
	}

	p.openHeights(alternating(200_000, 1e9))
	p.mentions("#groups", "[3, 3] × 1,000,000,000")
	p.until("[...document.querySelectorAll('#groups button, #step')].every((e) => e.scrollWidth <= e.clientWidth)")
	p.fill("#step", "18000000001")
	p.mentions("#groups", "[37, 37]")
	p.fill("#step", "99999999999999")
	p.shows("#groups [aria-pressed=true]", "[199999, 199999] × 1,000,000,000")
	p.click("#scrubber")
	p.until("Math.abs(shown('#step') - 5e13) < 2e12")
}

func TestPlayLandsOnePieceAtATime(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,2")
	p.eval("(window.landed = [], addEventListener('animationstart', (event) => landed.push(event.target.textContent)))")
	p.until("document.getAnimations().length === 0")
	p.click("#play")
	p.expect("landed", "1,2")
	p.emulate("prefers-reduced-motion", "reduce")
	p.click("#previous-step", "#next-step")
	p.expect("getComputedStyle($('#chart g')).animationName", "none")
}

func TestReducedMotionPlaysInStillSteps(t *testing.T) {
	parallel(t)
	p := open(t, "#tab=plan&h="+strings.Repeat("1,0,", 40)+"1")
	p.emulate("prefers-reduced-motion", "reduce")
	p.eval(`(window.changes = [], new MutationObserver(() => changes.push(performance.now())).observe($('#scrubber'), {attributeFilter: ['aria-valuetext']}))`)
	p.click("#play")
	p.until("changes.length >= 4")
	p.until("changes[3] - changes[2] > 500")
}

func TestTryTabOnAPhone(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#tab=try&h=1,3,2,0")
	p.swipe(p.cell(1, 4, 1), p.cell(4, 4, 1))
	p.mentions("#feedback", "building 4 is full, and would overshoot")
	p.until("$('.refused')")
	p.tap(p.cell(1, 4, 1))
	p.tap(p.cell(1, 4, 1))
	p.mentions("#feedback", "the best you can do is now 4")
	p.shows("#best-possible", "4")
	p.click("#undo-move", "#hint")
	p.mentions("#feedback", "Try [1, 3] × 1")
	p.click("#lay-hint")
	p.shows("#moves-used", "1")
	p.until("box('#chart').top >= 0")
	p.focus("#chart")
	p.press("Home", "ArrowRight", " ", "ArrowRight", " ", "ArrowLeft", " ", " ")
	p.mentions("#feedback", "Built with 3 photos: the optimum")
	p.shows("#heights", "1 3 2 0")

	p.openHeights(alternating(51, 1))
	p.click("#borrow-example")
	p.shows("#best-possible", "10")
	p.click("#tab-why")
	p.shows("#answer", "26")
}

func TestARefusedEndTakesTheFocusBack(t *testing.T) {
	parallel(t)
	p := open(t, "#tab=try&h=1,1,1")
	p.click("#type-move")
	p.fill("#move-from", "13")
	p.press("Tab", "2", "Enter")
	p.focused("#move-from")
	p.until("$('#move-from-error').checkVisibility() && shown('#move-from') === '13' && shown('#moves-used') === '0'")
}

func TestADiagnosisAndItsCodeAreInViewOnAPhone(t *testing.T) {
	parallel(t)
	inView := `[...document.querySelectorAll('#diagnosis .verdict, #diagnosis .mistake')].slice(0, 2).every((e) => {
		const b = e.getBoundingClientRect();
		return e.contains(document.elementFromPoint(b.left + 19, b.top + 2)) && e.contains(document.elementFromPoint(b.left + 19, b.bottom - 2));
	}) && $('#diagnosis pre del')`
	for _, size := range [][2]int64{{360, 640}, {667, 375}} {
		p := newTab(t)
		p.resize(size[0], size[1])
		p.visit(served + "#story=blocks&tab=check&output=6")
		p.until(inView)
		p.click("#next-test")
		p.fill("#my-answer", "5\n")
		p.mentions("#diagnosis", "This mistake matches every number")
		p.until(inView)
		p.click("#mistake-language-1")
		p.until("$('#diagnosis pre').textContent.startsWith('if h > left:')")
		p.click("#tab-why")
		p.paste("Input\n3\n7 1 7\nOutput\n7\nAnswer\n13")
		p.mentions("#diagnosis", "the answer is 13")
		p.until(inView)
	}
}

func TestCheckTab(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1e9,0,1e9,0,1e9")
	p.click("#tab-check")
	p.fill("#my-answer", "3000000000")
	p.mentions("#diagnosis", "Right")
	p.fill("#my-answer", "17")
	p.mentions("#diagnosis", "None of the known mistakes")
	p.fill("#my-answer", "-1294967296")
	p.mentions("#diagnosis", "signed 32-bit")
	p.fill("#my-answer", "3\n")
	p.click("#load-counts-rectangles")
	p.shows("#heights", "2")
	p.shows("#my-answer", "")
	p.mentions("#diagnosis", "it prints 1, not 2")
	p.fill("#my-answer", "1")
	p.press("Enter")
	p.focused("#next-test")
	p.press("Enter")
	p.shows("#heights", "2 1 1 3")
	p.focused("#my-answer")
	p.mentions("#diagnosis", "matches every number so far")
	p.shows("#check-command", "risers check main.cpp")

	tests := p.download("risers-photos-tests.zip", "#download-tests")
	if archive, err := zip.NewReader(strings.NewReader(tests), int64(len(tests))); err != nil || len(archive.File) != 17 {
		t.Errorf("the tests are not a zip of 8 pairs and a note: %v", err)
	}
}

func TestPlansSliderStaysPutAndAClickSelectsANumber(t *testing.T) {
	parallel(t)
	p := open(t, "#step=0&h=1e9,0,1e9,0,1e9,7")
	place := p.eval("boxOf('#scrubber')")
	p.click("#scrubber")
	p.until("shown('#step').length === 10 && shown('#step-said').includes('of 3,000,000,000: each')")
	p.expect("boxOf('#scrubber')", place)
	p.click("#step")
	p.press("5")
	p.shows("#step", "5")
}

func TestATimesThatIsFoldedAwayDoesNotApply(t *testing.T) {
	parallel(t)
	p := open(t, "#tab=try&h=3,3")
	p.click("#type-move")
	p.fill("#move-times", "3")
	p.click("#type-move")
	p.shows("#move-times", "1")
	p.mouse().drag(p.cell(1, 2, 1), p.cell(2, 2, 1))
	p.shows("#moves-used", "1")
}
