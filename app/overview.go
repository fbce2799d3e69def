package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
)

// overview is the whole row in outline, with the view as a window to drag.
type overview struct {
	app.Compo
	Kit kit

	box  *node
	row  skyline.Fingerprint
	view chart.Range
}

func (c *overview) Render() app.UI {
	return app.Div().ID("overview").Class("drawing").Title(c.Kit.Say(text.OverviewHint)).On("pointerdown", c.press).On("pointermove", c.move)
}

func (c *overview) OnMount(ctx app.Context) {
	c.box = newNode(c.JSValue())
	c.Kit.host.addPainter(ctx, c)
}

func (c *overview) OnDismount() { delete(c.Kit.host.painters, c) }

// paint does nothing during a drag, because one column's change is hardly visible at this scale.
func (c *overview) paint(view *session.View) {
	scene := view.Scene
	if !view.Dragging && (c.row != scene.Row.Fingerprint() || c.view != scene.Range) {
		c.row, c.view = scene.Row.Fingerprint(), scene.Range
		outline, window := chart.Overview(scene.Row, scene.Range)
		c.box.SetChildren(svgOf([]chart.Layer{outline, window}, "aria-hidden", "true"))
	}
}

func (c *overview) press(ctx app.Context, event app.Event) {
	if capture(c.JSValue(), event) {
		c.move(ctx, event)
	}
}

func (c *overview) move(ctx app.Context, event app.Event) {
	ctx.PreventUpdate()
	if box := c.JSValue(); box.Call("hasPointerCapture", event.Get("pointerId")).Bool() {
		c.Kit.host.act(func(s *session.Session) {
			s.PanTo(event.Get("offsetX").Float() / box.Get("clientWidth").Float())
		})
	}
}
