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

// hold keeps the stage at its height, or lets it go. It is held while a pointer is down on the chart, however the text
// around it changes.
func (s *stage) hold(held bool) {
	if s.held == held {
		return
	}
	s.held = held
	var height string
	if held {
		height = chart.Pixels(s.element.Call("getBoundingClientRect").Get("height").Float()) + "px"
	}
	s.element.Get("style").Set("minHeight", height)
	s.element.Get("style").Set("maxHeight", height)
}
