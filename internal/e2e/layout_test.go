//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
)

// inSight waits until the whole of an element is in the window, with nothing over its top or its bottom.
func (p tab) inSight(selector string) {
	p.Helper()
	p.until(fmt.Sprintf(`((b) => [b.top + 2, b.bottom - 2].every((y) => $(%[1]q).contains(document.elementFromPoint(b.x + b.width / 2, y))))(box(%[1]q))`, selector))
}

func TestTheFirstScreenIsTheBarChart(t *testing.T) {
	parallel(t)
	const numerals = `[$("header"), $("main")].map((part) => part.innerText).join(" ").concat(" ", shown("#heights")).match(/\d[\d,]*/g).length`
	for _, chosen := range story.All {
		for share, p := range map[float64]tab{0.48: open(t, "#story="+chosen.Key), 0.4: openOnPhone(t, "#story="+chosen.Key)} {
			if plot := p.number("box('#chart').height / innerHeight"); plot < share {
				t.Errorf("in %s the plot has %.3f of the height, want %g", chosen.Key, plot, share)
			}
			if count := p.number(numerals); count > 60 {
				t.Errorf("in %s there are %g numerals", chosen.Key, count)
			}
			p.until("$('#chart .rise') && !$('#chart :is(.head, .number)') && !$('#delta').checkVisibility()")
			p.expect("$('#chart .grip-arrows').getAttribute('d').match(/M/g).length", "8")
			p.inSight(".brand")
			p.inSight(".tip")
			p.until("box('.tip').top - box('.chart-card').bottom < 20")
		}
	}
}

func TestMessagesAndEditsLeaveTheChartInItsPlace(t *testing.T) {
	parallel(t)
	for _, p := range []tab{open(t, ""), openOnPhone(t, "")} {
		p.until("box('.chart-card').bottom <= innerHeight")
		place := p.eval("boxOf('#chart')")
		holds := func(state string) {
			t.Helper()
			if got := p.eval("(scrollTo(0, 0), settled().then(() => boxOf('#chart')))"); got != place {
				t.Errorf("with %s the chart is at %s, not %s", state, got, place)
			}
		}
		p.pick(4, 8)
		for _, height := range []string{"99", "999", "99999", "999999999", "1000000000000"} {
			p.fill("#height", height+"\n")
			holds("a height of " + height)
		}
		p.paste("2\n5 6\n3\n1 0 1\n")
		p.until("$('#cases').checkVisibility() && box('#cases').bottom <= innerHeight")
		holds("a case picker")
		p.paste("1 2 " + strings.Repeat("W", 99))
		p.errorMentions("WWW")
		holds("an error")
	}
}

func TestNothingMovesDuringADrag(t *testing.T) {
	parallel(t)
	const places = "['#chart', '#play', '#undo', '#heights', '#panel'].map(boxOf)"
	for _, p := range []tab{open(t, "#h=990,0,0"), openOnPhone(t, "#h=990,0,0")} {
		before := p.eval(places)
		p.mouse().down(p.cell(3, 3, 0))
		for _, height := range []float64{500, 900} {
			p.mouse().move(p.cell(3, 3, height))
			p.until("shown('#edit').includes(shown('#answer')) && shown('#answer') !== '990'")
			p.expect(places, before)
		}
		p.mouse().up(p.cell(3, 3, 900))
	}

	// In the lesson the chart takes the room that the words leave, and these words grow.
	p := openOnPhone(t, "#lesson=4")
	before := p.eval("boxOf('#chart')")
	p.mouse().down(p.cell(3, 4, 2))
	p.eval("$('#slide-words').style.paddingBottom = '100px'")
	p.mouse().move(p.cell(3, 4, 1))
	p.mentions("#slide-reply", "takes 7 bricks")
	p.expect("boxOf('#chart')", before)
}

func TestLongNumbersMoveNeitherTheChartNorTheColumnsButtons(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#story=blocks&h="+strings.Repeat("888888888,0,", 6)+"888888888")
	chart := p.eval("boxOf('#chart')")
	p.pick(7, 13) // The sum now fills its line, with an ellipsis at each end.
	p.until("$('#raise').checkVisibility()")
	p.expect("settled().then(() => boxOf('#chart'))", chart)

	p = openOnPhone(t, "#h=888888888,888888890")
	p.pick(1, 2)
	p.until("$('#raise').checkVisibility()")
	raise := p.eval("boxOf('#raise')")
	p.fill("#height", "888888891\n") // The caption now takes three lines.
	p.mentions("#edit", "and at building 2 shrank")
	p.expect("boxOf('#raise')", raise)
}

