package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

type toolbar struct {
	app.Compo
	P props
}

// On a phone, the controls of class "extra" wait behind More.
func (c *toolbar) Render() app.UI {
	u := c.P
	locked, start := !u.CanEdit(), u.Say(text.StartName)
	column := u.numberField("column", u.GoTo).Aria("label", u.Say(text.GoToColumn))
	height := u.numberField("height", u.TypeHeight).Aria("label", u.Say(text.HeightOf, text.Column(u.Selected()))).
		Disabled(locked).OnBlur(u.handler(u.EndEdit), app.EventScope("height"))
	if app.IsServer {
		column, height = column.Value(text.Column(u.Selected())), height.Value(u.SelectedHeight())
	}
	return app.Div().Class("toolbar").Body(
		u.button("undo", u.Say(text.Undo), u.Undo).Disabled(!u.CanUndo()),
		row(
			u.button("redo", u.Say(text.Redo), u.Redo).Disabled(!u.CanRedo()),
			u.button("draw", u.Say(text.Draw), func() { u.Draw = !u.Draw }).Aria("pressed", u.Draw).Disabled(locked),
		).Class("extra"),
		row(
			labelled(u.Say(text.ColumnName), column),
			u.signButton("previous-start", "‹ "+start, text.PreviousStart, func() { u.GoToStart(-1) }).Disabled(!u.HasStart(-1)),
			u.signButton("next-start", start+" ›", text.NextStart, func() { u.GoToStart(+1) }).Disabled(!u.HasStart(+1)),
		).Class("extra", "place"),
		app.Div().Class("stepper").DataSet("long", onOff(u.SelectedHeight() >= 1e10)).Body(
			u.signButton("lower", "−", text.Lower, func() { u.Nudge(-1) }).Disabled(locked || u.SelectedHeight() == 0),
			height,
			app.Div().ID("dragged").Aria("hidden", true),
			u.signButton("raise", "+", text.Raise, func() { u.Nudge(+1) }).Disabled(locked || u.SelectedHeight() == limits.Height),
		),
		u.button("more", u.Say(text.More), func() { u.moreShown = !u.moreShown }).Class("opens").Aria("expanded", u.moreShown),
		row(
			u.button("insert", u.Say(text.Insert), u.Insert).Disabled(locked),
			u.button("remove", u.Say(text.Remove), u.Remove).Disabled(!u.CanRemove()),
		).Class("extra", "columns"),
	)
}
