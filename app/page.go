package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// layout is the part of the view that go-app renders, split by region of the page. The page is rendered only when it
// changes.
type layout struct {
	Wording        text.Wording
	Look           story.Look
	Embed, Present bool
	Theme          link.Theme
	Slides, Lesson bool
	Picture        string // what the stage holds, for the stylesheet
	Reverse        bool   // the slide is about the reverse question, so the answer has no place in it
	Tab            string // the open tab, or "guess", for the stylesheet

	Header   headerShows
	Heading  session.Heading
	Headline headlineShows
	Chart    chartShows
	Exits    exitsShows
	Toolbar  toolbarShows
	Heights  heightsShows
	Notices  noticesShows
	Panel    panelShows
	Frame    frameShows
	Status   pageStatus

	// No component renders these, but a change to them must lead to a render, which ends by setting the controls' values.
	Fields     map[mode.FieldID]mode.FieldView
	HeightsBox session.HeightsView
}

func layoutOf(v *session.View, status pageStatus) layout {
	var nextInSet string
	if v.AfterPuzzle && v.SetName != "" {
		nextInSet = v.NextPuzzle
	}
	var ownDifferences []int64
	if v.Slide != nil {
		ownDifferences = v.Slide.Differences
	}
	return layout{
		Wording: v.Wording, Look: v.Story.Look, Embed: v.Embed, Present: v.Present, Theme: v.Theme,
		Slides: v.Slide != nil, Lesson: v.Slide != nil && v.Slide.Lesson, Reverse: v.Slide != nil && v.Slide.Reverse, Picture: pictureOf(v), Tab: tabOf(v),
		Header: headerShows{
			Story: v.Story, Popup: v.Popup, Share: v.Share, Edits: v.Tools.Edits, Drawing: v.Tools.Drawing,
			NarrowFigures: v.NarrowFigures, FigureSheet: v.FigureSheet, InSet: v.SetName != "",
		},
		Heading:  v.Heading,
		Headline: headlineShows{v.Headline.CanPlay, v.Headline.Playing, v.NextPuzzle, v.Puzzle},
		Chart: chartShows{
			Edits: v.Tools.Edits, Sweeps: v.Tools.Sweeps, CanAppend: v.Tools.CanAppend, Illegible: v.Tools.Illegible, Lowest: v.Tools.Lowest,
			Busy: status.Busy, Reading: status.Reading, OwnDifferences: ownDifferences,
		},
		Exits: exitsShows{StandIn: v.StandIn, Drawing: v.Tools.Drawing, AfterPuzzle: v.AfterPuzzle, NextPuzzle: v.NextPuzzle},
		Toolbar: toolbarShows{
			Tools: v.Tools, Tip: v.Tip, TouchTip: v.TouchTip, KeyTip: v.KeyTip, Edit: v.Edit,
			TellsKeys: status.TellsKeys, TypingHeight: v.TypingHeight, ColumnRoom: status.ColumnRoom,
		},
		Heights: heightsShows{Popup: v.Popup, ReadOnly: v.Heights.ReadOnly},
		Notices: noticesShows{Notice: v.Notice, Cases: v.Cases, SetName: v.SetName},
		Panel:   panelShows{Story: v.Story, Tabs: v.Tabs, Tab: v.Tab, Panel: v.Panel, Slide: v.Slide, Puzzle: v.Puzzle},
		Frame:   frameShows{Embed: v.Embed, Present: v.Present, InView: v.Tools.InView, Popup: v.Popup, Share: v.Share, NextPuzzle: nextInSet},
		Status:  status,
		Fields:  v.Fields, HeightsBox: v.Heights,
	}
}

func pictureOf(v *session.View) string {
	switch {
	case v.Slide != nil && v.Slide.Submit:
		return "submit"
	case v.Slide != nil && v.Slide.Code != nil:
		return "code"
	case v.Slide != nil && v.Slide.Differences != nil:
		return "own-differences"
	case v.Scene.Omits(chart.Differences):
		return "bars"
	}
	return "whole"
}

