//go:build e2e

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/risers/risers/internal/testkit"
)

func alternating(columns int, height int64) []int64 {
	return testkit.Row(columns, func(i int) int64 { return height * int64(1-i%2) })
}

func TestEverythingFollowsADrag(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,3,2,0")
	p.shows("#answer", "3")
	for _, m := range []mouse{p.mouse(), {p, input.DispatchMouseEventPointerTypePen}} {
		from, to := p.cell(4, 4, 0.5), p.cell(4, 4, 4.5)
		m.down(from)
		m.move(to)
		p.shows("#answer", "5")
		p.shows("#terms", "1 + 2 + 2")
		p.shows("#edit", "3 → 5: the rise at building 4 grew by 2.")
		p.shows("#starts", "Photos begin at the orange: buildings 1, 2, 4")
		p.expect("[...document.querySelectorAll('.badge-text')].map((badge) => badge.textContent)", "+1,+2,+2")

		outside := p.cell(1, 4, 7.5)
		m.move(outside)
		p.shows("#height", "7")
		p.shows("#heights", "1 3 2 7")
		p.shows("#edit", "3 → 8: the rise at building 4 grew by 5.")
		p.expect("topOfScale()", "7")
		m.up(outside)
		p.expect("topOfScale()", "8")
		p.shows("#announcer", "The answer is 8.")
		m.hover(from)
		p.click("#undo")
		p.shows("#heights", "1 3 2 0")
		p.until("$('#undo').disabled")
	}
}

func TestAClickOnlySelectsAndEscapeCancels(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,3,2,0")
	at := p.cell(3, 4, 4)
	p.mouse().drag(at, point{at.x + 2, at.y + 2})
	p.shows("#selected", "Building 3")
	p.mouse().down(at)
	p.mouse().move(p.cell(3, 4, 7))
	p.shows("#answer", "5")
	p.shows("#announcer", "")
	p.press("Escape")
	p.mouse().move(at)
	p.mouse().up(at)
	p.shows("#answer", "3")
	p.until("$('#undo').disabled")
}

func TestFingers(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#h=1,3,2,0,0,0,0,0")
	p.swipe(p.cell(4, 8, 0), p.cell(4, 8, 4))
	p.shows("#heights", "1 3 2 4 0 0 0 0")
	p.expect("scrollY", "0")

	one, pulled, other := p.cell(6, 8, 0), p.cell(6, 8, 3), p.cell(5, 8, 3)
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
}

func TestASwipeFromTheSkyScrolls(t *testing.T) {
	parallel(t)
	for _, fragment := range []string{"#h=5,1,5", "#tab=plan&h=5,1,5", "#tab=try&h=5,1,5"} {
		p := openOnPhone(t, fragment)
		p.swipe(p.cell(2, 3, 4), p.cell(2, 3, 11))
		p.until("scrollY > 0")
		p.until("$('#undo').disabled && shown('#heights') === '5 1 5'")
		p.eval("scrollTo(0, 9999)")
		p.until("box('#answer').top >= 0 && box('#tab-body').bottom - box('.stage').bottom > innerHeight * 0.3")
	}
}

func TestDrawSkipsNoColumn(t *testing.T) {
	parallel(t)
	p := open(t, "#h=0,0,0,0,0")
	p.click("#more", "#draw")
	p.mouse().drag(p.cell(1, 5, 1), p.cell(5, 5, 5))
	p.shows("#heights", "1 2 3 4 5")
	p.chord(control, "z")
	p.shows("#heights", "0 0 0 0 0")
	p.chord(control|shift, "Z")
	p.shows("#heights", "1 2 3 4 5")
}

func TestKeysAndButtonsEdit(t *testing.T) {
	parallel(t)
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
	p.click("#append")
	p.shows("#heights", "2 2")
}

func TestARefusedEntryKeepsTheFocusWithItsErrorBesideIt(t *testing.T) {
	parallel(t)
	for _, p := range []tab{open(t, "#h=7,1"), openOnPhone(t, "#h=7,1")} {
		p.pick(1, 2)
		p.fill("#height", "5000")
		p.shows("#answer", "5,000")
		p.press("o", "0", "Enter")
		p.shows("#height-error", "“5000o0” is not a number.")
		p.press("Backspace")
		p.shows("#height", "5000o")
		p.shows("#answer", "7")
		p.until("box('#height').top - box('#height-error').bottom < 10 && box('#height-error').left >= 0 && $('#undo').disabled")
		p.fill("#height", "12")
		p.shows("#height-error", "")
		p.press("Escape")
		p.shows("#heights", "7 1")
	}
}

