package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/markup"
)

// node is an element that the painter owns. No Render gives it content, or moves
// it among its siblings. It remembers what it shows and changes only what differs,
// since parsing and styling new elements is the dearest part of a drag step.
type node struct {
	element  app.Value
	words    string
	textNode app.Value
	set      map[string]string // attributes, by name
	shown    []markup.Element
	children map[int]*node // made as they are needed
}

func nodeByID(id string) *node { return &node{element: byID(id)} }

func (n *node) text(words string) {
	switch {
	case n.words == words:
	case n.words == "" || words == "":
		n.element.Set("textContent", words)
		n.textNode = nil
	default:
		if n.textNode == nil {
			n.textNode = n.element.Get("firstChild")
		}
		n.textNode.Set("data", words)
	}
	n.words = words
}

func (n *node) attribute(name, value string) {
	if n.set == nil {
		n.set = map[string]string{}
	}
	if n.set[name] != value {
		n.set[name] = value
		n.element.Call("setAttribute", name, value)
	}
}

// hold makes elements the node's children. The caller must not change them afterwards.
func (n *node) hold(elements ...markup.Element) {
	old := n.shown
	n.shown = elements
	if !markup.SameOutline(old, elements) {
		n.element.Set("innerHTML", markup.Write(elements...))
		n.children = map[int]*node{}
		return
	}
	for i, now := range elements {
		if markup.Equal(old[i], now) {
			continue
		}
		child := n.children[i]
		if child == nil {
			child = &node{element: n.element.Get("children").Index(i), words: old[i].Text, shown: old[i].Children, children: map[int]*node{}}
			n.children[i] = child
		}
		for a := 1; a < len(now.Attributes); a += 2 {
			if now.Attributes[a] != old[i].Attributes[a] {
				child.element.Call("setAttribute", now.Attributes[a-1], now.Attributes[a])
			}
		}
		child.text(now.Text)
		child.hold(now.Children...)
	}
}

// svgOf gives each layer an SVG of its own, which the browser lays out and paints apart from the rest.
func svgOf(layers ...chart.Layer) []markup.Element {
	sheets := make([]markup.Element, len(layers))
	for i, layer := range layers {
		sheets[i] = markup.New("svg", "aria-hidden", "true").Holding(layer...)
	}
	return sheets
}

// prerendered gives a painter's node its content in the page that precedes the wasm.
func prerendered(content ...markup.Element) app.UI { return app.Raw(markup.Write(content...)) }

func prerenderedText(words string) app.UI {
	return app.If(app.IsServer, func() app.UI { return app.Text(words) })
}
