package session

import (
	"net/url"
	"slices"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
)

// ShareView is what Share shows. Link is empty if there is none to give, and Warning then says why.
type ShareView struct {
	Link, Status, Warning string
	OneOfCases            string // says that the link holds only one of several
	AllCases              string // labels the choice to include every case, if they fit
	HasAllCases           bool
	OfferFile, OnlyHere   bool
	Hidden                bool
	OfSlide               bool // the link opens a slide of the lesson, so there is nothing to choose
	HasPlace, KeepPlace   bool

	SmallCode, LargeCode string // SVG, where the screen has room for one that scans

	NoCode string // says why a link has no QR code

	Snippet    string
	EmbedTheme link.Theme
}

func (sh *Share) view(wording text.Wording) ShareView {
	s := sh.session
	view := ShareView{Link: sh.link, Hidden: s.modes().HidesInLinks(s.board())}
	if !sh.isOpen() {
		return view
	}
	whole := (&Share{}).wanted(0, s.Links.options(s.onScreen())).page
	view.HasPlace, view.KeepPlace = whole != withoutPlace(whole), !sh.dropPlace
	view.OfSlide = s.inDetour(guidedLesson)
	view.Snippet, view.EmbedTheme = sh.snippet(), sh.embedTheme

	const smallRoom, aboveLarge, aroundLarge = 232, 80, 24
	view.SmallCode = sh.code.Within(smallRoom)
	view.LargeCode = sh.code.Within(min(s.page.width, s.page.height-aboveLarge) - aroundLarge)
	if base, err := url.Parse(s.Links.base); err == nil {
		view.OnlyHere = slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, base.Hostname())
	}
	if sh.status != nil && sh.link != "" {
		view.Status = wording.Say(*sh.status)
	}
	if details := s.board().Details(); sh.allCasesFit && sh.link != "" {
		view.AllCases, view.HasAllCases = wording.Say(text.AllCases, text.Number(details.File.Len())), !sh.oneCase
	} else if details.File.Len() > 1 {
		view.OneOfCases = wording.Say(text.OneOfCases, text.Column(details.Case), text.Number(details.File.Len()))
	}
	warning, hasWarning := linkWarningOf(s.board())
	switch {
	case hasWarning:
		view.Warning = wording.Say(warning.refusal)
	case sh.link == "":
		view.Warning, view.OfferFile = wording.Say(text.SendFile), true
	case len(sh.link) > link.ChatLength:
		view.Warning, view.OfferFile = wording.Say(text.ChatMayCut, text.Number(len(sh.link))), true
	}
	if view.OfferFile && view.Hidden {
		view.Warning = wording.Join(view.Warning, wording.Say(text.FileShowsAnswer))
	}
	if view.OneOfCases != "" && view.Hidden && !view.OfferFile {
		view.OneOfCases = wording.Join(view.OneOfCases, wording.Say(text.FileShowsAnswer))
	}
	if view.LargeCode == "" && sh.link != "" {
		view.NoCode = wording.Say(text.NoQRCode)
	}
	return view
}
