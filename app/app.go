// Package app is the playground's page: go-app components that show a session.Session. It is the only code that touches
// the DOM, and is not meant for other programs.
//
// The host (host.go) passes each browser event to the session, and then shows the session's new View (render.go).
// go-app renders most of the page from that view. The chart, the headline and the overview are painters: they patch
// their own nodes at once, because go-app renders on a timer and would lag behind a drag. The values of form controls
// are also set directly, after each render.
package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/address"
	"github.com/risers/risers/internal/ui/session"
)

// Run shows the page in the browser, and never returns.
func Run() {
	base, _, _ := strings.Cut(currentHref(), "#")
	withoutQuery, _, _ := strings.Cut(base, "?") // The page has no use for a query, which may be a site's tracking code.
	s := session.New(withoutQuery, text.Nearest(window().Get("navigator").Get("language").String()))
	s.KeepProgressIn(lastingStorage)
	h := newHost(s)
	h.address = address.Arrive(browserTab{host: h, storage: tabStorage, base: base}, s)
	h.updateView()
	h.updateLayout()
	app.RouteWithRegexp(".*", func() app.Composer { return &page{host: h} })
	app.RunWhenOnBrowser()
}

// Prerender returns the HTML that is shown until the wasm has started. The language and the story are given by their
// keys in links.
func Prerender(language, storyKey string) string {
	s := session.New("", text.Language(language))
	s.Arrive(session.Saved{Link: "story=" + storyKey})
	h := newHost(s)
	h.updateView()
	h.updateLayout()
	return app.HTMLString(&page{host: h})
}
