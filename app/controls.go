package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// kit is what every component is given besides what it shows: the words, and the way back to the host.
type kit struct {
	text.Wording
	host *host
}

// element is for tags that are seldom used, since each of go-app's own element types adds to the wasm.
func element(tag string) app.HTMLElem { return app.Elem(tag) }

// words is how a component renders text. A browser's Translate swaps text nodes for its own, so go-app's
// later writes to them would never show. This span is replaced whole when its text changes.
func words(content string) app.UI {
	if content == "" {
		return nil
	}
	return app.Raw(markup.Write(markup.New("span").Saying(content)))
}

// handle wraps a function for an element. go-app tells closures apart only by
// their scope, so a function may capture nothing that its scope does not determine.
func handle(run func()) app.EventHandler { return func(app.Context, app.Event) { run() } }

// control is a button that runs a function, which its id determines.
func control(id, label string, run func()) app.HTMLButton {
	return app.Button().ID(id).Type("button").Body(words(label)).OnClick(handle(run), app.EventScope(id))
}

func (k kit) button(id, label string, action mode.Action) app.HTMLButton {
	return k.buttonThen(id, label, action, "")
}

// buttonThen moves the focus afterwards, for a button that is gone by then.
func (k kit) buttonThen(id, label string, action mode.Action, focus string) app.HTMLButton {
	press := func() {
		k.host.focus.next = focus
		k.host.do(action)
	}
	return app.Button().ID(id).Type("button").Body(words(label)).OnClick(handle(press), app.EventScope(id, string(action.Verb), action.Number, action.Name))
}

// verb is a button for an action that is a verb alone, and has that as its id.
func (k kit) verb(verb mode.Verb, name text.Phrase) app.HTMLButton {
	return k.button(string(verb), k.Say(name), verb.Action())
}

// sign shows a sign, and has a name for those who cannot see or read it.
func (k kit) sign(id, sign string, name text.Phrase, action mode.Action) app.HTMLButton {
	return k.button(id, sign, action).Class("sign").Aria("label", k.Say(name)).Title(k.Say(name))
}

// slowButton says that the page is working before it acts.
func (k kit) slowButton(id, label string, action mode.Action) app.HTMLButton {
	press := func() { k.host.slowly(func() { k.host.do(action) }) }
	return app.Button().ID(id).Type("button").Body(words(label)).OnClick(handle(press), app.EventScope(id, string(action.Verb)))
}

func (k kit) checkbox(id string, name text.Phrase, checked bool, toggle mode.Action) app.HTMLElem {
	return element("label").Class("choice").Body(
		app.Input().ID(id).Type("checkbox").Checked(checked).OnChange(handle(func() { k.host.do(toggle) }), app.EventScope(id, toggle.Number)),
		app.Span().Body(words(k.Say(name))),
	)
}

func (k kit) segments(name text.Phrase, buttons ...app.UI) app.UI {
	return app.Div().Class("segments").Role("group").Aria("label", k.Say(name)).Body(buttons...)
}

func (k kit) fold(id string, title text.Phrase, content ...app.UI) app.HTMLElem {
	return element("details").Body(element("summary").ID(id).Body(words(k.Say(title))), app.Div().Class("stack").Body(content...))
}

func labelled(name string, control app.UI) app.HTMLElem {
	return element("label").Class("labelled").Body(app.Span().Body(words(name)), control)
}

func row(children ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(children...) }

func reply(said mode.Reply) app.HTMLP {
	return app.P().Class("verdict").DataSet("mood", said.Mood).Body(words(said.Text))
}

// tips shows the one that suits the visitor's pointer.
func tips(mouse, touch string) app.HTMLP {
	return app.P().Class("tip").Body(app.Span().Class("for-mouse").Body(words(mouse)), app.Span().Class("for-touch").Body(words(touch)))
}

// onOff is for data attributes, since go-app prerenders "true" as no value at all.
func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// switched is the action that turns something the other way.
func switched(verb mode.Verb, on bool) mode.Action {
	if on {
		return verb.By(0)
	}
	return verb.By(1)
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
