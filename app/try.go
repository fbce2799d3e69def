package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/text"
)

type tryTab struct {
	app.Compo
	P props
}

func (c *tryTab) Render() app.UI {
	u := c.P
	if !u.Practising() {
		return u.tabBody(app.Section().Class("stack").Body(
			app.P().Text(u.Say(text.TooManyToTry, text.Number(u.Row().Len()), text.Number(lesson.PracticeColumns))),
			u.button("borrow-example", u.Say(text.BorrowExample), func() { u.BorrowExample(); u.focusNext = "#chart" }).Class("primary"),
		))
	}
	used, best, optimum := u.Score()
	feedback, mood := u.Feedback()
	score := func(id string, name text.Phrase, number int64) app.UI {
		return app.Div().Body(app.Elem("dt").Text(u.Say(name)), app.Elem("dd").ID(id).Text(text.Number(number)))
	}
	field := func(id string, name text.Phrase) app.UI {
		return labelled(u.Say(name), u.numberField(id, func(string) { u.ChooseMove(moveFields()) }))
	}
	return u.tabBody(
		app.P().ID("try-about").Class("quiet").Text(u.Say(text.TryAbout)),
		app.Elem("dl").Class("score").DataSet("size", answerSize(text.Number(best))).Body(
			score("moves-used", text.MovesUsed, used),
			score("best-possible", text.BestPossible, best),
			score("optimum", text.Optimum, optimum),
		),
		u.form("move", func() { u.Lay(moveFields()) }).Body(
			field("move-from", text.From),
			field("move-to", text.To),
			field("move-times", text.Times),
			app.Button().ID("lay").Class("primary").Text(u.Say(text.Lay)).Disabled(u.Finished()),
		),
		row(
			u.button("undo-move", u.Say(text.UndoMove), u.UndoMove).Disabled(used == 0),
			u.button("hint", u.Say(text.Hint), u.Hint).Disabled(u.Finished()),
			u.button("restart", u.Say(text.Restart), u.Restart).Disabled(used == 0),
		).Class("even"),
		app.P().ID("feedback").Class("verdict").Role("status").DataSet("mood", mood).Text(feedback),
	)
}

func moveFields() (from, to, times string) {
	return valueOf("move-from"), valueOf("move-to"), valueOf("move-times")
}
