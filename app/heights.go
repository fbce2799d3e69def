package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/examples"
	"github.com/risers/risers/internal/text"
)

type heightsRow struct {
	app.Compo
	P props
}

func (c *heightsRow) Render() app.UI {
	u := c.P
	shown, summary := u.HeightsText()
	return app.Div().Class("heights-row").Body(
		app.Textarea().ID("heights").Aria("label", u.Say(text.Heights)).Aria("describedby", "notice").
			Rows(1).Spellcheck(false).Attr("autocomplete", "off").ReadOnly(summary || app.IsServer).Body(prerenderedText(shown)).
			OnInput(func(app.Context, app.Event) { u.do(func() { u.TypeHeights(valueOf("heights")) }) }).
			OnBlur(u.handler(u.LeaveHeights), app.EventScope("heights")),
		u.menu("examples", u.Say(text.Examples), u.exampleItems()...),
		row(
			u.button("open-file", u.Say(text.OpenFile), func() { byID("file").Call("click") }),
			app.Input().ID("file").Type("file").Hidden(true).OnChange(u.handler(u.openChosenFile), app.EventScope("file")),
			u.helpPopover(),
		).Class("extra"),
	)
}

func (u *ui) exampleItems() (groups [][]menuItem) {
	for _, group := range examples.Groups {
		var items []menuItem
		for _, example := range group {
			items = append(items, menuItem{"example-" + example.ID, example.Name, func() { u.LoadExample(example) }})
		}
		groups = append(groups, items)
	}
	return groups
}
