//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// slideFits is true if nothing of a slide has to be scrolled to, and its Next button is on screen.
const slideFits = `[document.documentElement, ...document.querySelectorAll('#tab-body, #tab-body .step')].every((e) => e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth)
	&& box('#lesson-next').bottom <= innerHeight && (!$('#chart').checkVisibility() || box('#chart').height >= 80)`

// lastSlideLeadsOn is true if the ways on from the last slide are in view. On a phone the code under them may scroll.
const lastSlideLeadsOn = `shown('#slide-number') === '11 / 11' && box('#lesson-next').bottom <= innerHeight
	&& Math.max(box('#lesson-check').bottom, box('#next-problem ul').bottom) <= box('#tab-body').bottom`

func (p tab) onSlide(number int) {
	p.Helper()
	p.shows("#slide-number", fmt.Sprint(number, " / 11"))
	p.until(slideFits)
}

func TestPresentingByClickerAndByMouse(t *testing.T) {
	parallel(t)
	p := newTab(t)
	p.do(chromedp.EmulateViewport(1024, 768))
	p.visit(served + "#present=1&story=blocks&h=2,4,3,6,6,2,5,1")
	p.until("[...document.querySelectorAll('.drawing text')].filter((e) => e.checkVisibility() && e.textContent).every((e) => parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a >= 17)")
	p.until("parseFloat(getComputedStyle($('#tab-body')).fontSize) >= 21")

	p.press("PageUp", "PageUp", "ArrowLeft", "ArrowUp")
	p.shows("#answer", "?")
	p.click("#hint")
	p.fill("#guess", "7\n")
	p.press("ArrowRight") // The field has the focus, and must not keep a clicker's arrow.
	p.shows("#answer", "10")
	for slide := 2; slide < 9; slide++ {
		p.onSlide(slide)
		p.until("box('#chart').width * box('#chart').height >= 0.3 * innerWidth * innerHeight")
		p.click("#lesson-next")
	}
	p.press(" ")
	p.mentions("#step-said", "Brick 2 of 10")
	p.until("location.hash.includes('step=2')")
	p.mouse().drag(p.cell(8, 8, 1), p.cell(8, 8, 6))
	p.shows("#answer", "11")
	p.press("ArrowRight")
	p.onSlide(10)
	p.click("#lesson-next", "#lesson-next")
	p.mentions("#loop [aria-current=true]", "for (")
	p.click("#lesson-back", "#lesson-back")
	p.until("$('.formula').checkVisibility()")

	p.click("#large-code")
	p.until("box('#large-qr').width > 600")
	p.press("Escape")
	p.until("!$('#large-qr svg')")
	p.click("#exit-present", "#more", "#present")
	p.until("!$('header').checkVisibility()")
}

// A real Escape in full screen never reaches the page, which sees only that the full screen has ended.
func TestLeavingTheFullScreenTakesOnlyTheQRCodeDown(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,3,2")
	p.click("#more", "#present")
	p.until("document.fullscreenElement")
	p.click("#large-code")
	p.until("$('#large-qr svg')")
	p.eval("document.exitFullscreen()")
	p.until("!$('#large-qr svg') && $('#exit-present').checkVisibility()")
}

// answerReverseQuestionByFinger also makes each kind of slip, and checks that no reply moves the buttons.
func (p tab) answerReverseQuestionByFinger() {
	p.click("#lesson-step", "#lesson-step", "#lesson-step", "#lesson-step", "#lesson-step", "#your-turn")
	p.until("$('#own-differences') && (window.placed = box('#raise-d1').top)")
	for _, step := range [][2]string{
		{"raise-d1", "1 of the 6"}, {"lower-d3", "one place further"}, {"raise-d3", "1 of the 6"}, {"raise-d5", "d[5] should not be"}, {"lower-d5", "1 of the 6"},
		{"lower-d4", "2 of the 6"}, {"raise-d2", "3 of the 6"}, {"lower-d6", "4 of the 6"}, {"raise-d2", "5 of the 6"}, {"lower-d4", "d is right"},
	} {
		p.tap(p.middleOf("#" + step[0]))
		p.mentions("#slide-reply", step[1])
		p.expect("box('#raise-d1').top === placed", "true")
	}
	for column, height := range []float64{1, 3, 3, 1, 1} {
		p.swipe(p.cell(column+1, 5, 0), p.cell(column+1, 5, height))
	}
	p.until("shown('#slide-reply').includes('✓') && box('#raise-d1').top === placed")
}

