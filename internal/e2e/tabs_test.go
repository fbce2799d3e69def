//go:build e2e

package e2e

import (
	"archive/zip"
	"strings"
	"testing"

	"github.com/risers/risers/internal/lesson"
)

func TestWhyTab(t *testing.T) {
	p := open(t, "")
	at := p.cell(7, 8, 1)
	p.mouse().drag(at, at)
	p.mentions("#no-fewer", "Building 7 needs 5 photos, and at most 2 of them can also cover building 6. So at least 3")
	p.shows("#balance", "rises 2 + 2 + 3 + 3 = falls 1 + 4 + 4 + 1")

	p.mouse().hover(p.cell(2, 8, 1))
	p.expect("$('#terms [data-marked=on]').dataset.column", "1")
	p.mouse().hover(p.middleOf("#terms [data-column='3']"))
	p.expect("Math.round((box('.pointed ~ .pointed').x - box('#chart').x) / box('.pointed ~ .pointed').width)", "3")

	p.click("#strips")
	p.expect("document.querySelectorAll('#chart .number').length", "10")
	p.click("#solution-1", "#copy-code")
	p.clipboardHolds(lesson.Solutions[1].Source)
}

func TestPlanTab(t *testing.T) {
	p := open(t, "#h=2,3,4,1,2")
	p.click("#tab-plan")
	p.shows("#groups", "[1, 5] × 1[1, 3] × 1[2, 3] × 1[3, 3] × 1[5, 5] × 1")
	p.click("#next-group", "#next-group")
	p.shows("#groups [aria-pressed=true]", "[1, 3] × 1")
	p.expect("Math.round(5 * box('#chart .mark').width / box('#chart').width)", "3")
	at := p.cell(3, 5, 3.5)
	p.mouse().drag(at, at)
	p.shows("#groups [aria-pressed=true]", "[3, 3] × 1")
	p.press("PageUp")
	p.shows("#step", "3")
	p.click("#play")
	p.shows("#play", "Pause")
	p.shows("#step", "5")
	p.shows("#play", "Play")

	p.mouse().drag(p.cell(4, 5, 1), p.cell(4, 5, 0))
	p.mentions("#groups", "[1, 3] × 2")
	if got, want := p.download("plan.txt", "#download-plan"), risers(t, "2 3 4 0 2", "plan"); got != want {
		t.Errorf("the page's plan is %q, and the command's %q", got, want)
	}

	p.openHeights(alternating(200_000, 1e9))
	p.mentions("#groups", "[3, 3] × 1,000,000,000")
	p.until("[...document.querySelectorAll('#groups button, #step')].every((e) => e.scrollWidth <= e.clientWidth)")
	p.click("#later-groups")
	p.mentions("#groups", "[37, 37]")
	p.fill("#step", "99999999999999")
	p.shows("#groups [aria-pressed=true]", "[199999, 199999] × 1,000,000,000")
	p.click("#scrubber")
	p.until("Math.abs(shown('#step') - 5e13) < 2e12")
}

func TestReducedMotionPlaysInStillSteps(t *testing.T) {
	p := open(t, "#tab=plan&h=1000000")
	p.emulate("prefers-reduced-motion", "reduce")
	p.eval(`(window.changes = [], new MutationObserver(() => changes.push(performance.now())).observe($('#scrubber'), {attributeFilter: ['aria-valuetext']}))`)
	p.click("#play")
	p.until("changes.length >= 4")
	p.until("changes[3] - changes[2] > 500")
}

func TestTryTabOnAPhone(t *testing.T) {
	p := openOnPhone(t, "#tab=try&h=1,3,2,0")
	p.swipe(p.cell(1, 4, 1), p.cell(4, 4, 1))
	p.mentions("#feedback", "building 4 is full, and would overshoot")
	p.until("$('.refused')")
	p.swipe(p.cell(1, 4, 1), p.cell(1, 4, 3))
	p.mentions("#feedback", "the best you can do is now 4")
	p.shows("#best-possible", "4")
	p.click("#undo-move", "#hint")
	p.mentions("#feedback", "Try [1, 3] × 1")
	p.click("#lay")
	p.shows("#moves-used", "1")
	p.until("box('#chart').top >= 0")
	p.focus("#chart")
	p.press("Home", "ArrowRight", " ", "ArrowRight", " ", "ArrowLeft", " ", " ")
	p.mentions("#feedback", "Built with 3 photos: the optimum")
	p.shows("#heights", "1 3 2 0")

	p.openHeights(alternating(51, 1))
	p.click("#borrow-example")
	p.shows("#optimum", "10")
	p.click("#tab-why")
	p.shows("#answer", "26")
}

func TestCheckTab(t *testing.T) {
	p := open(t, "#h=1e9,0,1e9,0,1e9")
	p.click("#tab-check")
	p.fill("#my-answer", "3,000,000,000")
	p.mentions("#diagnosis", "Right")
	p.fill("#my-answer", "17")
	p.mentions("#diagnosis", "None of the known mistakes")
	p.fill("#my-answer", "-1294967296")
	p.mentions("#diagnosis", "signed 32-bit")
	p.fill("#my-answer", "3")
	p.click("#load-counts-rectangles")
	p.shows("#heights", "2")
	p.shows("#my-answer", "")
	p.mentions("#diagnosis", "With that mistake it prints 1, not 2")

	tests := p.download("risers-photos-tests.zip", "#download-tests")
	if archive, err := zip.NewReader(strings.NewReader(tests), int64(len(tests))); err != nil || len(archive.File) != 14 {
		t.Errorf("the tests are not a zip of 7 pairs: %v", err)
	}
}