func TestStoriesChangeWordsOnly(t *testing.T) {
	parallel(t)
	p := open(t, "#h=20000,1")
	p.shows("#limits", "")
	p.click("#story-blocks")
	p.shows("#starts", "Bricks begin at the orange: tower 1")
	p.mentions("#limits", "h ≤ 10,000")
	p.shows("#answer", "20,000")
	p.until("!/photo|building/i.test($('main').innerText)")
	p.click("#examples", "#example-blocks")
	p.shows("#answer", "5")
}

func TestFullSizeIsExactAndCanBeDragged(t *testing.T) {
	parallel(t)
	p := open(t, "")
	p.openHeights(alternating(200_000, 1e9))
	p.shows("#answer", "100,000,000,000,000")
	p.mentions("#heights", "200,000 heights")
	p.mouse().drag(p.inChart(0.5, 0.8), p.inChart(0.5, -0.3))
	p.shows("#answer", "99,999,000,000,000")
	p.click("#heights")
	p.until("!$('#heights').readOnly")
	p.paste("1 2 3")
	p.shows("#heights", "1 2 3")
}

func TestZooming(t *testing.T) {
	parallel(t)
	p := open(t, "")
	p.openHeights(alternating(2_000_000, 1e12))
	p.shows("#answer", "1,000,000,000,000,000,000")
	p.fill("#column", "1234568")
	p.fill("#height", "7")
	p.shows("#answer", "999,999,999,999,999,993")
	p.click("#zoom-in", "#zoom-in")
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
	p.click("#overview")
	p.focus("#chart")
	p.chord(shift, "ArrowLeft")
	p.until("/view=[1-6]-50[0-5]&/.test(location.hash)") // a pixel of the overview is several columns
	p.reload()
	p.until("!$('#fit').disabled && box('#overview .sweep').width < box('#overview').width * 0.6")
}

func TestGround(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,2,2&story=ground")
	from, to := p.inChart(0.5, 5.0/6), p.inChart(0.5, 1.0/6)
	p.mouse().down(from)
	p.mouse().move(to)
	p.shows("#answer", "5")
	p.shows("#starts", "Intervals begin at the orange: columns 1, 2, 3")
	p.mouse().up(to)
	p.shows("#terms", "1 + 4")
	p.expect("location.hash", "#v=2&story=ground&h=1,-2,2&end=1")

	p.click("#story-blocks")
	p.mentions("#notice", "no heights below 0")
	p.click("#level")
	p.shows("#heights", "1 0 2")
	p.click("#undo")
	p.reload()
	p.shows("#heights", "1 -2 2")
}

func TestTheMainJobByFingerOnAJudgesFile(t *testing.T) {
	parallel(t)
	for _, file := range testkit.JudgeFiles(t) {
		if name := filepath.Base(file.Path); name != "block4.in" && name != "block10.in" {
			continue
		}
		p := openOnPhone(t, "")
		p.openFile(file.Path)
		p.expect("shown('#answer').replaceAll(',', '')", file.Answer)
		const headline = "shown('#answer') + ' ' + shown('#terms')"
		for _, across := range []float64{0.28, 0.73} {
			before := p.eval(headline)
			p.swipe(p.inChart(across, 0.03), p.inChart(across, 0.9))
			p.await(headline, "another sum", func(now string) bool { return now != before })
			p.until("$('#terms [data-marked=on]') && scrollY === 0")
		}
		p.click("#share")
		p.mentions("#share-link", "end=1")
		theirs := openOnPhone(t, strings.TrimPrefix(p.eval("shown('#share-link')"), served))
		theirs.shows("#answer", p.eval("shown('#answer')"))
		theirs.shows("#starts", p.eval("shown('#starts')"))
	}
}

func TestTheLongestExplanationIsWhole(t *testing.T) {
	parallel(t)
	for _, p := range []tab{open(t, ""), openOnPhone(t, "")} {
		p.click("#story-photos")
		p.openHeights(testkit.Row(200_000, func(i int) int64 { return []int64{1e8, 2e8, 9e8, 0}[i%4] }))
		p.fill("#column", "150002\n")
		for _, height := range []string{"950000000", "0", "500000000"} {
			p.fill("#height", height+"\n")
			p.until("shown('#edit').includes('150002') && $('#edit').scrollHeight <= $('#edit').clientHeight + 1")
		}
	}
}
