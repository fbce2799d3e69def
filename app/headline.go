package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/markup"
	"github.com/risers/risers/internal/text"
)

type headline struct {
	app.Compo
	P props
}

func (c *headline) Render() app.UI {
	u := c.P
	question, warning := u.Question()
	answer, unit := u.Answer()
	return app.Div().Class("headline").DataSet("puzzle", onOff(u.Hidden())).Body(
		app.P().ID("question").DataSet("warning", onOff(warning)).Text(question),
		app.Div().ID("result").Body(
			app.Div().ID("answer").Body(prerenderedText(answer)),
			app.Div().ID("unit").Body(prerenderedText(unit)),
			app.Div().ID("terms").Body(app.If(app.IsServer, func() app.UI { return prerendered(u.termElements()...) })),
			app.Div().ID("starts").Body(prerenderedText(u.Starts())),
			app.P().ID("guessed").Role("status").Text(u.Guessed()),
			app.If(u.Hidden(), u.guessForm),
		),
		app.If(u.Embedded(), func() app.UI {
			// Href would resolve the link as if it were a file of the site.
			return app.A().ID("full-page").Attr("href", u.fullPageLink()).Target("_blank").Rel("noopener").Text(u.Say(text.OpenFullPage))
		}),
	)
}

func (u *ui) guessForm() app.UI {
	// Revealing removes the form, so the focus needs somewhere to go.
	moveOn := func() {
		if !u.Hidden() {
			u.focusNext = "#chart"
		}
	}
	return u.form("puzzle", func() { u.Guess(valueOf("guess")); moveOn() }).Class("row").Body(
		u.numberField("guess", func(string) {}).Aria("label", u.Say(text.YourGuess)).Placeholder(u.Say(text.YourGuess)).Required(true),
		app.Button().Class("primary").Text(u.Say(text.Guess)),
		u.button("reveal", u.Say(text.Reveal), func() { u.Reveal(); moveOn() }),
	)
}

// answerSize lets the stylesheet shrink a long answer into the same box.
func answerSize(answer string) string {
	switch length := len(answer); {
	case length <= 3:
		return "short"
	case length <= 17:
		return "long"
	}
	return "huge"
}

func (u *ui) termElements() (spans []markup.Element) {
	for i, term := range u.Terms() {
		if i > 0 {
			spans = append(spans, markup.New("span").Saying(" + "))
		}
		spans = append(spans, markup.New("span", "data-column", text.Plain(term.Column), "data-marked", onOff(term.Marked)).Saying(term.Text))
	}
	return spans
}

// watchTerms lets a term mark its column.
func (u *ui) watchTerms() {
	terms := byID("terms")
	columnOf := func(event app.Value) int {
		column, err := strconv.Atoi(event.Get("target").Get("dataset").Get("column").String())
		if err != nil {
			return -1
		}
		return column
	}
	u.listen(terms, "pointermove", func(event app.Value) {
		u.Point(columnOf(event))
		u.paint()
	})
	u.listen(terms, "pointerleave", u.stopPointing)
	u.listen(terms, "pointerdown", func(event app.Value) {
		if column := columnOf(event); column >= 0 {
			u.do(func() { u.Select(column) })
		}
	})
}
