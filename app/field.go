package app

import (
	"cmp"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

const typingPause = 800 * time.Millisecond

// numberField is a number field with its error message. It sets the text of both itself, because go-app can neither
// empty a field nor leave alone one that is being typed in.
type numberField struct {
	app.Compo
	Kit               kit
	ID                mode.FieldID
	Name, Placeholder string
	AnyText           bool   // a phone should offer more than digits
	Longest           string // the longest text that it can hold, if its width must not change with its text
	AfterEnter        string // the selector of what gets the focus after Enter

	input, complaint *node
	shown            string
	keys             int // counts keystrokes, to detect a pause in the typing
	typedIn          bool
}

func (k kit) field(id mode.FieldID, name string) *numberField {
	return &numberField{Kit: k, ID: id, Name: name}
}

func (c *numberField) CompoID() string { return string(c.ID) }

func (c *numberField) Render() app.UI {
	id := string(c.ID)
	input := app.Input().ID(id).Type("text").Aria("label", c.Name).Aria("describedby", id+"-error").Placeholder(c.Placeholder).
		Attr("autocomplete", "off").Spellcheck(false).ReadOnly(app.IsServer).
		OnFocus(selectAll).OnInput(c.onInput).OnBlur(c.onBlur).OnKeyDown(c.onKey)
	if !c.AnyText {
		input = input.Attr("inputmode", "numeric")
	}
	return element("form").Class("field").On("submit", neverSubmit).Body(input, app.Span().ID(id+"-error").Class("complaint").Role("alert"))
}

func (c *numberField) OnMount(ctx app.Context) {
	c.input, c.complaint = nodeIn(c, "input"), nodeIn(c, ".complaint")
	c.Kit.host.addControl(ctx, c)
}

func (c *numberField) OnDismount() { delete(c.Kit.host.controls, c) }

func (c *numberField) setValue(view *session.View) {
	shows := view.Fields[c.ID]
	if shows.Text != c.shown {
		c.shown = shows.Text
		c.show(shows.Text)
	}
	c.input.setAttribute("data-size", sizeOf(cmp.Or(c.Longest, shows.Text)))
	c.input.setAttribute("aria-invalid", strconv.FormatBool(shows.Error != ""))
	c.complaint.SetText(shows.Error)
	if shows.Error == "" {
		return
	}
	if fold := c.JSValue().Call("closest", "details"); fold.Truthy() { // An error that blocks an action must be visible.
		fold.Set("open", true)
	}
}

// show changes the field's text through its value attribute, and resets the form if typing has overridden that. Setting
// the value property instead makes the browser save the page's state, long address included, which slows a drag.
func (c *numberField) show(words string) {
	c.input.setAttribute("value", words)
	if c.typedIn {
		c.typedIn = false
		pending.apply()
		c.JSValue().Call("reset")
	}
}

func (c *numberField) onInput(_ app.Context, event app.Event) {
	c.shown, c.typedIn = valueOf(event), true
	c.Kit.host.act(func(s *session.Session) { s.TypeInField(c.ID, c.shown) })
	c.keys++
	latest := c.keys
	c.Kit.host.after(typingPause, func() {
		if c.keys == latest {
			c.Kit.host.act(func(s *session.Session) { s.PauseInField(c.ID) })
		}
	})
}

func (c *numberField) onBlur(app.Context, app.Event) {
	c.Kit.host.act(func(s *session.Session) { s.LeaveField(c.ID) })
}

// selectAll lets the next key replace a field's text.
func selectAll(ctx app.Context, event app.Event) {
	ctx.PreventUpdate()
	event.Get("target").Call("select")
}

func neverSubmit(_ app.Context, event app.Event) { event.PreventDefault() }

// onKey handles Enter itself, because a sandboxed iframe does not submit forms.
func (c *numberField) onKey(_ app.Context, event app.Event) {
	if event.Get("key").String() == "Enter" && !event.Get("isComposing").Truthy() {
		event.PreventDefault()
		h := c.Kit.host
		h.act(func(s *session.Session) {
			h.focus.next = c.AfterEnter
			h.deliver(s.SubmitField(c.ID))
		})
	}
}
