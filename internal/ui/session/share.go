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
	row         skyline.Fingerprint
	page, embed link.Options
	file        *board.File
	caseIndex   int
	oneCase     bool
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

// wanted derives the options of the link and of the embed from those on screen. It drops this page's embedding,
// presenting and theme, which the recipient should not inherit.
func (sh *share) wanted(row skyline.Fingerprint, shown link.Options) shared {
	shown.Embed, shown.Present, shown.Theme = false, false, ""
	if sh.dropPlace {
		shown = withoutPlace(shown)
	}
	embed := shown
	embed.Embed, embed.Theme = true, sh.embedTheme
	return shared{row: row, page: shown, embed: embed}
}

func (s *Session) showsLink() bool {
	popup := s.page.popup
	return popup == SharePopup || popup == CodePopup
}

// refreshShare keeps the links up to date while they are visible, even when a paste or Back changes the chart behind them.
func (s *Session) refreshShare() {
	b := s.board()
	_, hasWarning := linkWarningOf(b)
	if hasWarning || !s.showsLink() && !s.page.embed {
		s.share.forgetLinks()
		return
	}
	wanted := s.share.wanted(b.Fingerprint(), s.linkOptions(s.onScreen()))
	// A presentation's QR code is for the question on screen, unless the cases are a set of puzzles.
	wanted.file, wanted.caseIndex, wanted.oneCase = b.Details().File, b.Details().Case, s.share.oneCase || s.presenting() && !s.work.modes.HidesInLinks(b)
	if wanted == s.share.made {
		return
	}
	href, fits, allFit := s.writeAllCases(b, wanted.page)
	if wanted.oneCase {
		href, fits = s.writeLink(b, wanted.page)
	}
	if href != s.share.link && s.share.status != nil {
		s.share.status = &text.LinkChanged
	}
	s.share.forgetLinks()
	s.share.made, s.share.allCasesFit = wanted, allFit
	if fits {
		s.share.link = href
		s.share.embedLink, _ = s.writeLink(b, wanted.embed)
	}
	if allFit && wanted.embed.Hidden && !wanted.oneCase { // An embed has no case picker, but Next puzzle goes through a set.
		s.share.embedLink, _, _ = s.writeAllCases(b, wanted.embed)
	}
	if fits && !s.page.embed {
		s.share.code = chart.NewQRCode(href)
	}
}

func (sh *share) forgetLinks() {
	sh.made, sh.link, sh.embedLink, sh.code = shared{}, "", "", chart.QRCode{}
}

func (sh *share) snippet() string {
	if sh.embedLink == "" {
		return ""
	}
	height := "520"
	if sh.made.embed.Lesson > 0 { // A slide's words need room under its chart.
		height = "600"
	}
	return `<iframe src="` + html.EscapeString(sh.embedLink) + `" width="100%" height="` + height + `" style="border:0" title="Risers"></iframe>`
}
