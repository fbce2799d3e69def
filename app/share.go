package app

import (
	"html"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/session"
	"github.com/risers/risers/internal/text"
)

// share is the popover's choices and the links made from them.
type share struct {
	hide, dropPlace bool
	made            session.Stamp
	link, snippet   string // empty if the heights do not fit
	code            string // the QR code's SVG, if the link fits one
	status          *text.Phrase
}

type sharePopover struct {
	app.Compo
	P props
}

func (c *sharePopover) Render() app.UI {
	u := c.P
	opener := u.button("share", u.Say(text.Share), u.openShare).Class("primary")
	stamp, s := u.Stamp(), u.share
	var status string
	if s.status != nil {
		status = u.Say(*s.status)
	}
	download := func() app.UI { return u.button("share-download", u.Say(text.DownloadInput), u.downloadInput) }
	fits := s.link != ""
	return u.withPopup("share", "dialog", opener,
		u.popupTitle("share", text.Share),
		row(
			app.Input().ID("share-link").Type("text").ReadOnly(true).Aria("label", u.Say(text.Link)).OnFocus(selectAll),
			u.button("copy-link", u.Say(text.Copy), u.copyLink),
		).Hidden(!fits),
		app.P().ID("share-status").Role("status").Text(status),
		app.Div().Class("warning").Body(app.If(len(s.link) > link.ChatLength, func() app.UI {
			return app.P().Text(u.Say(text.ChatMayCut, text.Number(len(s.link))))
		}), app.If(!fits || len(s.link) > link.ChatLength, download)),
		app.If(fits, func() app.UI {
			return app.Div().Class("stack").Body(
				u.checkbox("hide-answer", "checkbox", u.Say(text.HideAnswer), s.hide, func() { u.share.hide = !u.share.hide; u.makeAndCopyLink() }),
				u.checkbox("keep-place", "checkbox", u.Say(text.KeepPlace), !s.dropPlace, func() { u.share.dropPlace = !u.share.dropPlace; u.makeAndCopyLink() }).
					Hidden(stamp.Tab == link.Why && stamp.From == 0),
				app.If(s.code != "", func() app.UI {
					return app.Div().ID("qr").Role("img").Aria("label", u.Say(text.QRCode)).Body(app.Raw(s.code))
				}).Else(func() app.UI { return app.P().Class("quiet").Text(u.Say(text.NoQRCode)) }),
				app.P().Class("quiet").Hidden(!isLoopback()).Text(u.Say(text.OnlyThisHost)),
				row(
					labelled(u.Say(text.EmbedCode), app.Input().ID("embed-code").Type("text").ReadOnly(true).OnFocus(selectAll)),
					u.button("copy-embed", u.Say(text.Copy), func() { u.copyOrSave("risers.html", u.share.snippet) }).
						Aria("label", u.Say(text.CopyEmbedCode)),
				),
			)
		}),
	)
}

func selectAll(ctx app.Context, event app.Event) {
	ctx.PreventUpdate()
	event.Get("target").Call("select")
}

func isLoopback() bool {
	return slices.Contains([]string{"127.0.0.1", "localhost", "[::1]"}, window().Get("location").Get("hostname").String())
}

// openShare copies the link on every click, even with the popover open.
func (u *ui) openShare() {
	if u.popup != "share" {
		u.share.hide = u.Hidden()
	}
	u.popup, u.focusNext = "share", "#share-link"
	if u.makeAndCopyLink(); u.share.link == "" {
		u.focusNext = "#share-download"
	}
}

func (u *ui) copyLink() {
	u.share.status = nil
	u.copy(u.share.link, func(copied bool) {
		if u.share.status = &text.CopyByHand; copied {
			u.share.status = &text.LinkCopied
		}
	})
}

// makeAndCopyLink also follows a change of choices, so that the clipboard never holds a link with the old ones.
func (u *ui) makeAndCopyLink() {
	if u.makeLink(); u.share.link != "" {
		u.copyLink()
	}
}

func (u *ui) makeLink() {
	s := &u.share
	s.made = u.Stamp()
	options := s.made.Options
	options.Hidden = s.hide
	if s.dropPlace {
		options.Tab, options.From, options.To = link.Why, 0, 0
	}
	var fits bool
	if s.link, fits = u.Link(pageAddress(), options); !fits {
		s.status, s.snippet, s.code = &text.SendFile, "", ""
		return
	}
	options.Tab, options.Embed = link.Why, true
	embedded, _ := u.addressWith(options)
	s.code = chart.NewQRCode(s.link).SVG
	s.snippet = `<iframe src="` + html.EscapeString(embedded) + `" width="600" height="400" title="Risers"></iframe>`
}

// paintShareFields also keeps an open popover true, when a paste or Back changes the chart behind it.
func (u *ui) paintShareFields() {
	if u.popup != "share" {
		return
	}
	if u.share.made != u.Stamp() {
		u.share.status = &text.LinkChanged
		u.makeLink()
	}
	u.paintField("share-link", u.share.link)
	u.paintField("embed-code", u.share.snippet)
}
