// Package app is the playground's page: go-app components over a session.
// It is the only code that touches the DOM, and is not meant for other programs.
//
// Components own the page's structure and render it after every action. The few
// nodes that follow a drag belong to the painter instead, which writes them at once.
package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/session"
	"github.com/risers/risers/internal/text"
)

// Run shows the page in the browser, and never returns.
func Run() {
	preferred := text.Nearest(window().Get("navigator").Get("language").String())
	u := &ui{Session: session.New(preferred)}
	u.arrive()
	app.RouteWithRegexp(".*", func() app.Composer { return &page{ui: u} })
	app.RunWhenOnBrowser()
}

// Prerender returns the page's HTML as it first appears in a language, "en" or "zh".
func Prerender(language string) string {
	return app.HTMLString(&page{ui: &ui{Session: session.New(text.Language(language))}})
}

type page struct {
	app.Compo
	ui      *ui
	renders int
}

// props are what every component is given. go-app renders a component again
// only when an exported field differs, which Render always does.
type props struct {
	*ui
	Render int
}

func (p *page) Render() app.UI {
	p.renders++
	u, given := p.ui, props{p.ui, p.renders}
	return app.Div().ID("page").DataSet("tab", u.Tab().String()).DataSet("more", onOff(u.moreShown)).Body(
		&header{P: given},
		app.Main().Body(
			app.Div().Class("work").Body(
				&headline{P: given},
				&chartCard{P: given},
				&toolbar{P: given},
				&heightsRow{P: given},
				&notices{P: given},
			),
			&panel{P: given},
		),
		app.Div().ID("toast").Role("status").Text(u.toast),
		app.Div().ID("announcer").Class("unseen").Role("status"),
	)
}

func (p *page) OnMount(ctx app.Context) {
	u := p.ui
	u.ctx, u.painter = ctx, newPainter()
	// go-app would route links and history itself, and panics on a malformed address.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		window().Set(handler, nil)
	}
	u.watchChart()
	u.watchOverview()
	u.watchTerms()
	u.watchKeys()
	u.watchPopups()
	u.watchPasteAndDrop()
	u.watchAddress()
	if !u.Hidden() {
		u.announced = u.Row().Answer()
	}
	u.afterRender()
	u.refresh() // go-app renders once more after mounting
	document().Get("documentElement").Call("setAttribute", "data-ready", "")
	window().Call("dispatchEvent", window().Get("Event").New("risers-ready"))
}
