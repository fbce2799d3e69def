package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/chart"
)

// stage is the box around the answer and the chart. It takes the room that the page's text leaves.
type stage struct {
	element app.Value
	held    bool
}

// hold keeps the stage and its headline at their heights, or lets them go. They are held while a pointer is down on the
// chart, however the text in and around them changes.
func (s *stage) hold(held bool) {
	if s.held == held {
		return
	}
	s.held = held
	var stageStyle, headlineStyle string
	headline := find(s.element, ".headline")
	if held {
		stageStyle = fixedHeight(s.element)
		// With containment, the browser lays out a new answer without visiting the rest of the page.
		headlineStyle = fixedHeight(headline) + "contain: size layout"
	}
	s.element.Get("style").Set("cssText", stageStyle)
	headline.Get("style").Set("cssText", headlineStyle)
	root().Get("classList").Call("toggle", "stage-held", held)
}

// fixedHeight returns the declarations that keep an element at its present height.
func fixedHeight(element app.Value) string {
	height := chart.Pixels(element.Call("getBoundingClientRect").Get("height").Float()) + "px;"
	return "min-height:" + height + "max-height:" + height
}
