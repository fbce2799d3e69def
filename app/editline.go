package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
	"github.com/risers/risers/internal/ui/session"
)

// editLine says, under the chart, what the last edit did to the answer.
type editLine struct {
	app.Compo
	Kit kit

	line *node
}

func (c *editLine) Render() app.UI { return app.P().ID("edit") }

func (c *editLine) OnMount(ctx app.Context) {
	c.line = &node{element: c.JSValue()}
	c.Kit.host.attach(ctx, c)
}

func (c *editLine) paint(view *session.View) {
	const long = 84 // bytes, past which a phone needs smaller type
	c.line.text(view.Edit)
	c.line.attribute("data-long", onOff(len(view.Edit) > long))
}