func TestAddStaysUnderThePointerWhenTheZoomControlsCome(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#h=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1")
	at := p.middleOf("#append")
	for _, columns := range []string{"16", "17"} {
		p.clickAtTime(at, false, p.later())
		p.expect("settled().then(() => shown('#heights').split(' ').length)", columns)
		p.until("$('#zoom-in').checkVisibility()")
	}
}

func TestADiagnosisThatReturnsDuringADragScrollsNothing(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#tab=check&h=1,3,2")
	p.fill("#my-answer", "2\n")
	p.mentions("#diagnosis", "Wrong")
	p.eval("settled().then(() => scrollTo(0, 0))")
	p.mouse().down(p.cell(2, 3, 3))
	p.mouse().move(p.cell(2, 3, 4))
	p.shows("#diagnosis .verdict", "")
	p.mouse().move(p.cell(2, 3, 3))
	p.mentions("#diagnosis .verdict", "Wrong")
	p.expect("settled().then(() => scrollY)", "0")
}

func TestAPinnedChartHidesNoWayOn(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "")
	p.click("#why-4")
	p.inSight("#why-4")
	p.click("#tab-check")
	p.fill("#my-answer", "6\n")
	p.inSight("#diagnosis .verdict")
	p.click("#next-test")
	p.fill("#my-answer", "5\n")
	p.mentions("#diagnosis", "the answer is 12")
	p.inSight("#diagnosis .verdict")
	p.until("box('#diagnosis .note').top < innerHeight - 40")
	p.inSight("#leave-detour")

	p.visit(served + "#hide=1&h=3,1,4")
	p.fill("#guess", "6\n")
	p.click("#see-why")
	p.eval("scrollTo(0, 9999)")
	p.inSight("#another-puzzle")
}

func TestAnErrorIsInSightAndCoversNothing(t *testing.T) {
	parallel(t)
	p := newTab(t)
	for _, screen := range [][2]int64{{1280, 800}, {1280, 720}, {360, 640}, {667, 375}} {
		p.resize(screen[0], screen[1])
		p.visit(served + "#v=1&checked=1&story=blocks&h=3,1,")
		p.errorMentions("damaged")
		p.inSight("#notice")
		p.visit(served + "#lesson=4")
		p.paste("1 2 3")
		p.errorMentions("heights of its own")
		for _, part := range []string{"#notice", "#lesson-back", "#lesson-next"} {
			p.inSight(part)
		}
	}
}

func TestAPasteOnAPhoneHeldSidewaysLeavesTheAnswerInSight(t *testing.T) {
	parallel(t)
	p := open(t, "")
	p.resize(667, 375)
	p.click("#heights")
	p.paste(strings.Repeat("9 1 ", 100))
	p.mentions("#notice", "200 heights")
	p.until("settled().then(() => box('.headline').top > -1)")
}

func TestTheHeightsBoxEndsOnAWholeNumberAndSaysThatMoreFollows(t *testing.T) {
	parallel(t)
	p := openOnPhone(t, "#h=1,2,3")
	p.shows("#more-heights", "")
	p.openHeights(testkit.Random(30, 10_000))
	p.shows("#more-heights", "…")
	p.until("$('#heights').scrollWidth <= $('#heights').clientWidth") // The text wraps out of sight, between two numbers.
	p.resize(3000, 800)
	p.openHeights(testkit.Random(12, 10_000))
	p.shows("#more-heights", "")
	p.resize(360, 640)
	p.shows("#more-heights", "…")
}

func TestTheChartTellsAKeyboardItsKeys(t *testing.T) {
	parallel(t)
	p := open(t, "#h=1,3")
	p.pick(1, 2)
	p.until("$('.tip').checkVisibility() && !$('#keys').checkVisibility()")
	p.focus("#play")
	p.press("Tab", "ArrowRight")
	p.focused("#chart")
	p.until("$('#keys').checkVisibility() && shown('#keys').includes('↑ ↓ change')")
	p.press("ArrowUp")
	p.until("$('#edit').checkVisibility() && shown('#edit').startsWith('3 → 4')")

	// The focus ring goes around the labels in the margins.
	p.until(`((ring) => parseFloat(ring.width) >= box(".chart-card").width - 1)(getComputedStyle($("#chart"), "::after"))`)
}

func TestPaperIsLightInTheDarkTheme(t *testing.T) {
	parallel(t)
	const ink = "getComputedStyle($('#chart .value')).fill"
	light, dark := open(t, "#theme=light&h=1,3"), open(t, "#theme=dark&h=1,3")
	if dark.eval(ink) == light.eval(ink) {
		t.Fatal("the themes are alike on the screen")
	}
	call(dark, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	dark.expect(ink, light.eval(ink))
}
