package app

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// chartCard is the plot and the chart of differences.
type chartCard struct {
	app.Compo
	Kit   kit
	Shows chartShows

	plot, delta *node
	stage       stage
	drawer      chart.Drawer
	zoom        float64 // the factor by which the stylesheet magnifies the drawing
}

type chartShows struct {
	Edits, Sweeps, CanAppend, Illegible, Busy bool
	Lowest                                    int64
	Reading                                   string
	OwnDifferences                            []int64
}

func (c *chartCard) Render() app.UI {
	k := c.Kit
	// The role is not slider, because a slider's Left and Right keys must change its value. Here they change the
	// column.
	plot := app.Div().ID("chart").Class("drawing").Role("spinbutton").TabIndex(0).Aria("label", k.Say(text.ChartLabel)).Aria("describedby", "keys").
		Aria("valuemin", text.Plain(c.Shows.Lowest)).Aria("valuemax", text.Plain(int64(limits.Height))).
		Aria("readonly", !c.Shows.Edits).DataSet("sweep", onOff(c.Shows.Sweeps))
	delta := app.Div().ID("delta").Class("drawing").Role("img").Aria("label", k.Say(text.DeltaLabel))
	if app.IsServer {
		picture := (&chart.Drawer{Medium: chart.Fluid}).Draw(k.host.view.Scene)
		plot = plot.Aria("valuenow", k.host.view.Spoken.Height).Body(app.Raw(markup.Write(svgOf(picture.Plot, "aria-hidden", "true"))))
		delta = delta.Body(app.Raw(markup.Write(svgOf(picture.Delta))))
	}
	return app.Div().Class("chart-card").Body(
		app.Div().Class("plot").Aria("busy", c.Shows.Busy).Body(
			plot,
			k.button("look-closer", k.Say(text.LookCloser), inMode(mode.LookCloser{})).Hidden(!c.Shows.Illegible),
			k.symbolButton("append", "+", text.Append, inMode(mode.Append{})).Hidden(!c.Shows.CanAppend),
		),
		delta,
		app.If(c.Shows.OwnDifferences != nil, func() app.UI { return k.ownDifferences(c.Shows.OwnDifferences) }),
		app.If(c.Shows.Busy || c.Shows.Reading != "", c.busy),
	)
}

func (c *chartCard) busy() app.UI {
	k, status := c.Kit, c.Kit.Say(text.Working)
	if c.Shows.Reading != "" {
		status = k.Say(text.Reading, c.Shows.Reading)
	}
	stop := control("stop-reading", k.Say(text.Cancel), func() { k.host.cancelReading() })
	return row(app.Span().Body(words(status)), stop.Hidden(c.Shows.Reading == "")).ID("busy").Role("status")
}

func (c *chartCard) OnMount(ctx app.Context) {
	h := c.Kit.host
	c.plot, c.delta = nodeIn(c, "#chart"), nodeIn(c, "#delta")
	c.stage.element = c.JSValue().Get("parentElement")
	c.measure()
	h.addPainter(ctx, c)
	c.watchPointer()
	c.watchFocus()
	h.onResize(c.plot.element, c.measure)
	h.onResize(c.delta.element, c.measure)
	h.listen(window(), "resize", func(app.Value) { c.measure() })
}

// watchFocus has the caption tell the keys when the keyboard brings the focus to the chart. Enter in a field brings it
// too, but the caption then has the edit to explain.
func (c *chartCard) watchFocus() {
	h, plot := c.Kit.host, c.plot.element
	h.listen(plot, "focus", func(event app.Value) {
		from := event.Get("relatedTarget")
		fromField := from.Truthy() && from.Call("matches", "#height, #column").Bool()
		h.status.TellsKeys = !fromField && plot.Call("matches", ":focus-visible").Bool()
		h.show()
	})
	h.listen(plot, "blur", func(app.Value) {
		h.status.TellsKeys = false
		h.act(func(s *session.Session) { s.LeaveField(mode.HeightField) })
	})
}

// measure tells the session the chart's size before magnification. The stylesheet magnifies the whole chart with its
// font.
func (c *chartCard) measure() {
	const drawnFontSize = 13
	fontSize := window().Call("getComputedStyle", c.JSValue()).Get("fontSize").String()
	pixels, _ := strconv.ParseFloat(strings.TrimSuffix(fontSize, "px"), 64)
	c.zoom = cmp.Or(pixels/drawnFontSize, 1) // A hidden frame may have no font size.
	plot, delta := c.plot.element.Call("getBoundingClientRect"), c.delta.element.Call("getBoundingClientRect")
	size := chart.Size{Width: plot.Get("width").Float() / c.zoom, Height: plot.Get("height").Float() / c.zoom, DeltaHeight: delta.Get("height").Float() / c.zoom}
	size.Gutter = math.Round((plot.Get("left").Float() - c.JSValue().Call("getBoundingClientRect").Get("left").Float()) / c.zoom)
	c.Kit.host.actWithoutSaving(func(s *session.Session) {
		s.Resize(size, window().Get("innerWidth").Int(), window().Get("innerHeight").Int())
	})
}

func (c *chartCard) paint(view *session.View) {
	c.stage.hold(c.Kit.host.session.PointerDown())
	picture, size := c.drawer.Draw(view.Scene), view.Scene.Size
	c.plot.SetChildren(svgOf(picture.Plot, "aria-hidden", "true", "viewBox", chart.ViewBox(size.Width, size.Height)))
	c.delta.SetChildren(svgOf(picture.Delta, "viewBox", chart.ViewBox(size.Width, size.DeltaHeight)))
	if !view.Dragging { // A screen reader is told only the final height.
		c.plot.setAttribute("aria-valuenow", view.Spoken.Height)
		c.plot.setAttribute("aria-valuetext", view.Spoken.Text+view.Spoken.Rise)
	}
}
