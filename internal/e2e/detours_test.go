//go:build e2e

package e2e

import (
	"strings"
	"testing"

	inputs "github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/testkit"
)

func TestTheMainJobSurvivesEveryDetour(t *testing.T) {
	parallel(t)
	pasted := inputs.AsJudge(testkit.Random(1000, 10_000))
	for _, phone := range []bool{false, true} {
		p := open(t, "")
		drag := p.mouse().drag
		if phone {
			p = openOnPhone(t, "")
			drag = p.swipe
		}
		p.paste(pasted)
		p.mentions("#notice", "1,000 heights")
		before := p.eval("shown('#answer')")
		drag(p.inChart(0.5, 0.3), p.inChart(0.5, 0.1))
		p.until("shown('#answer') !== '" + before + "'")
		answer, heights := p.eval("shown('#answer')"), p.eval("settled().then(() => shown('#heights'))")

		for _, detour := range []func(){
			func() {
				p.click("#tab-check")
				p.fill("#my-answer", "3\n")
				p.click("#next-test", "#copy-input")
				p.paste("2")
				p.mentions("#diagnosis", "the answer is 4")
				p.reload()
				p.click("#leave-detour")
			},
			func() { p.click("#tab-try", "#borrow-example", "#hint", "#lay-hint", "#tab-why") },
			func() { p.click("#more", "#present", "#lesson-next", "#exit-present") },
			func() { p.click("#start-lesson", "#lesson-step", "#lesson-exit") },
		} {
			detour()
			p.shows("#answer", answer)
			p.shows("#heights", heights)
		}
		p.click("#share")
		p.mentions("#share-link", "z=")
		_, fragment, _ := strings.Cut(p.eval("shown('#share-link')"), "#")
		open(t, "#"+fragment).shows("#answer", answer)
	}
}

func TestBackAfterTheLessonKeepsLaterWork(t *testing.T) {
	parallel(t)
	p := open(t, "#h=2,2")
	p.click("#start-lesson", "#lesson-exit", "#tab-try", "#hint", "#lay-hint")
	p.shows("#moves-used", "2")
	p.eval("new Promise((resolve) => { addEventListener('popstate', resolve); history.back() }).then(settled)")
	p.shows("#moves-used", "2")
	p.reload()
	p.shows("#moves-used", "2")
}

func TestFinishLeavesTheLesson(t *testing.T) {
	parallel(t)
	p := open(t, "#lesson=11&h=9,1")
	p.click("#lesson-next")
	p.shows("#heights", "9 1")
}

func TestASpaceInAPresentersGuessDoesNotTurnTheSlide(t *testing.T) {
	parallel(t)
	p := open(t, "#h=2,2")
	p.click("#more", "#present", "#guess")
	p.press("1", " ")
	p.expect("settled().then(() => $('#guess')?.value)", "1 ")
}
