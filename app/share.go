package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
)

type sharePopover struct {
	app.Compo
	Kit   kit
	Popup string
	Shows session.ShareView

	link, snippet *node
}

func (c *sharePopover) Render() app.UI {
	const id = session.SharePopup
	k, share := c.Kit, c.Shows
	// Every click copies the link, even with the popover open.
	opener := control(id, k.Say(text.Share), func() { k.host.openPopup(id, ":is(#share-link, .warning button):not([hidden], [hidden] *)") })
	return app.Div().Class("anchor").ID(id+"-anchor").Body(
		opens(opener, id, "dialog", c.Popup),
		k.dialog(id, text.Share, c.Popup,
			row(readOnly("share-link").Aria("label", k.Say(text.Link)), k.button("copy-link", k.Say(text.Copy), session.CopyLink{})).Hidden(share.Link == ""),
			app.P().ID("share-status").Role("status").Body(words(share.Status)),
			app.Div().Class("warning").Hidden(share.Warning == "").Body(
				app.P().Body(words(share.Warning)),
				k.button("share-download", k.Say(text.DownloadInput), session.ExportInput{By: session.Download}).Hidden(!share.OfferFile),
				k.button("share-keep", k.Say(text.KeepHeights), session.KeepHeights{}).Hidden(share.OfferFile),
			),
			app.Div().ID("share-cases").Class("warning").Hidden(share.OneOfCases == "").Body(
				app.P().Body(words(share.OneOfCases)),
				k.button("download-cases", k.Say(text.DownloadCases), session.DownloadCases{}),
			),
			k.checkbox("all-cases", share.AllCases, share.HasAllCases, session.ToggleAllCases{}).Hidden(share.AllCases == ""),
			k.checkbox("hide-answer", k.Say(text.HideAnswer), share.Hidden, session.HideAnswer{On: !share.Hidden}).Hidden(share.OfSlide),
			app.P().ID("share-homework").Class("quiet").Hidden(share.Homework == "").Body(words(share.Homework)),
			app.Div().Class("warning").Hidden(!share.LacksChange).Body(
				app.P().Body(words(k.Say(text.ChangeNotInLink))),
				k.buttonThen("keep-change", k.Say(text.KeepChange), session.KeepChange{}, "#share-link"),
			),
			app.Div().Class("stack").Hidden(share.Link == "").Body(
				k.checkbox("keep-place", k.Say(text.KeepPlace), share.KeepPlace, session.TogglePlace{}).Hidden(!share.HasPlace || share.OfSlide),
				k.qrCode("qr", share.SmallCode),
				control("enlarge-code", k.Say(text.LargeCode), k.host.showLargeCode).Class("plain").Hidden(share.LargeCode == ""),
				app.P().Class("quiet").Hidden(share.NoCode == "").Body(words(share.NoCode)),
				app.P().Class("quiet").Hidden(!share.OnlyHere).Body(words(k.Say(text.OnlyThisHost))),
				k.fold("make-homework", text.MakeHomework, k.homeworkHow()...).Hidden(share.OfSlide || share.AllCases != ""),
				c.embedding(),
			),
		),
	)
}

func (c *sharePopover) embedding() app.UI {
	k, share := c.Kit, c.Shows
	var themes []app.UI
	names := map[link.Theme]text.Phrase{"": text.ThemeAuto, link.Light: text.ThemeLight, link.Dark: text.ThemeDark}
	for _, theme := range append([]link.Theme{""}, link.Themes...) {
		themes = append(themes, k.button("embed-theme-"+string(theme), k.Say(names[theme]), session.SetEmbedTheme{Theme: theme}).Aria("pressed", theme == share.EmbedTheme))
	}
	return k.fold("embedding", text.EmbedCode,
		row(app.Span().Body(words(k.Say(text.EmbedTheme))), k.segments(text.EmbedTheme, themes...)).Class("spread-out"),
		row(readOnly("embed-code").Aria("label", k.Say(text.EmbedCode)), k.button("copy-embed", k.Say(text.Copy), session.CopyEmbed{}).Aria("label", k.Say(text.CopyEmbedCode))),
	)
}

func (k kit) qrCode(id, svg string) app.UI {
	return app.Div().ID(id).Class("code").Role("img").Aria("label", k.Say(text.QRCode)).Hidden(svg == "").
		Body(app.If(svg != "", func() app.UI { return app.Raw(svg) }))
}

func readOnly(id string) app.HTMLInput {
	return app.Input().ID(id).Type("text").ReadOnly(true).OnFocus(selectAll)
}

func (c *sharePopover) OnMount(ctx app.Context) {
	c.link, c.snippet = nodeIn(c, "#share-link"), nodeIn(c, "#embed-code")
	c.Kit.host.addControl(ctx, c)
}

func (c *sharePopover) setValue(view *session.View) {
	c.link.setValue(view.Share.Link)
	c.snippet.setValue(view.Share.Snippet)
}
