package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
)

// handler wraps an action for an element. go-app tells closures apart only by
// their scope, so each use passes the element's id, and an action may capture
// nothing that the id does not determine.
func (u *ui) handler(action func()) app.EventHandler {
	return func(app.Context, app.Event) { u.finish(action) }
}

func (u *ui) button(id, label string, action func()) app.HTMLButton {
	return app.Button().ID(id).Type("button").Text(label).OnClick(u.handler(action), app.EventScope(id))
}

// signButton shows a sign, and has a name for those who cannot see or read it.
func (u *ui) signButton(id, sign string, name text.Phrase, action func()) app.HTMLButton {
	return u.button(id, sign, action).Class("sign").Aria("label", u.Say(name)).Title(u.Say(name))
}

// field applies each keystroke. Its value is the painter's: see paintFields.
func (u *ui) field(id string, typed func(string)) app.HTMLInput {
	return app.Input().ID(id).Type("text").Attr("autocomplete", "off").Spellcheck(false).ReadOnly(app.IsServer).
		OnInput(u.typingHandler(id, typed), app.EventScope(id))
}

// numberField is a field that waits while it is empty.
func (u *ui) numberField(id string, typed func(string)) app.HTMLInput {
	return u.field(id, func(number string) {
		if number != "" {
			typed(number)
		}
	}).Class("number").Attr("inputmode", "numeric")
}

func (u *ui) typingHandler(id string, typed func(string)) app.EventHandler {
	return func(app.Context, app.Event) {
		u.do(func() {
			typed(valueOf(id))
			u.typingIn = id
		})
	}
}

func (u *ui) checkbox(id, role, label string, checked bool, toggle func()) app.HTMLLabel {
	return app.Label().Class("choice").Body(
		app.Input().ID(id).Type("checkbox").Role(role).Checked(checked).OnChange(u.handler(toggle), app.EventScope(id)),
		app.Span().Text(label),
	)
}

// form runs an action on Enter or on its button.
func (u *ui) form(id string, submit func()) app.HTMLForm {
	return app.Form().ID(id).OnSubmit(func(_ app.Context, event app.Event) {
		event.PreventDefault()
		u.finish(submit)
	}, app.EventScope(id))
}

func labelled(name string, control app.UI) app.HTMLLabel {
	return app.Label().Class("labelled").Body(app.Span().Text(name), control)
}

func row(children ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(children...) }

func valueOf(id string) string {
	if field := byID(id); field.Truthy() {
		return field.Get("value").String()
	}
	return ""
}

// onOff is for data attributes, since go-app prerenders "true" as no value at all.
func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
