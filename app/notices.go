package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
)

// notices come last on the page, so that their growing moves nothing.
type notices struct {
	app.Compo
	P props
}

func (c *notices) Render() app.UI {
	u := c.P
	notice, kind := u.Notice(), "note"
	if notice.Error {
		kind = "error"
	} else if notice.Mismatch {
		kind = "mismatch"
	}
	_, cases := u.Cases()
	return app.Div().Class("notices").Body(
		app.Div().ID("notice").Role("status").DataSet("kind", kind).Body(
			app.Span().Text(notice.Text),
			app.If(notice.Offer != "", func() app.UI {
				return u.button("other-reading", notice.Offer, func() { u.slowly(u.ReadOtherWay) }).Class("small")
			}),
		),
		app.P().ID("limits").Text(u.BeyondLimits()),
		app.If(cases > 1, u.casePicker),
	)
}

func (u *ui) casePicker() app.UI {
	step := func(by int) func() {
		return func() {
			current, _ := u.Cases()
			u.PickCase(text.Plain(current + by))
		}
	}
	current, count := u.Cases()
	return row(
		u.signButton("previous-case", "‹", text.PreviousCase, step(-1)).Disabled(current == 1),
		labelled(u.Say(text.Case), u.numberField("case", u.PickCase)),
		app.Span().Text(u.Say(text.OfCount, text.Number(count))),
		u.signButton("next-case", "›", text.NextCase, step(+1)).Disabled(current == count),
		app.If(u.CaseEdited(), func() app.UI { return u.button("restore-case", u.Say(text.CaseEdited), step(0)) }),
	).ID("cases")
}