func tabOf(v *session.View) string {
	if v.Puzzle != nil && v.Tab == link.Why {
		return "guess"
	}
	return v.Tab.String()
}

type page struct {
	app.Compo
	host *host
}

func (p *page) Render() app.UI {
	l := p.host.layout
	k := kit{l.Wording, p.host}
	return app.Div().ID("page").DataSet("look", l.Look).DataSet("picture", l.Picture).DataSet("reverse", onOff(l.Reverse)).DataSet("tab", l.Tab).Body(
		&header{Kit: k, Shows: l.Header},
		app.Main().Body(
			app.Div().Class("work").Body(
				app.Div().Class("screenful").Body(
					&heading{Kit: k, Shows: l.Heading},
					app.Div().Class("stage").Body(
						&headline{Kit: k, Shows: l.Headline},
						&chartCard{Kit: k, Shows: l.Chart},
						&zoomBar{Kit: k, Shows: l.Toolbar.Tools},
						k.exits(l.Exits),
					),
				),
				&toolbar{Kit: k, Shows: l.Toolbar},
				&heightsRow{Kit: k, Shows: l.Heights},
				&notices{Kit: k, Shows: l.Notices},
			),
			&panel{Kit: k, Shows: l.Panel},
			&frameBar{Kit: k, Shows: l.Frame},
		),
		app.Div().ID("toast").Role("status").Body(words(l.Status.Toast)),
		app.Div().ID("announcer").Class("unseen").Role("status").Body(words(l.Status.Announced)),
	)
}

func (p *page) OnMount(ctx app.Context) {
	h := p.host
	h.ctx = ctx
	// go-app would route links and history itself, and panics on a malformed address.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		window().Set(handler, nil)
	}
	h.watchKeys()
	h.watchClicks()
	h.watchPopups()
	h.watchPasteAndDrop()
	h.watchAddress()
	h.watchFullScreen()
	h.listen(window(), "storage", func(app.Value) { h.act((*session.Session).FollowProgress) })
	h.updateDocument()
	h.address.ScheduleSave()
	// The components mount after the page, and the chart's size may change what is rendered.
	h.render(func() {
		root().Call("setAttribute", "data-ready", "")
		window().Call("dispatchEvent", window().Get("Event").New("risers-ready"))
	})
}

// updateDocument sets what lies outside go-app's root.
func (h *host) updateDocument() {
	l := h.layout
	for class, on := range map[string]bool{"embed": l.Embed, "present": l.Present, "slides": l.Slides, "lesson": l.Lesson, "compact": l.Embed || l.Slides} {
		root().Get("classList").Call("toggle", class, on)
	}
	if root().Get("dataset").Get("theme").String() != string(l.Theme) {
		root().Get("dataset").Set("theme", string(l.Theme))
	}
	if h.language != l.Wording.Language {
		// These are set only when the language changes, so as not to undo the browser's Translate.
		h.language = l.Wording.Language
		root().Set("lang", h.language.Tag())
		document().Set("title", l.Wording.Say(text.Title))
	}
	if !l.Present && document().Get("fullscreenElement").Truthy() {
		document().Call("exitFullscreen")
	}
}

// heading is the question, and a line on what one operation does.
type heading struct {
	app.Compo
	Kit   kit
	Shows session.Heading
}

func (c *heading) Render() app.UI {
	return app.Div().Class("heading").Body(
		element("h1").ID("question").Body(words(c.Shows.Question)),
		app.P().Class("about").DataSet("set", onOff(c.Shows.Progress != "")).Body(
			app.Span().ID("source").Body(words(c.Shows.Source)),
			app.Span().ID("progress").Role("status").Body(words(c.Shows.Progress)),
		),
		app.P().ID("rule").DataSet("warning", onOff(c.Shows.Warns)).Body(words(c.Shows.Line)),
	)
}
