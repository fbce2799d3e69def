package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// panel is the side panel, with its tabs or the current slide. In an embed or a presentation the stylesheet shrinks it
// to a strip, and hides the elements of class "roomy".
type panel struct {
	app.Compo
	Kit   kit
	Shows panelShows
}

type panelShows struct {
	Story *story.Story
	Tabs  []mode.TabView
	Tab   link.Tab

	Panel  mode.Panel
	Slide  *mode.SlideView
	Puzzle *mode.PuzzleView
}

func tabID(tab link.Tab) string { return "tab-" + tab.String() }

func (c *panel) Render() app.UI {
	k, open := c.Kit, c.Shows.Tab
	if c.Shows.Slide != nil {
		return app.Div().ID("panel").Body(k.slide(*c.Shows.Slide, c.body()))
	}
	var tabs []app.UI
	for _, tab := range c.Shows.Tabs {
		order := -1
		if tab.Tab == open {
			order = 0
		}
		tabs = append(tabs, control(tabID(tab.Tab), tab.Name, func() { c.open(tab.Tab) }).
			Role("tab").Aria("selected", tab.Tab == open).Aria("controls", "tab-body").TabIndex(order))
	}
	return app.Div().ID("panel").Body(
		app.Div().Role("tablist").Aria("label", k.Say(text.TabsLabel)).OnKeyDown(c.onKey).Body(tabs...),
		app.Div().ID("tab-body").Role("tabpanel").Aria("labelledby", tabID(open)).TabIndex(0).Body(c.body()),
	)
}

// body is the component for the active mode's panel.
func (c *panel) body() app.UI {
	k, shows := c.Kit, c.Shows
	switch view := shows.Panel.(type) {
	case *mode.WhyView:
		return &whyTab{Kit: k, Story: shows.Story, Proof: *view}
	case *mode.FormulaView:
		return app.Div().Class("stack").Body(formula(shows.Story), app.P().Class("definition").Body(words(k.Say(text.FormulaInWords))))
	case *mode.PlanView:
		return &planTab{Kit: k, Shows: *view}
	case *mode.TryView:
		return &tryTab{Kit: k, Shows: *view, Puzzle: shows.Puzzle}
	case *mode.CheckView:
		return &checkTab{Kit: k, Shows: *view}
	}
	if shows.Puzzle != nil {
		return &puzzleTab{Kit: k, Shows: *shows.Puzzle}
	}
	return nil
}

func (c *panel) open(tab link.Tab) {
	c.Kit.host.do(inMode(mode.OpenTab{Tab: tab}))
	c.Kit.host.render(showTopOfTab)
}

// showTopOfTab scrolls the open tab to its top. On a phone it also scrolls the panel up to just under the pinned chart.
func showTopOfTab() {
	panel := find(document(), "#panel")
	find(panel, "#tab-body").Set("scrollTop", 0)
	if window().Call("getComputedStyle", panel).Get("scrollMarginTop").String() != "0px" {
		scrollIntoView(panel, "start")
	}
}

func (c *panel) onKey(_ app.Context, event app.Event) {
	tabs := c.Shows.Tabs
	at := slices.IndexFunc(tabs, func(tab mode.TabView) bool { return tab.Tab == c.Shows.Tab })
	if next, used := stepThrough(event.Get("key").String(), "ArrowLeft", "ArrowRight", at, len(tabs)); used {
		event.PreventDefault()
		focusOn(find(c.JSValue(), "#"+tabID(tabs[next].Tab)))
		c.open(tabs[next].Tab)
	}
}
