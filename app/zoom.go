package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// zoomBar is the controls for moving about a long row.
type zoomBar struct {
	app.Compo
	Kit   kit
	Shows mode.Tools
}

func (c *zoomBar) Render() app.UI {
	k, tools := c.Kit, c.Shows
	column := k.field(mode.ColumnField, k.Say(text.GoToColumn))
	column.AfterEnter, column.Placeholder = "#chart", k.Say(text.GoTo)
	return row(
		k.symbolButton("previous-start", "‹", text.PreviousStart, inMode(mode.GoToStart{Direction: -1})).Class("plain").Disabled(!tools.HasEarlierStart).Hidden(!tools.Edits),
		column,
		k.symbolButton("next-start", "›", text.NextStart, inMode(mode.GoToStart{Direction: +1})).Class("plain").Disabled(!tools.HasLaterStart).Hidden(!tools.Edits),
		app.If(tools.NeedsZoom, func() app.UI { return &overview{Kit: k} }).Else(func() app.UI { return app.Div() }),
		k.symbolButton("zoom-out", "−", text.ZoomOut, inMode(mode.Zoom{Direction: -1})).Class("plain", "lens").Disabled(!tools.Zoomed),
		k.symbolButton("zoom-in", "+", text.ZoomIn, inMode(mode.Zoom{Direction: +1})).Class("plain", "lens").Disabled(!tools.CanZoomIn),
		k.button("fit", k.Say(text.Fit), inMode(mode.Fit{})).Class("plain").Disabled(!tools.Zoomed),
	).Class("zoom").Hidden(!tools.NeedsZoom)
}
