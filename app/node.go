package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/draw/markup"
)

// node is an element whose content a painter patches. Its component's Render gives it no content.
type node struct {
	markup.Node
	element    app.Value
	attributes map[string]string // as last set
	lastValue  string
}

func newNode(element app.Value) *node {
	return &node{Node: markup.Node{DOM: liveElement{element}}, element: element, attributes: map[string]string{}}
}

// nodeIn finds an element that a component has rendered.
func nodeIn(component app.UI, selector string) *node {
	return newNode(find(component.JSValue(), selector))
}

// setValue sets the text of a read-only field.
func (n *node) setValue(value string) {
	if n.lastValue != value {
		n.lastValue = value
		n.element.Set("value", value)
	}
}

func (n *node) setAttribute(name, value string) {
	if n.attributes[name] != value {
		n.attributes[name] = value
		n.DOM.SetAttribute(name, value)
	}
}

// liveElement is the browser's side of markup.DOM. It batches changes to attributes and to existing text.
type liveElement struct{ value app.Value }

func (e liveElement) SetAttribute(name, value string) { pending.add(e.value, name, value) }

func (e liveElement) SetText(old, text string) {
	if old == "" || text == "" {
		e.value.Set("textContent", text)
	} else {
		pending.add(e.value, textData, text)
	}
}

func (e liveElement) child(index int) app.Value { return e.value.Get("children").Index(index) }

func (e liveElement) Child(index int) markup.DOM { return liveElement{e.child(index)} }

func (e liveElement) Insert(index int, written string) {
	if next := e.child(index); next.Truthy() {
		next.Call("insertAdjacentHTML", "beforebegin", written)
	} else {
		e.value.Call("insertAdjacentHTML", "beforeend", written)
	}
}

func (e liveElement) Remove(index int) { e.child(index).Call("remove") }

// svgOf makes each layer a group, so that shapes which come and go in one layer do not shift those of the next.
func svgOf(layers []chart.Layer, attributes ...string) markup.Element {
	groups := make([]markup.Element, len(layers))
	for i, layer := range layers {
		groups[i] = markup.New("g").Holding(layer...)
	}
	return markup.New("svg", attributes...).Holding(groups...)
}

// prerendered gives a painter's node its content in the prerendered page. In the browser it renders nothing.
func prerendered(content func() []markup.Element) app.UI {
	return app.If(app.IsServer, func() app.UI { return app.Raw(markup.Write(content()...)) })
}

func prerenderedText(words string) app.UI {
	return app.If(app.IsServer, func() app.UI { return app.Text(words) })
}
