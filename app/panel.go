package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/session"
	"github.com/risers/risers/internal/text"
)

var tabNames = []text.Phrase{link.Why: text.WhyTab, link.Plan: text.PlanTab, link.Try: text.TryTab, link.Check: text.CheckTab}

func tabID(tab link.Tab) string { return "tab-" + tab.String() }

type panel struct {
	app.Compo
	P props
}

func (c *panel) Render() app.UI {
	u := c.P
	card := app.Div().ID("panel").Class("card")
	if u.Embedded() {
		return card
	}
	if u.Hidden() {
		return card.Body(app.Section().Class("stack").Body(
			app.P().Text(u.Say(u.Story.Words.Rule)),
			app.P().Class("quiet").Text(u.Say(text.PuzzleAbout)),
		))
	}
	var tabs []app.UI
	for i, name := range tabNames {
		tab, order := link.Tab(i), -1
		if tab == u.Tab() {
			order = 0
		}
		tabs = append(tabs, u.button(tabID(tab), u.Say(name), func() { u.OpenTab(tab); u.showPanel = true }).
			Role("tab").Aria("selected", tab == u.Tab()).Aria("controls", "tab-body").TabIndex(order))
	}
	bodies := []app.UI{link.Why: &whyTab{P: u}, link.Plan: &planTab{P: u}, link.Try: &tryTab{P: u}, link.Check: &checkTab{P: u}}
	return card.Body(
		app.Div().Role("tablist").Aria("label", u.Say(text.TabsLabel)).Body(tabs...),
		bodies[u.Tab()],
	)
}

// tabBody is a new element for each tab, so that each opens scrolled to its top.
func (u *ui) tabBody(content ...app.UI) app.UI {
	return app.Div().ID("tab-body").Class("stack").Role("tabpanel").Aria("labelledby", tabID(u.Tab())).TabIndex(0).Body(content...)
}

func (u *ui) tabKey(key session.Key, event app.Value) (used bool) {
	next, used := stepThrough(key.Name, "ArrowLeft", "ArrowRight", int(u.Tab()), len(tabNames))
	if !used || !within(event, `[role="tab"]`) {
		return false
	}
	byID(tabID(link.Tab(next))).Call("focus")
	u.finish(func() { u.OpenTab(link.Tab(next)) })
	return true
}
