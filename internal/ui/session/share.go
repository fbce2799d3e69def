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

// Share is the popover's choices, and the links made from them.
type Share struct {
	session    *Session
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
	row         skyline.Fingerprint
	page, embed link.Options
	file        *board.File
	caseIndex   int
	oneCase     bool
}

// CopyLink copies the link again.
type CopyLink struct{}

func (CopyLink) apply(s *Session) Output { return s.Share.copyLink() }

// TogglePlace says whether the link opens on this tab, step and view.
type TogglePlace struct{}

func (TogglePlace) apply(s *Session) Output {
	s.Share.dropPlace = !s.Share.dropPlace
	return s.Share.copyLink()
}

// ToggleAllCases says whether the link holds all the open cases, or only the one on screen.
type ToggleAllCases struct{}

func (ToggleAllCases) apply(s *Session) Output {
	s.Share.oneCase = !s.Share.oneCase
	return s.Share.copyLink()
}

// SetEmbedTheme picks the embed's theme.
type SetEmbedTheme struct{ Theme link.Theme }

func (a SetEmbedTheme) apply(s *Session) Output {
	s.Share.embedTheme = a.Theme
	return Output{}
}

// CopyEmbed copies the code of an iframe.
type CopyEmbed struct{}

func (CopyEmbed) apply(s *Session) Output {
	if s.Share.embedLink == "" {
		return Output{}
	}
	s.Share.status = nil // The clipboard is about to lose the link.
	return Output{Kind: Copy, Name: "risers.html", Content: s.Share.snippet()}
}

// copyLink asks the browser to copy the link, if the popover is open. Call it after any change to Share's choices, so
// that the clipboard never holds an outdated link.
func (sh *Share) copyLink() Output {
	sh.refresh()
	if sh.session.page.popup != SharePopup || sh.link == "" {
		return Output{}
	}
	return Output{Kind: Link, Content: sh.link}
}

// Copied records whether the browser managed to copy a link.
func (sh *Share) Copied(href string, copied bool) {
	switch {
	case !copied:
		sh.status = &text.CopyByHand
	case href == sh.link:
		sh.status = &text.LinkCopied
	default:
		sh.status = &text.LinkChanged
	}
}

// withoutPlace returns options that open on the first tab and the whole row.
func withoutPlace(options link.Options) link.Options {
	return link.Options{Story: options.Story, Language: options.Language, Hidden: options.Hidden, Lesson: options.Lesson}
}

// wanted derives the options of the link and of the embed from those on screen. It drops this page's embedding,
// presenting and theme, which the recipient should not inherit.
func (sh *Share) wanted(row skyline.Fingerprint, shown link.Options) shared {
	shown.Embed, shown.Present, shown.Theme = false, false, ""
	if sh.dropPlace {
		shown = withoutPlace(shown)
	}
	embed := shown
	embed.Embed, embed.Theme = true, sh.embedTheme
	return shared{row: row, page: shown, embed: embed}
}

func (sh *Share) isOpen() bool {
	popup := sh.session.page.popup
	return popup == SharePopup || popup == CodePopup
}

// refresh keeps the links up to date while they are visible, even when a paste or Back changes the chart behind them.
func (sh *Share) refresh() {
	s, b := sh.session, sh.session.board()
	_, hasWarning := linkWarningOf(b)
	if hasWarning || !sh.isOpen() && !s.page.embed {
		sh.forgetLinks()
		return
	}
	wanted := sh.wanted(b.Fingerprint(), s.Links.options(s.onScreen()))
	// A presentation's QR code is for the question on screen, unless the cases are a set of puzzles.
	wanted.file, wanted.caseIndex, wanted.oneCase = b.Details().File, b.Details().Case, sh.oneCase || s.presenting() && !s.work.modes.HidesInLinks(b)
	if wanted == sh.made {
		return
	}
	href, fits, allFit := s.Links.writeAllCases(b, wanted.page)
	if wanted.oneCase {
		href, fits = s.Links.write(b, wanted.page)
	}
	if href != sh.link && sh.status != nil {
		sh.status = &text.LinkChanged
	}
	sh.forgetLinks()
	sh.made, sh.allCasesFit = wanted, allFit
	if fits {
		sh.link = href
		sh.embedLink, _ = s.Links.write(b, wanted.embed)
	}
	if allFit && wanted.embed.Hidden && !wanted.oneCase { // An embed has no case picker, but Next puzzle goes through a set.
		sh.embedLink, _, _ = s.Links.writeAllCases(b, wanted.embed)
	}
	if fits && !s.page.embed {
		sh.code = chart.NewQRCode(href)
	}
}

func (sh *Share) forgetLinks() {
	sh.made, sh.link, sh.embedLink, sh.code = shared{}, "", "", chart.QRCode{}
}

func (sh *Share) snippet() string {
	if sh.embedLink == "" {
		return ""
	}
	height := "520"
	if sh.made.embed.Lesson > 0 { // A slide's words need room under its chart.
		height = "600"
	}
	return `<iframe src="` + html.EscapeString(sh.embedLink) + `" width="100%" height="` + height + `" style="border:0" title="Risers"></iframe>`
}
