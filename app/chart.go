package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

type chartCard struct {
	app.Compo
	P props
}

func (c *chartCard) Render() app.UI {
	u := c.P
	view, columns := u.View(), u.Row().Len()
	plot := app.Div().ID("chart").Class("drawing").Role("slider").TabIndex(0).Aria("label", u.Say(text.ChartLabel)).
		Aria("orientation", "vertical").Aria("valuemin", 0).Aria("valuemax", text.Plain(int64(limits.Height))).
		DataSet("sweep", onOff(u.Practising() || u.Draw))
	overview := app.Div().ID("overview").Class("drawing").Title(u.Say(text.OverviewHint))
	if app.IsServer {
		drawer := chart.Drawer{Medium: chart.Fluid}
		plot = plot.Aria("valuenow", u.SelectedHeight()).Body(prerendered(svgOf(drawer.Draw(u.Scene()).Plot...)...))
		overview = overview.Body(prerendered(svgOf(chart.Overview(u.Row(), view))...))
	}
	return app.Div().Class("card", "chart-card").Aria("busy", u.busy).Body(
		plot,
		app.Div().ID("delta").Class("drawing"),
		app.Div().Class("zoom").Body(
			u.signButton("pan-left", "‹", text.PanLeft, func() { u.Pan(-0.5) }).Disabled(view.From == 0),
			overview,
			u.signButton("pan-right", "›", text.PanRight, func() { u.Pan(0.5) }).Disabled(view.To == columns),
			u.signButton("zoom-out", "−", text.ZoomOut, func() { u.Zoom(0.5) }).Disabled(!u.Zoomed()),
			u.signButton("zoom-in", "+", text.ZoomIn, func() { u.Zoom(2) }).Disabled(!u.CanZoomIn()),
			u.button("fit", u.Say(text.Fit), u.Fit).Disabled(!u.Zoomed()),
		),
		app.If(u.busy, func() app.UI { return app.P().ID("busy").Role("status").Text(u.Say(text.Working)) }),
	)
}
