package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
)

const figurePopup = "figure"

func (c *header) figureDialog() app.UI {
	k, shows := c.Kit, c.Shows
	choice := func(id string, name text.Phrase, sheet bool) app.UI {
		return k.button(id, k.Say(name), session.SetFigureSheet{On: sheet}).Aria("pressed", sheet == shows.FigureSheet)
	}
	return app.Div().Class("anchor").ID(figurePopup + "-anchor").Body(k.dialog(figurePopup, text.FigureHeading, shows.Popup,
		k.segments(text.FigureHeading, choice("figure-chart", text.FigureOfChart, false), choice("figure-steps", text.FigureOfSteps, true)),
		k.checkbox("narrow-figures", k.Say(text.NarrowFigures), shows.NarrowFigures, session.ToggleNarrowFigures{}),
		row(
			k.button("save-svg", k.Say(text.SaveSVG), session.SaveFigure{By: session.Download}).Class("primary"),
			k.button("save-png", k.Say(text.SavePNG), session.SaveFigure{By: session.Picture}),
		).Class("even"),
	))
}
