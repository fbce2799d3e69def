package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// exitsShows says which passing states the chart is in.
type exitsShows struct {
	StandIn, Drawing, AfterPuzzle bool
	NextPuzzle                    string
}

// exits is the buttons that lead out of a passing state of the chart. They belong to the stage, so that on a phone they
// stay in sight with the pinned chart.
func (k kit) exits(shows exitsShows) app.UI {
	return row(
		k.button("leave-detour", k.Say(text.BackToMyHeights), session.LeaveDetour{}).Class("small", "back").Hidden(!shows.StandIn),
		k.button("stop-drawing", k.Say(text.StopDrawing), inMode(mode.ToggleDrawing{})).Class("small").Hidden(!shows.Drawing),
		k.buttonThen("another-puzzle", shows.NextPuzzle, session.NextPuzzle{}, "#guess").Class("small", "forward").Hidden(!shows.AfterPuzzle),
	).Class("exits").Hidden(!shows.StandIn && !shows.Drawing && !shows.AfterPuzzle)
}
