package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// toolbar is the row under the chart: its caption, the controls of the selected column, Undo and Redo.
type toolbar struct {
	app.Compo
	Kit   kit
	Shows toolbarShows
}

type toolbarShows struct {
	mode.Tools
	Tip, TouchTip string
	KeyTip        text.Phrase
	Edit          string
	TellsKeys     bool
	TypingHeight  bool

	// ColumnRoom is set once a column has been selected. On a narrow screen its controls need a row of their own, which
	// opens after the first gesture and then stays, so that nothing moves under a pointer.
	ColumnRoom bool
}

func (c *toolbar) Render() app.UI {
	k, tools := c.Kit, c.Shows
	bar := app.Div().Class("toolbar").DataSet("column-room", onOff(tools.ColumnRoom))
	return bar.DataSet("typing", onOff(tools.TypingHeight)).DataSet("keys", onOff(tools.TellsKeys)).Body(
		app.Div().Class("caption").Body(
			app.P().ID("keys").Hidden(!tools.TellsKeys).Body(words(k.Say(tools.KeyTip))),
			app.P().ID("edit").Hidden(tools.TellsKeys).Body(words(tools.Edit)),
			app.P().Class("tip").Hidden(tools.TellsKeys || tools.Edit != "").Body(
				app.Span().Class("for-mouse").Body(words(tools.Tip)),
				app.Span().Class("for-touch").Body(words(tools.TouchTip)),
			),
		),
		app.Div().Class("selection").Hidden(!tools.ColumnRoom).Body(c.column()),
		row(
			k.button("undo", k.Say(text.Undo), session.Undo{}).Class("plain").Disabled(!tools.CanUndo),
			k.button("redo", k.Say(text.Redo), session.Redo{}).Title(k.Say(text.Redo)).Class("plain").Disabled(!tools.CanRedo),
		).Class("history").DataSet("used", onOff(tools.CanUndo || tools.CanRedo)),
	)
}

func (c *toolbar) column() app.UI {
	k, tools := c.Kit, c.Shows
	height := k.field(mode.HeightField, k.Say(text.ChartLabel))
	height.AfterEnter = "#chart"
	height.AnyText = tools.Lowest < 0 // A phone's numeric keypad has no minus sign.
	name := tools.Column
	if tools.NeedsZoom { // The Go to field already shows the column's number, which may be long.
		name = k.Say(k.Story.HeightName)
	}
	return row(
		app.Span().ID("selected").Body(words(name)),
		k.symbolButton("lower", "−", text.Lower, inMode(mode.Nudge{By: -1})).Disabled(!tools.CanLower),
		height,
		k.symbolButton("raise", "+", text.Raise, inMode(mode.Nudge{By: +1})).Disabled(!tools.CanRaise),
		k.button("insert", k.Say(text.Insert), inMode(mode.Insert{})).Class("plain").Disabled(!tools.CanInsert),
		k.button("remove", k.Say(text.Remove), inMode(mode.Remove{})).Class("plain").Disabled(!tools.CanRemove),
	).Class("column").Hidden(tools.Column == "")
}
