package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// kit is what every component is given besides its data: the wording, and the host that it sends input to.
type kit struct {
	text.Wording
	host *host
}

// element creates an element by its tag. Rare tags use it, because each of go-app's own element types adds to the wasm.
func element(tag string) app.HTMLElem { return app.Elem(tag) }

// words renders text in a span that go-app replaces whole when the text changes. A plain text node would go stale on a
// translated page, because the browser's Translate swaps it for a node of its own.
func words(content string) app.UI {
	if content == "" {
		return nil
	}
	return app.Raw(markup.Write(markup.New("span").Saying(content)))
}

// handle adapts a function to an event handler. go-app replaces a handler only when its EventScope changes, so
// everything that the function captures must be determined by that scope.
func handle(run func()) app.EventHandler { return func(app.Context, app.Event) { run() } }

func scopeOf(id string, action session.Action) app.EventOption {
	return app.EventScope(id, fmt.Sprintf("%#v", action))
}

func inMode(action mode.Action) session.Action { return session.InMode(action) }

// control is a button that runs a function. The id is the handler's scope, so one id must always do the same thing.
func control(id, label string, run func()) app.HTMLButton {
	return app.Button().ID(id).Type("button").Body(words(label)).OnClick(handle(run), app.EventScope(id))
}

func (k kit) button(id, label string, action session.Action) app.HTMLButton {
	return k.buttonThen(id, label, action, "")
}

// buttonThen is a button that then moves the focus to a selector. It is for buttons that vanish once they are pressed.
func (k kit) buttonThen(id, label string, action session.Action, focus string) app.HTMLButton {
	press := func() {
		k.host.focus.next = focus
		k.host.do(action)
	}
	return app.Button().ID(id).Type("button").Body(words(label)).OnClick(handle(press), scopeOf(id, action))
}

// symbolButton is a button that shows only a symbol. Its name is the tooltip, and the label for screen readers.
func (k kit) symbolButton(id, symbol string, name text.Phrase, action session.Action) app.HTMLButton {
	return k.button(id, symbol, action).Class("sign").Aria("label", k.Say(name)).Title(k.Say(name))
}

// slowButton is a button for a slow action. The page shows that it is busy before the action starts.
func (k kit) slowButton(id, label string, action session.Action) app.HTMLButton {
	press := func() { k.host.showBusyThen(func() { k.host.do(action) }) }
	return app.Button().ID(id).Type("button").Body(words(label)).OnClick(handle(press), scopeOf(id, action))
}

func (k kit) checkbox(id, label string, checked bool, toggle session.Action) app.HTMLElem {
	return element("label").Class("choice").Body(
		app.Input().ID(id).Type("checkbox").Checked(checked).OnChange(handle(func() { k.host.do(toggle) }), scopeOf(id, toggle)),
		app.Span().Body(words(label)),
	)
}

func (k kit) segments(name text.Phrase, buttons ...app.UI) app.UI {
	return app.Div().Class("segments").Role("group").Aria("label", k.Say(name)).Body(buttons...)
}

func (k kit) fold(id string, title text.Phrase, content ...app.UI) app.HTMLElem {
	return element("details").Body(element("summary").ID(id).Body(words(k.Say(title))), app.Div().Class("stack").Body(content...))
}

// outwardLink opens in a new tab. go-app's Href would resolve the address as if it were a file of the site.
func outwardLink(address, name string) app.HTMLElem {
	return element("a").Attr("href", address).Attr("target", "_blank").Attr("rel", "noopener").Body(words(name))
}

func labelled(name string, control app.UI) app.HTMLElem {
	return element("label").Class("labelled").Body(app.Span().Body(words(name)), control)
}

func row(children ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(children...) }

func code(source string) app.HTMLElem {
	return element("pre").Attr("translate", "no").Body(words(source))
}

func reply(said mode.Reply) app.HTMLP {
	return app.P().Class("verdict").DataSet("mood", said.Mood).Body(words(said.Text))
}

// onOff formats a boolean for a data attribute, because go-app prerenders "true" as an attribute with no value.
func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// sizeOf lets the stylesheet fit a long number into the same box.
func sizeOf(number string) string {
	switch length := len(number); {
	case length <= 3:
		return "short"
	case length <= 9:
		return "medium"
	case length <= 17:
		return "long"
	}
	return "huge"
}
