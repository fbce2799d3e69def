//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/risers/risers/internal/testkit"
)

func alternating(columns int, height int64) []int64 {
	return testkit.Row(columns, func(i int) int64 { return height * int64(1-i%2) })
}

func TestEverythingFollowsADrag(t *testing.T) {
	p := open(t, "#h=1,3,2,0")
	p.shows("#answer", "3")
	for _, m := range []mouse{p.mouse(), {p, input.DispatchMouseEventPointerTypePen}} {
		from, to := p.cell(4, 4, 2), p.cell(4, 4, 4)
		m.down(from)
		m.move(to)
		p.shows("#answer", "5")
		p.shows("#terms", "1 + 2 + 2")
		p.shows("#starts", "Photos begin at the orange: buildings 1, 2, 4")
		p.expect("[...document.querySelectorAll('.badge-text')].map((badge) => badge.textContent)", "+1,+2,+2")

		outside := p.cell(1, 4, 7)
		m.move(outside)
		p.shows("#dragged", "7")
		p.expect("topOfScale()", "5")
		m.up(outside)
		p.shows("#heights", "1 3 2 7")
		p.expect("topOfScale()", "8")
		p.shows("#announcer", "The answer is 8.")
		m.hover(from)
		p.click("#undo")
		p.shows("#heights", "1 3 2 0")
		p.until("$('#undo').disabled")
	}
}

func TestAClickOnlySelectsAndEscapeCancels(t *testing.T) {
	p := open(t, "#h=1,3,2,0")
	at := p.cell(3, 4, 4)
	p.mouse().drag(at, point{at.x + 2, at.y + 2})
	p.shows("#column", "3")
	p.mouse().down(at)
	p.mouse().move(p.cell(3, 4, 5))
	p.shows("#answer", "5")
	p.shows("#announcer", "")
	p.press("Escape")
	p.mouse().move(at)
	p.mouse().up(at)
	p.shows("#answer", "3")
	p.until("$('#undo').disabled")
}

func TestFingers(t *testing.T) {
	p := openOnPhone(t, "#h=1,3,2,0,0,0,0,0")
	p.swipe(p.cell(4, 8, 1), p.cell(4, 8, 4))
	p.shows("#heights", "1 3 2 4 0 0 0 0")
	p.expect("scrollY", "0")

	one, pulled, other := p.cell(6, 8, 1), p.cell(6, 8, 3), p.cell(5, 8, 3)
	for _, interrupt := range []func(){
		func() { p.touch(touchCancel) },
		func() { p.touch(touchStart, pulled, other) },
	} {
		p.touch(touchStart, one)
		p.touch(touchMove, pulled)
		p.shows("#answer", "8")
		interrupt()
		p.shows("#answer", "5")
	}
	p.touch(touchMove, p.cell(8, 8, 3), p.cell(3, 8, 3))
	p.touch(touchEnd)
	p.until("location.hash.includes('view=') && location.hash.includes('h=1,3,2,4,0,0,0,0')")

	p.swipe(point{180, 620}, point{180, 420})
	p.until("scrollY > 0")
}

func TestDrawSkipsNoColumn(t *testing.T) {
	p := open(t, "#h=0,0,0,0,0")
	p.click("#draw")
	p.mouse().drag(p.cell(1, 5, 1), p.cell(5, 5, 5))
	p.shows("#heights", "1 2 3 4 5")
	p.chord(control, "z")
	p.shows("#heights", "0 0 0 0 0")
	p.chord(control|shift, "Z")
	p.shows("#heights", "1 2 3 4 5")
}

func TestKeysAndButtonsEdit(t *testing.T) {
	p := open(t, "#h=1,3")
	p.focus("#chart")
	p.press("Home", "ArrowUp", "ArrowRight", "4", "2", "Insert")
	p.chord(shift, "ArrowDown")
	p.shows("#heights", "2 42 32")
	p.expect("$('#chart').ariaValueText", "Building 3, height 32, no rise")
	p.press("Delete")
	p.expect("$('#chart').ariaValueText", "Building 2, height 42, rises by 40")
	p.fill("#height", "1000")
	p.click("#raise", "#raise", "#lower", "#insert")
	p.shows("#heights", "2 1001 1001")
	p.click("#remove", "#remove")
	p.shows("#heights", "2")
	p.until("$('#remove').disabled")
	p.fill("#height", "x")
	p.errorMentions("“x” is not a number")
	p.shows("#answer", "2")
}

func TestStoriesChangeWordsOnly(t *testing.T) {
	p := open(t, "#h=20000,1")
	p.shows("#limits", "")
	p.click("#story-blocks")
	p.shows("#starts", "Bricks begin at the orange: tower 1")
	p.mentions("#limits", "h ≤ 10,000")
	p.shows("#answer", "20,000")
	p.until("!/photo|building/i.test($('main').innerText)")
	p.click("#examples", "#example-roads")
	p.shows("#answer", "9")
}

func TestFullSizeIsExactAndCanBeDragged(t *testing.T) {
	p := open(t, "")
	p.openHeights(alternating(200_000, 1e9))
	p.shows("#answer", "100,000,000,000,000")
	p.mentions("#heights", "200,000 heights")
	p.until("$('#heights').readOnly")
	p.mouse().drag(p.inChart(0.5, 0.8), p.inChart(0.5, -0.1))
	p.shows("#answer", "99,999,000,000,000")
	p.click("#heights")
	p.paste("1 2 3")
	p.shows("#heights", "1 2 3")
}

func TestZooming(t *testing.T) {
	p := open(t, "")
	p.openHeights(alternating(2_000_000, 1e12))
	p.shows("#answer", "1,000,000,000,000,000,000")
	p.fill("#column", "1234568")
	p.fill("#height", "7")
	p.shows("#answer", "999,999,999,999,999,993")
	for range 18 {
		p.click("#zoom-in")
	}
	p.mentions("#chart", "1234567")
	p.click("#next-start")
	p.shows("#column", "1234569")
	p.until("$('#overview .sweep')")
	p.click("#fit")
	p.until("$('#fit').disabled && !$('#overview .sweep')")

	p.openHeights(testkit.Random(1000, 9))
	p.mentions("#notice", "1,000 heights")
	p.wheel(p.inChart(0.5, 0.5), 120, 0)
	p.wheel(p.inChart(0.5, 0.5), -120, control)
	p.until("location.hash.includes('view=251-750&')")
	p.focus("#chart")
	p.chord(shift, "ArrowRight")
	p.until("location.hash.includes('view=501-1000&')")
	p.click("#overview", "#pan-left")
	p.until("location.hash.includes('view=1-500&')")
	p.reload()
	p.until("$('#pan-left').disabled && !$('#pan-right').disabled")
}
