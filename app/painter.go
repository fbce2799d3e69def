package app

import (
	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/text"
)

// painter writes the nodes that follow a gesture, without waiting for go-app's frame.
type painter struct {
	result, answer, unit, terms, starts       *node
	plot, delta, overview, dragged, announcer *node
	drawer                                    chart.Drawer
	overviewOf                                overviewOf
	language                                  text.Language
}

// overviewOf is all that the overview is drawn from.
type overviewOf struct {
	row      *skyline.Skyline
	revision skyline.Fingerprint
	view     chart.View
}

func newPainter() painter {
	return painter{
		result: nodeByID("result"), answer: nodeByID("answer"), unit: nodeByID("unit"), terms: nodeByID("terms"), starts: nodeByID("starts"),
		plot: nodeByID("chart"), delta: nodeByID("delta"), overview: nodeByID("overview"), dragged: nodeByID("dragged"), announcer: nodeByID("announcer"),
	}
}

// paint is a whole drag step. Its cost does not grow with the number of columns.
func (u *ui) paint() {
	p, scene := &u.painter, u.Scene()
	answer, unit := u.Answer()
	p.answer.text(answer)
	p.result.attribute("data-size", answerSize(answer))
	p.unit.text(unit)
	p.terms.hold(u.termElements()...)
	p.starts.text(u.Starts())
	picture := p.drawer.Draw(scene)
	p.plot.hold(svgOf(picture.Plot...)...)
	p.delta.hold(svgOf(picture.Delta...)...)
	if u.Dragging() {
		// A cover over the field: changing its value has the browser save the page's state, long address and all.
		p.dragged.text(text.Plain(u.SelectedHeight()))
		return
	}
	p.dragged.text("")
	p.plot.attribute("aria-valuenow", text.Plain(u.SelectedHeight()))
	p.plot.attribute("aria-valuetext", u.DescribeSelected())
	if now := (overviewOf{scene.Row, u.Stamp().Revision, scene.View}); now != p.overviewOf { // hovering changes none of these
		p.overviewOf = now
		p.overview.hold(svgOf(chart.Overview(scene.Row, scene.View))...)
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
	u.paintField("height", text.Plain(u.SelectedHeight()))
	u.paintField("column", text.Column(u.Selected()))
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
	if language := u.Voice().Language; language != u.painter.language {
		u.painter.language = language
		root.Set("lang", language.Tag())
		document().Set("title", u.Say(text.Title))
	}
}
