package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// headline is the answer and how it comes about, with Play or a puzzle's guess beside it.
type headline struct {
	app.Compo
	Kit   kit
	Shows headlineShows

	result, laid, answer, unit, terms, gloss, starts *node
}

type headlineShows struct {
	CanPlay, Playing bool
	NextPuzzle       string
	Puzzle           *mode.PuzzleView
}

func (c *headline) Render() app.UI {
	k, first, play := c.Kit, c.Kit.host.view.Headline, text.Play
	if c.Shows.Playing {
		play = text.Pause
	}
	result, terms := app.Div().ID("result"), app.Span().ID("terms")
	if app.IsServer {
		result, terms = result.DataSet("size", sizeOf(first.Answer)), terms.DataSet("below-zero", onOff(first.BelowZero))
	}
	content := app.Div().Class("headline").DataSet("puzzle", onOff(c.Shows.Puzzle != nil)).Body(
		result.Body(
			app.Div().Class("big-number").Attr("translate", "no").Body(
				app.Span().ID("laid"),
				app.Span().ID("answer").DataSet("of", k.Say(text.OfCount, "")).Body(prerenderedText(first.Answer)),
			),
			app.Div().Class("sum").Body(
				app.Span().ID("unit").Body(prerenderedText(first.Unit)),
				terms.Attr("translate", "no").Body(prerendered(func() []markup.Element { return termElements(first.Terms) })),
				app.Span().ID("gloss").Body(prerenderedText(first.Gloss)),
			),
			app.Div().ID("starts").Body(prerenderedText(first.Starts)),
		),
		k.button("play", k.Say(play), inMode(mode.Play{})).Class("primary").DataSet("playing", onOff(c.Shows.Playing)).Hidden(!c.Shows.CanPlay),
		app.If(c.Shows.Puzzle != nil, func() app.UI { return &guessBar{Kit: k, Shows: *c.Shows.Puzzle, Next: c.Shows.NextPuzzle} }),
	)
	// The outer box keeps the headline from being a flex item, which Chromium would not lay out by itself when it is held.
	return app.Div().Body(content)
}

func (c *headline) OnMount(ctx app.Context) {
	c.result, c.laid, c.answer, c.unit = nodeIn(c, "#result"), nodeIn(c, "#laid"), nodeIn(c, "#answer"), nodeIn(c, "#unit")
	c.terms, c.gloss, c.starts = nodeIn(c, "#terms"), nodeIn(c, "#gloss"), nodeIn(c, "#starts")
	h := c.Kit.host
	h.addPainter(ctx, c)

	// Hovering over a term highlights its column, and a click selects the column.
	for _, moving := range []string{"pointermove", "pointerleave"} {
		h.listen(c.terms.element, moving, func(event app.Value) {
			if h.session.PointAt(numberIn(event, "column")) {
				h.show()
			}
		})
	}
	h.listen(c.terms.element, "click", func(event app.Value) {
		if column := numberIn(event, "column"); column >= 0 { // A term past the last column selects the last column.
			h.do(inMode(mode.Select{Column: column}))
		}
	})
}

func (c *headline) paint(view *session.View) {
	shows := view.Headline
	c.laid.SetText(shows.Laid)
	c.answer.SetText(shows.Answer)
	c.result.setAttribute("data-size", sizeOf(shows.Answer))
	c.result.setAttribute("data-stacked", onOff(shows.Stacked))
	c.result.setAttribute("data-terms", onOff(shows.Starts != ""))
	c.terms.setAttribute("data-below-zero", onOff(shows.BelowZero))
	c.unit.SetText(shows.Unit)
	c.terms.SetChildren(termElements(shows.Terms)...)
	c.gloss.SetText(shows.Gloss)
	c.starts.SetText(shows.Starts)
}

func termElements(terms []mode.Term) (spans []markup.Element) {
	for i, term := range terms {
		if i > 0 {
			spans = append(spans, markup.New("span").Saying(" + "))
		}
		spans = append(spans, markup.New("span", "data-column", text.Plain(term.Column), "data-marked", onOff(term.Marked)).Saying(term.Text))
	}
	return spans
}
