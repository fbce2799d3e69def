//go:build e2e

package e2e

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/risers/risers/internal/draw/figure"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
)

func pick[T int | int64 | [2]int64](random *rand.Rand, choices ...T) T {
	return choices[random.IntN(len(choices))]
}

// randomChart is a link to a row of any count and height, in any story, language and stage.
func randomChart(random *rand.Rand) link.State {
	state := link.State{Options: link.Options{
		Story:    story.All[random.IntN(len(story.All))],
		Language: text.Languages()[random.IntN(len(text.Languages()))],
		WhyStep:  random.IntN(link.WhySteps),
	}}
	columns, tallest := pick(random, 1, 3, 6, 8, 12, 20, 26, 30, 45, 60, 130, 3000), pick[int64](random, 3, 9, 30, 100, 999, 10_000, 1e6, 1e9, 1e12)
	for range columns {
		least := max(state.Story.Lowest(), -tallest)
		state.Heights = append(state.Heights, least+random.Int64N(tallest-least+1))
	}
	switch random.IntN(5) {
	case 0:
		state.Tab, state.Stepped, state.Step = link.Plan, true, random.Int64N(1+lesson.Answer(state.Heights))
	case 1:
		state.Tab = link.Try
	case 2:
		state.From = 1 + random.IntN(columns)
		state.To = min(columns, state.From+pick(random, 4, 9, 25))
	}
	return state
}

func TestEveryLabelIsWholeOrAbsent(t *testing.T) {
	parallel(t)
	random := rand.New(rand.NewPCG(20, 0))
	p := open(t, "", testkit.Read(t, "testdata/controls.js"), testkit.Read(t, "testdata/labels.js"))
	for range 150 {
		state := randomChart(random)
		size := pick(random, [2]int64{1280, 800}, [2]int64{1920, 1080}, [2]int64{1024, 768}, [2]int64{360, 640}, [2]int64{320, 568}, [2]int64{640, 360})
		font := pick[int64](random, 16, 16, 20, 24)
		if random.IntN(5) == 0 {
			state.Embed, size = true, pick(random, [2]int64{600, 400}, [2]int64{320, 300}, [2]int64{340, 520}, [2]int64{500, 240})
		}
		href, err := link.Write(served, state)
		if err != nil {
			t.Fatal(err)
		}
		p.do(chromedp.EmulateViewport(size[0], size[1]))
		p.setFontSize(font)
		p.eval(fmt.Sprintf(`new Promise((resolve) => {
			addEventListener("hashchange", resolve, { once: true });
			location.replace(%q);
		}).then(() => scrollTo(0, 0)).then(settled)`, href))
		mustFit := state.Embed && size[1] >= 15*font // A shorter embed scrolls.
		for _, how := range []string{"at rest", "pointed at"} {
			if faults := p.eval(fmt.Sprintf("labelFaults('.chart-card', %t)", mustFit)); faults != "" {
				t.Errorf("%s, at %v with a %d px font: %s\n%.200s", how, size, font, faults, href)
			}
			p.mouse().hover(p.inChart(random.Float64(), 0.3))
			p.eval("nextFrame()")
		}
	}
}

func TestEveryLabelInAFigureIsWholeOrAbsent(t *testing.T) {
	parallel(t)
	random := rand.New(rand.NewPCG(21, 0))
	p := newTab(t, testkit.Read(t, "testdata/labels.js"))
	p.navigate("data:text/html,<body>")
	p.until("window.labelFaults && document.body")
	for range 120 {
		state, width := randomChart(random), pick(random, figure.Narrowest, figure.Narrow, 600, figure.Wide, 1600)
		shown := session.New("", text.English)
		shown.Show(state)
		draw := figure.Of
		if random.IntN(6) == 0 {
			draw = figure.Steps
		}
		svg := draw(shown.View().Scene, width).SVG
		if faults := p.eval(fmt.Sprintf("(document.body.innerHTML = %q, labelFaults('svg'))", svg)); faults != "" {
			t.Errorf("%d px wide: %s\n%.200s", width, faults, shown.Save().Link)
		}
	}
}
