package session

import (
	"html"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// The popups that show a link.
const (
	SharePopup = "share"
	CodePopup  = "large-code"
)

// share is the popover's choices, and the links made from them.
type share struct {
	dropPlace  bool
	oneCase    bool
	embedTheme link.Theme
	status     *text.Phrase

	made            shared
	link, embedLink string // empty if there is none to give
	code            chart.QRCode
	allCasesFit     bool
}

// shared is everything that the links depend on. They are made again only when it changes.
type shared struct {
	row     skyline.Fingerprint
	options link.Options
	theme   link.Theme // the embed's
	file    *board.File
	opening int // the case that a link to several opens on
	oneCase bool
}

// CopyLink copies the link again.
type CopyLink struct{}

func (CopyLink) apply(s *Session) Output { return s.copyLink() }

// TogglePlace says whether the link opens on this tab, step and view.
type TogglePlace struct{}

func (TogglePlace) apply(s *Session) Output {
	s.share.dropPlace = !s.share.dropPlace
	return s.copyLink()
}

// ToggleAllCases says whether the link holds all the open cases, or only the one on screen.
type ToggleAllCases struct{}

func (ToggleAllCases) apply(s *Session) Output {
	s.share.oneCase = !s.share.oneCase
	return s.copyLink()
}

// SetEmbedTheme picks the embed's theme.
type SetEmbedTheme struct{ Theme link.Theme }

func (a SetEmbedTheme) apply(s *Session) Output {
	s.share.embedTheme = a.Theme
	return Output{}
}

// CopyEmbed copies the code of an iframe.
type CopyEmbed struct{}

func (CopyEmbed) apply(s *Session) Output {
	if s.share.embedLink == "" {
		return Output{}
	}
	s.share.status = nil // The clipboard is about to lose the link.
	return Output{Kind: Copy, Name: "risers.html", Content: s.share.snippet()}
}

// copyLink asks the browser to copy the link, if the popover is open. Call it after any change to Share's choices, so
// that the clipboard never holds an outdated link.
func (s *Session) copyLink() Output {
	s.refreshShare()
	if s.page.popup != SharePopup || s.share.link == "" {
		return Output{}
	}
	return Output{Kind: Link, Content: s.share.link}
}

// LinkCopied records whether the browser managed to copy a link.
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

// withoutPlace returns options that open on the first tab and the whole row.
func withoutPlace(options link.Options) link.Options {
	return link.Options{Story: options.Story, Language: options.Language, Hidden: options.Hidden, Lesson: options.Lesson}
}

// sharedOptions returns the options of the link that is passed on. It drops this page's embedding, presenting and theme,
// which the recipient should not inherit.
func (s *Session) sharedOptions() link.Options {
	options := s.linkOptions()
	options.Embed, options.Present, options.Theme = false, false, ""
	return options
}

// sharesHomework reports whether the link is to a whole set, from its first puzzle. A presentation's or an embed's is to
// the puzzle on screen.
func (s *Session) sharesHomework() bool {
	return s.board.InSet() && s.board.State().Hidden && !s.share.oneCase && !s.presenting() && !s.board.Embedded
}

func (s *Session) showsLink() bool {
	popup := s.page.popup
	return popup == SharePopup || popup == CodePopup
}

// refreshShare keeps the links up to date while they are visible, even when a paste or Back changes the chart behind them.
func (s *Session) refreshShare() {
	b := s.board
	_, hasWarning := linkWarningOf(b)
	if hasWarning || !s.showsLink() && !s.board.Embedded {
		s.share.forgetLinks()
		return
	}
	wanted := shared{
		row: b.Fingerprint(), options: s.sharedOptions(), theme: s.share.embedTheme, file: b.Details().File, opening: b.Details().Case,
		oneCase: s.share.oneCase || s.presenting() && !b.InSet(), // A presentation's QR code is for the question on screen.
	}
	if s.share.dropPlace {
		wanted.options = withoutPlace(wanted.options)
	}
	if s.sharesHomework() {
		wanted.opening, wanted.options.From, wanted.options.To = 0, 0, 0
	}
	if wanted != s.share.made {
		s.makeLinks(wanted)
	}
}

func (s *Session) makeLinks(wanted shared) {
	sh, embed := &s.share, wanted.options
	embed.Embed, embed.Theme = true, wanted.theme
	href, allFit := s.writeAllCases(wanted.opening, wanted.options)
	if !allFit || wanted.oneCase {
		href = orNone(s.writeLink(wanted.options))
	}
	if href != sh.link && sh.status != nil {
		sh.status = &text.LinkChanged
	}
	sh.forgetLinks()
	sh.made, sh.link, sh.allCasesFit = wanted, href, allFit
	if embed.Hidden && !wanted.oneCase { // An embed has no case picker, but Next puzzle goes through a set.
		sh.embedLink = orNone(s.writeAllCases(wanted.opening, embed))
	}
	if sh.embedLink == "" {
		sh.embedLink = orNone(s.writeLink(embed))
	}
	if href != "" && !s.board.Embedded {
		sh.code = chart.NewQRCode(href)
	}
}

// orNone returns a link, or the empty string if its heights did not fit.
func orNone(href string, fits bool) string {
	if !fits {
		return ""
	}
	return href
}

func (sh *share) forgetLinks() {
	sh.made, sh.link, sh.embedLink, sh.code, sh.allCasesFit = shared{}, "", "", chart.QRCode{}, false
}

func (sh *share) snippet() string {
	if sh.embedLink == "" {
		return ""
	}
	height := "520"
	if sh.made.options.Lesson > 0 { // A slide's words need room under its chart.
		height = "600"
	}
	return `<iframe src="` + html.EscapeString(sh.embedLink) + `" width="100%" height="` + height + `" style="border:0" title="Risers"></iframe>`
}
