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
	Homework              string // says that the link is to a set, or how to make the cases one
	LacksChange           bool   // the link is to a set, so it leaves out the edit on screen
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

func (s *Session) shareView(wording text.Wording) ShareView {
	view := ShareView{Link: s.share.link, Hidden: s.work().board.State().Hidden && !s.board.OnStandIn()}
	if !s.showsLink() {
		return view
	}
	whole := s.sharedOptions()
	view.HasPlace, view.KeepPlace = whole != withoutPlace(whole), !s.share.dropPlace
	view.OfSlide = s.inLesson()
	view.Snippet, view.EmbedTheme = s.share.snippet(), s.share.embedTheme

	const smallRoom, aboveLarge, aroundLarge = 232, 80, 24
	view.SmallCode = s.share.code.Within(smallRoom)
	view.LargeCode = s.share.code.Within(min(s.page.width, s.page.height-aboveLarge) - aroundLarge)
	if base, err := url.Parse(s.page.base); err == nil {
		view.OnlyHere = slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, base.Hostname())
	}
	if s.share.status != nil && s.share.link != "" {
		view.Status = wording.Say(*s.share.status)
	}
	warning, hasWarning := linkWarningOf(s.board)
	if details := s.board.Details(); s.share.allCasesFit {
		view.AllCases, view.HasAllCases = wording.Say(text.AllCases, text.Number(details.File.Len())), !s.share.oneCase
		view.LacksChange = s.board.InSet() && s.board.CaseEdited() && !s.share.oneCase
		if s.sharesHomework() {
			view.Homework = wording.Say(text.HomeworkLink)
		} else if !view.Hidden {
			view.Homework = wording.Say(text.HomeworkOffer)
		}
	} else if details.File.Len() > 1 && !hasWarning {
		view.OneOfCases = wording.Say(text.OneOfCases, text.Column(details.Case), text.Number(details.File.Len()))
	}
	switch {
	case hasWarning:
		view.Warning = wording.Say(warning.refusal)
	case s.share.link == "":
		view.Warning, view.OfferFile = wording.Say(text.SendFile), true
	case len(s.share.link) > link.ChatLength:
		view.Warning, view.OfferFile = wording.Say(text.ChatMayCut, text.Number(len(s.share.link))), true
	}
	if view.OfferFile && view.Hidden {
		view.Warning = wording.Join(view.Warning, wording.Say(text.FileShowsAnswer))
	}
	if view.OneOfCases != "" && view.Hidden && !view.OfferFile {
		view.OneOfCases = wording.Join(view.OneOfCases, wording.Say(text.FileShowsAnswer))
	}
	if view.LargeCode == "" && s.share.link != "" {
		view.NoCode = wording.Say(text.NoQRCode)
	}
	return view
}
