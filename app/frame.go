package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// frameBar stands in for the header and the toolbar in an embed or a presentation. It also holds the large QR code.
type frameBar struct {
	app.Compo
	Kit   kit
	Shows frameShows
}

type frameShows struct {
	Embed, Present bool
	InView, Popup  string
	Share          session.ShareView
	NextPuzzle     string // labels the way on through a set of puzzles, once an answer is revealed
}

func (c *frameBar) Render() app.UI {
	const id = session.CodePopup
	k, shows := c.Kit, c.Shows
	var code string
	if shows.Popup == id {
		code = shows.Share.LargeCode
	}
	return app.Div().Class("frame").Body(
		row(
			app.Span().ID("in-view").Body(words(shows.InView)),
			k.button("show-all", k.Say(text.ShowAll), inMode(mode.Fit{})).Class("plain").Disabled(shows.InView == ""),
			k.button("reset", k.Say(text.Reset), session.ResetEmbed{}).Class("plain").Hidden(!shows.Embed),
			outwardLink(shows.Share.Link, k.Say(text.OpenFullPage)).ID("full-page").Hidden(!shows.Embed || shows.Share.Link == ""),
			k.button("embed-next-puzzle", shows.NextPuzzle, session.NextPuzzle{}).Class("plain", "forward").Hidden(!shows.Embed || shows.NextPuzzle == ""),
			control(id, k.Say(text.ShortCode), k.host.showLargeCode).Class("plain").Hidden(!shows.Present),
			k.button("exit-present", k.Say(text.ExitPresent), session.Present{On: false}).Class("plain").Hidden(!shows.Present),
		).Hidden(!shows.Embed && !shows.Present),
		app.Div().ID(id+"-anchor").Body(k.dialog(id, text.QRCode, shows.Popup,
			k.qrCode("large-qr", code),
			app.P().Hidden(code != "").Body(words(k.Join(shows.Share.Warning, shows.Share.NoCode))),
			app.P().Class("quiet").Hidden(!shows.Share.OnlyHere).Body(words(k.Say(text.OnlyThisHost))),
		)),
	)
}

func (h *host) showLargeCode() { h.openPopup(session.CodePopup, "button") }

// present also asks for the whole screen, which the browser may refuse.
func (h *host) present() {
	h.do(session.Present{On: true})
	tryJS(func() { h.await(root().Call("requestFullscreen"), func(app.Value, bool) {}) })
}

// watchFullScreen stands in for the Escape that leaves full screen, for which the page gets no key event. It closes the
// QR code if that is open, and otherwise ends the presentation.
func (h *host) watchFullScreen() {
	h.listen(document(), "fullscreenchange", func(app.Value) {
		switch {
		case document().Get("fullscreenElement").Truthy() || !h.view.Present:
		case h.view.Popup != "":
			h.closePopup()
		default:
			h.do(session.Present{On: false})
		}
	})
}
