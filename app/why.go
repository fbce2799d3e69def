package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/text"
)

const formula = `<p class="formula">Σ max(0, <i>h<sub>i</sub></i> − <i>h</i><sub><i>i</i>−1</sub>), &ensp;<i>h</i><sub>0</sub> = 0</p>`

type whyTab struct {
	app.Compo
	P props
}

func (c *whyTab) Render() app.UI {
	u := c.P
	proof := u.Proof()
	answer, _ := u.Answer()
	var languages []app.UI
	for i, solution := range lesson.Solutions {
		languages = append(languages, u.button("solution-"+text.Plain(i), solution.Language, func() { u.solution = i }).Aria("pressed", u.solution == i))
	}
	shown := lesson.Solutions[u.solution]
	return u.tabBody(
		app.P().Class("quiet").Text(u.Say(u.Story.Words.Rule)),
		app.H2().Text(u.Say(text.NoFewerHeading, answer)),
		app.P().ID("no-fewer").Text(proof.NoFewer),
		app.H2().Text(u.Say(text.NoMoreHeading, answer)),
		app.P().ID("no-more").Text(proof.NoMore),
		u.checkbox("strips", "switch", u.Say(text.ShowStrips), u.Strips, func() { u.Strips = !u.Strips }),
		u.stripsAdvice(u.Strips),
		app.H2().Text(u.Say(text.DifferencesHeading)),
		app.P().ID("differences").Text(proof.Differences),
		app.P().ID("balance").Text(proof.Balance),
		app.H2().Text(u.Say(text.FormulaHeading)),
		app.Raw(formula),
		row(
			app.Div().Class("segments").Role("group").Aria("label", u.Say(text.SolutionLabel)).Body(languages...),
			u.button("copy-code", u.Say(text.CopyCode), func() {
				u.copyOrSave(lesson.Solutions[u.solution].File, lesson.Solutions[u.solution].Source)
			}),
		).Class("spread-out"),
		app.Elem("pre").ID("solution").Role("group").Aria("label", u.Say(text.SolutionIn, shown.Language)).TabIndex(0).Text(shown.Source),
	)
}

// stripsAdvice explains why strips that were asked for are not drawn.
func (u *ui) stripsAdvice(wanted bool) app.UI {
	var advice string
	if wanted && !u.Scene().InPieces() {
		advice = u.Say(text.ZoomForStrips)
	}
	return app.P().Class("quiet").Text(advice)
}
