package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// painter writes the nodes that follow a gesture, and only those that changed.
// No Render gives these nodes content, or moves them among their siblings.
type painter struct {
	shown map[[2]string]string // by id and property
}

func (p *painter) changes(id, property, value string) bool {
	if p.shown == nil {
		p.shown = map[[2]string]string{}
	}
	key := [2]string{id, property}
	old, painted := p.shown[key]
	p.shown[key] = value
	return !painted || old != value
}

func (p *painter) text(id, words string) {
	if p.changes(id, "text", words) {
		byID(id).Set("textContent", words)
	}
}

// markup takes only what this program wrote, never a visitor's text.
func (p *painter) markup(id, markup string) {
	if p.changes(id, "markup", markup) {
		byID(id).Set("innerHTML", markup)
	}
}

func (p *painter) attribute(id, name, value string) {
	if p.changes(id, name, value) {
		byID(id).Call("setAttribute", name, value)
	}
}

// layers keeps an SVG in an element, with a group for each layer.
func (p *painter) layers(id string, layers ...string) {
	groups := `<svg aria-hidden="true">`
	for i := range layers {
		groups += `<g id="` + id + "-" + text.Plain(i) + `"></g>`
	}
	p.markup(id, groups+"</svg>")
	for i, layer := range layers {
		p.markup(id+"-"+text.Plain(i), layer)
	}
}

// prerendered gives a painter's node its content in the page that precedes the wasm.
func prerendered(content func() app.UI) app.UI {
	return app.If(app.IsServer, content)
}

func prerenderedText(words string) app.UI {
	return prerendered(func() app.UI { return app.Text(words) })
}

func svgOf(layers ...string) app.UI {
	return app.Raw(`<svg aria-hidden="true">` + strings.Join(layers, "") + "</svg>")
}

// paint is a whole drag step. Its cost does not grow with the number of columns.
func (u *ui) paint() {
	p, scene := &u.painter, u.Scene()
	answer, unit := u.Answer()
	p.text("answer", answer)
	p.attribute("result", "data-size", answerSize(answer))
	p.text("unit", unit)
	p.markup("terms", termsMarkup(u.Terms()))
	p.text("starts", u.Starts())
	p.layers("chart", scene.Layers(chart.Live)...)
	p.attribute("chart", "aria-valuemax", text.Plain(int64(limits.Height)))
	p.attribute("chart", "aria-valuenow", text.Plain(u.SelectedHeight()))
	p.attribute("chart", "aria-valuetext", u.DescribeSelected())
	u.paintField("height", text.Plain(u.SelectedHeight()))
	u.paintField("column", text.Column(u.Selected()))
	if !u.Dragging() {
		outline, window := chart.Overview(scene.Row, scene.View)
		p.layers("overview", outline, window)
	}
}

// paintFields sets the fields that need not follow a drag. go-app could neither
// empty a field, nor leave alone one that is being typed in.
func (u *ui) paintFields() {
	heights, _ := u.HeightsText()
	current, _ := u.Cases()
	notch, _ := u.Scrubber()
	move := u.NextMove()
	u.paintField("heights", heights)
	u.paintField("case", text.Plain(current))
	u.paintField("step", text.Plain(u.Step()))
	u.paintField("scrubber", text.Plain(notch))
	u.paintField("move-from", text.Column(move.Left))
	u.paintField("move-to", text.Column(move.Right))
	u.paintField("move-times", text.Plain(move.Count))
	u.paintField("my-answer", u.Printed())
	u.paintShareFields()
}

func (u *ui) paintField(id, value string) {
	if field := byID(id); id != u.typingIn && field.Truthy() && field.Get("value").String() != value {
		field.Set("value", value)
	}
}

// paintDocument sets what lies outside go-app's root.
func (u *ui) paintDocument() {
	root := document().Get("documentElement")
	root.Get("classList").Call("toggle", "embed", u.Embedded())
	if tag := u.Voice().Language.Tag(); u.painter.changes("html", "lang", tag) {
		root.Set("lang", tag)
		document().Set("title", u.Say(text.Title))
	}
}
