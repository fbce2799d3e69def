package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// formula gives the sum with its bounds. In a signed story the sum includes the step back to 0 after the last column.
func formula(story *story.Story) app.UI {
	bounds := `<i>i</i> = 1 … <i>n</i>, &nbsp;<i>h</i><sub>0</sub> = 0`
	if story.Signed {
		bounds = `<i>i</i> = 1 … <i>n</i> + 1, &nbsp;<i>h</i><sub>0</sub> = <i>h</i><sub><i>n</i>+1</sub> = 0`
	}
	return app.Raw(`<p class="formula" translate="no">Σ max(0, <i>h<sub>i</sub></i> − <i>h</i><sub><i>i</i>−1</sub>)<small>` + bounds + `</small></p>`)
}

// whyTab is the four steps of the explanation, over the solutions and the judges.
type whyTab struct {
	app.Compo
	Kit   kit
	Story *story.Story
	Proof mode.WhyView
}

func (c *whyTab) Render() app.UI {
	// On a phone held sideways, the heading has no room for the rule, so the stylesheet shows it here.
	content := []app.UI{app.P().Class("rule-again", "quiet", "roomy").Body(words(c.Kit.Say(c.Story.Words.Rule)))}
	for step := range c.Proof.Titles {
		content = append(content, c.step(step))
	}
	return app.Div().Class("stack", "why").Body(append(content, &whyReference{Kit: c.Kit, Story: c.Story})...)
}

// whyReference is a component of its own so that go-app skips it when a drag changes the proof.
type whyReference struct {
	app.Compo
	Kit   kit
	Story *story.Story

	solution int
}

func (c *whyReference) Render() app.UI {
	return app.Div().Class("roomy").Body(c.solutions(), c.Kit.judgesFold(c.Story))
}

func stepID(step int) string { return "why-" + text.Plain(step+1) }

func (c *whyTab) step(step int) app.UI {
	id, open, prose := stepID(step), step == c.Proof.Open, app.Div()
	if open {
		prose = prose.Body(
			app.P().Class("definition").Body(words(c.Proof.Definition)),
			app.If(c.Proof.Formula, func() app.UI { return formula(c.Story) }).Else(func() app.UI { return instance(c.Proof.Instance) }),
			app.P().Class("lead").Body(words(c.Proof.Conclusion)),
		)
	}
	return app.Div().Class("step").DataSet("open", onOff(open)).Body(
		element("h2").Body(control(id, "", func() { c.open(step) }).Aria("expanded", open).Aria("controls", id+"-prose").Body(
			app.Span().Class("step-number").Body(words(text.Plain(step+1))),
			app.Span().Class("step-title").Body(words(c.Proof.Titles[step])),
		)),
		prose.ID(id+"-prose").Class("prose").On("pointerover", c.light).On("pointerleave", c.light),
	)
}

// open opens a step and scrolls it into view, since the step that closes may pull it behind a pinned chart.
func (c *whyTab) open(step int) {
	h := c.Kit.host
	h.do(inMode(mode.OpenStep{Step: step}))
	h.render(func() {
		if opened := find(document(), `.step[data-open="on"]`); opened.Truthy() {
			scrollIntoView(opened, "nearest")
		}
	})
}

// instance is a sentence whose numbers can be pointed at. It is raw HTML, which go-app replaces whole when it changes,
// because a browser's Translate moves words between the parts of a sentence.
func instance(parts []text.Part) app.UI {
	var spans []markup.Element
	for _, part := range parts {
		spans = append(spans, markup.New("span", "data-argument", text.Plain(part.Argument)).Saying(part.Words))
	}
	return app.Raw(markup.Write(markup.New("p", "class", "instance").Holding(spans...)))
}

// light highlights in the chart what the number under the pointer stands for.
func (c *whyTab) light(ctx app.Context, event app.Event) {
	ctx.PreventUpdate()
	lifted := event.Get("type").String() == "pointerleave" && event.Get("pointerType").String() == "touch"
	if !lifted { // A finger cannot hover, so the highlight stays after it lifts.
		c.Kit.host.actWithoutSaving(func(s *session.Session) { s.PointInProof(numberIn(event, "argument")) })
	}
}

func (c *whyReference) solutions() app.UI {
	k, solutions := c.Kit, lesson.Solutions(c.Story)
	shown := solutions[c.solution]
	var languages []app.UI
	for i, solution := range solutions {
		languages = append(languages, control("solution-"+text.Plain(i), solution.Language, func() { c.solution = i }).Aria("pressed", c.solution == i))
	}
	return k.fold("code", text.CodeFold,
		row(k.segments(text.SolutionLabel, languages...), k.button("copy-code", k.Say(text.CopyCode), session.CopySolution{Index: c.solution})).Class("spread-out"),
		k.solution(shown),
	)
}

func (k kit) solution(shown lesson.Solution) app.UI {
	return code(shown.Source).ID("solution").Role("group").Aria("label", k.Say(text.SolutionIn, shown.Language)).TabIndex(0)
}
