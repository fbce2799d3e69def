//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

// coachsSet is a link to three puzzles, whose answers are 57, 49 and 73.
const coachsSet = "v=1&checked=1&hide=1&case=1&cases=CAoEGQEZAQQHKwknS8mPOQ&h=11,30,2,29&c=2c5a4&end=1"

func TestAHomeworkSetFromTheCoachToTheStudentAndBack(t *testing.T) {
	parallel(t)
	coach := open(t, "?fbclid=tracked")
	coach.click("#share", "#make-homework")
	cases := coach.eval("$('#make-homework').parentElement.querySelector('pre').innerText")
	coach.press("Escape")
	coach.paste(cases)
	coach.click("#next-case", "#next-case", "#share", "#hide-answer")
	coach.mentions("#share-link", served+"#v=1&checked=1&story=blocks&hide=1&case=1&cases=")
	sent := coach.eval("shown('#share-link')")

	p := openOnPhone(t, strings.TrimPrefix(sent, served))
	p.shows("#source", "Puzzle 1 of 3")
	p.fill("#guess", "3\n")
	p.click("#next-puzzle")
	p.shows("#source", "Puzzle 2 of 3")
	p.click("#reveal")
	const progress = "✓ 1 solved (#1) · 1 revealed (#2)"
	p.shows("#progress", progress)

	p.visit(served + "?tomorrow")
	p.visit(sent)
	p.shows("#progress", progress)
	p.allowClipboard()
	p.click("#copy-result")
	p.clipboardHolds("Risers s" + coach.eval("shown('#set-name')")[1:] + ", 3 puzzles: " + progress)
	p.click("#restart-set")
	p.shows("#progress", "0 solved")
	p.reload()
	p.shows("#progress", "0 solved")
	p.click("#more")
	p.until("$('#present').checkVisibility() && !$('#new-puzzle').checkVisibility()")
}

func TestProgressLastsForTheTabWhereStorageIsDenied(t *testing.T) {
	parallel(t)
	p := open(t, "#"+coachsSet, `Object.defineProperty(window, "localStorage", { get() { throw new Error("denied") }, configurable: true })`)
	p.paste("57")
	p.click("#next-puzzle")
	p.shows("#source", "Puzzle 2 of 3")
	p.reload()
	p.shows("#progress", "✓ 1 solved (#1)")
}
