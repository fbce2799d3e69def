package app

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/examples"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
	"github.com/risers/risers/internal/ui/source"
)

// heightsRow is the text box of heights, with the Examples menu.
type heightsRow struct {
	app.Compo
	Kit   kit
	Shows heightsShows

	box     *node
	shown   string
	leaving bool // the box has just lost the focus; it keeps its height for a moment, so the click's target does not move
	stale   bool // the box must be scrolled back to its start, and measured
	errorAt input.Position
	more    *node // the sign that the box holds more than it shows
}

type heightsShows struct {
	Popup    string
	ReadOnly bool
}

func (c *heightsRow) Render() app.UI {
	k := c.Kit
	box := element("textarea").ID("heights").Aria("describedby", "notice").Attr("rows", 1).Attr("autocomplete", "off").Spellcheck(false).
		Attr("readonly", app.IsServer || c.Shows.ReadOnly).Body(prerenderedText(k.host.view.Heights.Text)).
		OnFocus(c.onFocus).On("cut", handle(k.host.session.SplitTyping)).On("beforeinput", c.beforeInput).OnInput(c.onInput).OnBlur(c.onBlur)
	return app.Div().Class("heights-row").Body(
		labelled(k.Say(text.Heights), app.Span().Class("heights-box").Body(box, app.Span().ID("more-heights").Aria("hidden", true))),
		k.menu("examples", text.Examples, c.Shows.Popup, k.exampleItems()),
	)
}

func (k kit) exampleItems() (items []app.UI) {
	for _, example := range examples.All {
		load := func() { k.host.do(session.LoadExample{ID: example.ID}) }
		items = append(items, k.menuItem("example-"+example.ID, example.Name, func() { k.host.showBusyThen(load) }))
	}
	return items
}

func (c *heightsRow) OnMount(ctx app.Context) {
	c.box, c.more = nodeIn(c, "#heights"), nodeIn(c, "#more-heights")
	c.Kit.host.onResize(c.box.element, c.signMore)
	c.Kit.host.addControl(ctx, c)
}

func (c *heightsRow) setValue(view *session.View) {
	if view.Heights.Text != c.shown {
		c.shown = view.Heights.Text
		c.box.element.Set("value", c.shown)
		c.errorAt, c.stale = input.Position{}, true
	}
	const mostRows = 4
	rows := min(1+strings.Count(c.shown, "\n"), mostRows)
	if !c.leaving {
		c.box.setAttribute("rows", text.Plain(rows))
	}
	c.box.setAttribute("placeholder", view.Heights.Placeholder)
	c.box.setAttribute("aria-invalid", strconv.FormatBool(view.Heights.Refused))
	if c.stale && !view.Dragging { // Scrolling and measuring force a layout, so they wait for the end of a drag.
		c.stale = false
		c.box.element.Call("scrollTo", 0, 0)
		c.signMore()
	}
	if at := view.Heights.ErrorAt; at != c.errorAt && !view.Heights.Typing {
		c.errorAt = at
		c.scrollTo(at)
	}
}

// signMore shows an ellipsis if the box holds more than it shows. The stylesheet wraps the text of a box that is not in
// use, so that what does show ends with a whole number.
func (c *heightsRow) signMore() {
	pending.apply()
	box, sign := c.box.element, ""
	if box.Get("scrollHeight").Int() > box.Get("clientHeight").Int()+1 || box.Get("scrollWidth").Int() > box.Get("clientWidth").Int() {
		sign = "…"
	}
	c.more.SetText(sign)
}

// scrollTo shows a place in the text, with the line before it. It takes all characters to be equally wide.
func (c *heightsRow) scrollTo(at input.Position) {
	pending.apply() // The box must have its rows first.
	box, longest := c.box.element, 1
	for line := range strings.Lines(c.shown) {
		longest = max(longest, len(line))
	}
	box.Set("scrollTop", box.Get("scrollHeight").Int()*int(at.Line-2)/(1+strings.Count(c.shown, "\n")))
	box.Set("scrollLeft", box.Get("scrollWidth").Int()*int(at.Character)/longest-box.Get("clientWidth").Int()/2)
}

func (c *heightsRow) onFocus(app.Context, app.Event) {
	c.Kit.host.act(func(s *session.Session) { s.EnterHeightsBox() })
}

// beforeInput catches a paste from a phone's keyboard, which arrives as typed text and not as a paste event.
func (c *heightsRow) beforeInput(_ app.Context, event app.Event) {
	box, data := c.box.element, event.Get("data")
	keepsOldText := box.Get("selectionEnd").Int()-box.Get("selectionStart").Int() < box.Get("textLength").Int()
	if event.Get("inputType").String() == "insertText" && data.Truthy() && keepsOldText && source.IsWholeInput(data.String()) {
		event.PreventDefault()
		c.Kit.host.pasteInHeightsBox(data.String())
	}
}

func (c *heightsRow) onInput(_ app.Context, event app.Event) {
	c.shown = valueOf(event)
	c.signMore()
	c.Kit.host.act(func(s *session.Session) { s.TypeHeights(c.shown) })
}

func (c *heightsRow) onBlur(app.Context, app.Event) {
	c.leaving = true
	c.stale = !c.Kit.host.view.Heights.Refused // A refused text stays scrolled to its error.
	c.Kit.host.after(400*time.Millisecond, func() {
		c.leaving = false
		c.Kit.host.render(func() {})
	})
	c.Kit.host.act(func(s *session.Session) { s.LeaveHeightsBox() })
}
