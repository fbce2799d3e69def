package session

import (
	"html"
	"net/url"
	"slices"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// What Share offers.
const (
	KeepPlace  mode.Verb = "keep-place"
	EmbedTab   mode.Verb = "embed-tab"   // a link.Tab
	EmbedTheme mode.Verb = "embed-theme" // by its name
	CopyLink   mode.Verb = "copy-link"
	CopyEmbed  mode.Verb = "copy-embed"

	SharePopup = "share"
	CodePopup  = "large-code"
)

// share is the popover's choices, and the links made from them.
type share struct {
	dropPlace  bool
	embedTab   link.Tab
	embedTheme link.Theme
	status     *text.Phrase

	made            shared
	link, embedLink string // empty if there is none to give
	code            chart.QRCode
}

// shared is all that the links are made from.
type shared struct {
	row         skyline.Fingerprint
	page, embed link.Options
}

func (sh *share) choose(action mode.Action) {
	switch action.Verb {
	case KeepPlace:
		sh.dropPlace = !sh.dropPlace
	case CopyEmbed: // the clipboard is about to lose the link
		sh.status = nil
	case EmbedTab:
		sh.embedTab = link.Tab(action.Number)
	case EmbedTheme:
		sh.embedTheme = link.Theme(action.Name)
	}
}

// withoutPlace opens on the first tab and the whole row.
func withoutPlace(options link.Options) link.Options {
	return link.Options{Story: options.Story, Language: options.Language, Hidden: options.Hidden}
}

// wanted is what is on screen, for someone else's screen: neither presented nor embedded, and in their own theme.
func (sh *share) wanted(row skyline.Fingerprint, shown link.Options) shared {
	shown.Embed, shown.Present, shown.Theme = false, false, ""
	if sh.dropPlace {
		shown = withoutPlace(shown)
	}
	embed := shown
	embed.Embed, embed.Theme, embed.Tab = true, sh.embedTheme, sh.openingTab(shown.Hidden)
	if embed.Tab != shown.Tab {
		embed.Stepped, embed.Step = embed.Tab == link.Plan, 0
	}
	return shared{row, shown, embed}
}

// embedTabs are what an embed can open on. A hidden answer has no plan to show.
func embedTabs(hidden bool) []link.Tab {
	if hidden {
		return []link.Tab{link.Why, link.Try}
	}
	return []link.Tab{link.Why, link.Plan, link.Try}
}

func (sh *share) openingTab(hidden bool) link.Tab {
	if slices.Contains(embedTabs(hidden), sh.embedTab) {
		return sh.embedTab
	}
	return link.Why
}

func (s *Session) sharing() bool { return s.page.popup == SharePopup || s.page.popup == CodePopup }

// followShare keeps the links true while they can be seen, even when a paste or Back changes the chart behind them.
func (s *Session) followShare() {
	sh, b := &s.share, s.board()
	wanted := sh.wanted(b.Fingerprint(), s.optionsFor(b))
	_, doubted := s.links.doubt(s.own)
	if doubted || !s.sharing() && !s.page.embed {
		sh.made, sh.link, sh.embedLink, sh.code = shared{}, "", "", chart.QRCode{}
		return
	}
	if wanted == sh.made {
		return
	}
	href, fits := s.links.write(b, wanted.page)
	if href != sh.link && sh.status != nil {
		sh.status = &text.LinkChanged
	}
	sh.made, sh.link, sh.embedLink, sh.code = wanted, "", "", chart.QRCode{}
	if fits {
		sh.link = href
		sh.embedLink, _ = s.links.write(b, wanted.embed)
	}
	if fits && !s.page.embed {
		sh.code = chart.NewQRCode(href)
	}
}

// LinkCopied reports how the browser did with a link that it was given to copy.
func (s *Session) LinkCopied(href string, copied bool) {
	switch {
	case !copied:
		s.share.status = &text.CopyByHand
	case href == s.share.link:
		s.share.status = &text.LinkCopied
	default:
		s.share.status = &text.LinkChanged
	}
}

func (sh *share) snippet() string {
	if sh.embedLink == "" {
		return ""
	}
	return `<iframe src="` + html.EscapeString(sh.embedLink) + `" width="100%" height="520" style="border:0" title="Risers"></iframe>`
}

// ShareView is what Share shows. Link is empty if there is none to give, and Warning then says why.
type ShareView struct {
	Link, Status, Warning string
	OfferFile, OnlyHere   bool
	Hidden                bool
	HasPlace, KeepPlace   bool

	SmallCode, LargeCode string // SVG, where the screen has room for one that scans

	Snippet    string
	EmbedTabs  []link.Tab
	EmbedTab   link.Tab
	EmbedTheme link.Theme
}

func (s *Session) shareView(wording text.Wording) ShareView {
	const smallRoom, aroundLarge = 232, 24
	sh, hidden := &s.share, s.modes.Hidden()
	view := ShareView{Link: sh.link, Hidden: hidden}
	if !s.sharing() {
		return view
	}
	shown := (&share{}).wanted(0, s.optionsFor(s.board())).page
	view.HasPlace, view.KeepPlace = shown != withoutPlace(shown), !sh.dropPlace
	view.Snippet, view.EmbedTabs, view.EmbedTab, view.EmbedTheme = sh.snippet(), embedTabs(hidden), sh.openingTab(hidden), sh.embedTheme
	view.SmallCode, view.LargeCode = sh.code.Within(smallRoom), sh.code.Within(min(s.page.width, s.page.height-80)-aroundLarge)
	if base, err := url.Parse(s.links.base); err == nil {
		view.OnlyHere = slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, base.Hostname())
	}
	if sh.status != nil && sh.link != "" {
		view.Status = wording.Say(*sh.status)
	}
	doubt, doubted := s.links.doubt(s.own)
	switch {
	case doubted:
		view.Warning = wording.Say(doubt.refusal)
	case sh.link == "":
		view.Warning, view.OfferFile = wording.Say(text.SendFile), true
	case len(sh.link) > link.ChatLength:
		view.Warning, view.OfferFile = wording.Say(text.ChatMayCut, text.Number(len(sh.link))), true
	}
	return view
}