func TestTheLessonByFingerFitsAPhone(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#h=7,1,7")
	p.until("$('#gloss').checkVisibility() && box('#start-lesson').bottom < box('#chart').top")
	guess := func(typed string) func() { return func() { p.fill("#guess", typed+"\n") } }
	p.click("#start-lesson")
	p.until("Math.min(box('#lesson-exit').width, box('#lesson-exit').height) >= 40")
	for i, slide := range []struct {
		do    func()
		reply string
	}{
		{func() { p.swipe(p.cell(2, 6, 0.5), p.cell(4, 6, 0.5)) }, "towers 2 to 4"},
		{func() { p.swipe(p.cell(1, 3, 0.5), p.cell(3, 3, 0.5)) }, "1 brick so far"},
		{guess("3"), "low tower"},
		{func() { p.swipe(p.cell(3, 4, 2), p.cell(3, 4, 1)) }, "takes 7 bricks"},
		{func() { p.tap(p.cell(2, 4, 1)) }, "at least 3 must begin"},
		{func() { p.tap(point{p.cell(3, 4, 1).x, p.middleOf("#delta").y}) }, "2 − 4 = −2"},
		{func() { p.swipe(p.cell(2, 6, 0.5), p.cell(4, 6, 0.5)) }, "−1 just after its right end"},
		{p.answerReverseQuestionByFinger, "✓ Right"},
		{func() { p.click("#slide-language-1", "#lesson-step", "#lesson-step") }, "2 > 0"},
		{guess("4"), "skip the falls"},
	} {
		p.onSlide(i + 1)
		slide.do()
		p.mentions("#slide-reply", slide.reply)
		p.onSlide(i + 1)
		p.click("#lesson-next")
	}
	p.until(lastSlideLeadsOn)
	p.mentions("#solution", "import sys")
	p.mentions("#next-problem", "for l, r, k in bricks:")
	p.until("$('#submission a[href$=P1969]') && $('#submission a[href$=P2367]') && location.hash === '#lesson=11'")
	p.reload()
	p.click("#lesson-check")
	p.focused("#my-answer")
	p.inSight("#my-answer")
	p.shows("#heights", "7 1 7")
	p.fill("#my-answer", "7\n")
	p.mentions("#diagnosis pre", "if h > left:")
}

func TestEverySlideFitsInChineseSidewaysInAnEmbedAndInARoom(t *testing.T) {
	parallel(t)
	p := newTab(t)
	for options, size := range map[string][2]int64{"lang=zh": {360, 640}, "lang=en": {667, 375}, "embed=1": {360, 600}, "present=1": {1024, 768}} {
		p.do(chromedp.EmulateViewport(size[0], size[1]))
		p.visit(served + "#lesson=1&" + options)
		for slide := 1; slide < 11; slide++ {
			p.onSlide(slide)
			p.eval("$('#lesson-step').click()")
			p.until("shown('#slide-reply') && " + slideFits)
			p.expect("$('#delta').checkVisibility() && box('#delta').bottom <= innerHeight", fmt.Sprint(6 <= slide && slide <= 8))
			for step := 0; slide == 8 && step < 9; step++ { // These go through the example and the question.
				p.eval("window.said = shown('#tab-body')")
				p.eval("($('#your-turn.primary') ?? $('.present #lesson-next') ?? $('#lesson-step')).click()")
				p.until("shown('#tab-body') !== said && " + slideFits)
			}
			p.navigate(fmt.Sprint(served, "#lesson=", slide+1, "&", options))
		}
		p.until(lastSlideLeadsOn)
	}
}

func TestTheLessonByKeyboard(t *testing.T) {
	parallel(t)
	p := open(t, "")
	p.focus("#start-lesson")
	p.press("Enter")
	p.focused("#slide-title")
	p.chord(shift, "Tab")
	p.focused("#chart")
	p.press(" ", "ArrowRight", " ")
	p.mentions("#slide-reply", "towers 1 to 2")
	p.press("PageDown", "PageDown", "PageDown", "PageDown", "PageDown", "PageDown", "PageDown")
	p.onSlide(8)
	p.focus("#lesson-step")
	p.press("Enter", "Enter", "Enter", "Enter", "Enter")
	p.focused("#your-turn")
	p.press("Enter")
	p.focused("#raise-d1")
	p.press("Enter", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "End", "ArrowDown")
	p.mentions("#slide-reply", "d is right")
	p.focus("#chart")
	p.press("Home", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowRight", "ArrowUp")
	p.mentions("#slide-reply", "✓ Right")
	p.focus("#lesson-exit")
	p.press("Enter")
	p.focused("#start-lesson")
	p.shows("#answer", "10")

	p.click("#start-lesson")
	p.until("location.hash === '#lesson=1'")
	p.eval("history.back()")
	p.until("!$('#lesson') && shown('#answer') === '10'")
}
