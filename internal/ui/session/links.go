package session

import (
	"cmp"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// encodedCache keeps the heights and the other cases as a link holds them, since they are slow to encode.
type encodedCache struct {
	row        skyline.Fingerprint
	heights    link.EncodedHeights
	file       *board.File
	caseIndex  int
	otherCases link.EncodedCases
}

// Arrive opens the link that the page was loaded with, and clears the undo history.
func (s *Session) Arrive(saved Saved) {
	s.open(saved, text.ShowingExample)
	s.work.board.Forget()
}

// Open shows what the address now says, with whatever was saved beside it.
func (s *Session) Open(saved Saved) { s.open(saved, text.ChartKept) }

func (s *Session) open(saved Saved, instead text.Phrase) {
	s.CancelGesture()
	s.asOneStep(func() { s.showSaved(saved, instead) })
}

// showSaved shows a link and whatever was saved beside it. If the link does not open, the error ends with the phrase
// instead, which says what the chart shows in its place.
func (s *Session) showSaved(saved Saved, instead text.Phrase) {
	s.page.opening = saved.Link
	s.leaveDetour()
	state, err := saved.readWork()
	b := s.work.board
	s.work.modes.Undoably(b, func() {
		if err == nil {
			s.showLink(state)
			s.restore(saved)
			return
		}
		s.work.modes.Hide(b, s.work.modes.Hidden || state.Hidden) // Even the example would show the method.
		s.takePageOptions(state.Options)
		b.MarkBrokenLink(saved.Link)
		b.Say(withLinkOffer(errorNotice(b, err.In, instead), err, saved.Link))
	})
}

func withLinkOffer(notice board.Notice, err *link.Error, fragment string) board.Notice {
	if err.Negative() {
		notice.Offer.SignedLink = fragment
	}
	return notice
}

// openPasted loads a link's heights without letting it embed, present or theme the page. A pasted link that does not
// open is reported like any bad input, and is not marked as a broken link. A nil inStory keeps the link's own story.
func (s *Session) openPasted(fragment string, inStory *story.Story) {
	state, err := link.ReadIn(fragment, inStory)
	if err != nil {
		s.work.board.Say(withLinkOffer(s.refusal(err.In), err, fragment))
		return
	}
	state.Embed, state.Present, state.Theme = s.page.embed, s.presenting(), s.page.theme
	state.Hidden = state.Hidden || s.work.modes.Hidden
	s.leaveDetour()
	s.work.modes.Undoably(s.work.board, func() { s.showLink(state) })
}

// Show applies a parsed link's heights and options, as one undo step.
func (s *Session) Show(state link.State) { s.asOneStep(func() { s.showLink(state) }) }

// takePageOptions applies a link's language, theme, embedding and slides. Call it after the rest of the link has been
// applied, because a presentation starts from what is on screen.
func (s *Session) takePageOptions(options link.Options) {
	s.page.chosen = cmp.Or(options.Language, s.page.chosen)
	s.page.embed, s.page.theme = options.Embed, options.Theme
	s.work.board.TapFirst = options.Embed
	s.work.modes.SetEmbedded(s.work.board, options.Embed)
	if options.Lesson > 0 {
		s.enterLesson(options.Lesson)
		s.modes().Player.Presented = options.Present
	} else if options.Present {
		s.enterPresentation()
	}
}

func (s *Session) showLink(state link.State) {
	if state.Lesson > 0 && state.Heights == nil { // The visitor's work waits behind the lesson.
		s.takePageOptions(state.Options)
		return
	}
	inStory := cmp.Or(state.Story, story.Opening)
	if state.Heights == nil {
		state.Heights = inStory.Example
	}
	s.replaceHeights(state.Heights, inStory)
	if state.Cases != nil {
		cases := make([]input.Case, len(state.Cases))
		for i, heights := range state.Cases {
			cases[i].Heights = heights
		}
		s.work.board.Load(state.Heights, board.Details{Story: inStory, File: board.NewFile(cases), Case: state.Case})
	}
	if state.Edited {
		s.work.board.MarkChangedLink()
		s.work.board.Say(board.Notice{Words: text.Translate(inStory.Words, text.LinkEdited.With().In), Severity: board.Warning})
	}
	s.modes().Open(s.work.board, state.Options)
	s.work.board.ZoomTo(chart.Range{From: state.From - 1, To: state.To})
	s.takePageOptions(state.Options)
	if state.Packed != (link.EncodedHeights{}) {
		s.encoded.row, s.encoded.heights = s.work.board.Fingerprint(), state.Packed
	}
}

// linkOptions returns the options of a link that would open w as it is shown. A link from a presentation still hides an
// answer that the visitor had hidden, even after a slide has revealed it.
func (s *Session) linkOptions(w *work) link.Options {
	b, page := w.board, s.page
	options := link.Options{
		Story: b.Story(), Edited: b.Details().FromChangedLink,
		Language: page.chosen, Embed: page.embed, Theme: page.theme,
		Hidden: b == s.work.board && s.work.modes.HidesInLinks(b),
	}
	w.modes.Describe(b, &options)
	if view := b.InView(); b.Zoomed() {
		options.From, options.To = view.From+1, view.To
	}
	return options
}

// writeLink returns a link, or else an address that says the heights were too many.
func (s *Session) writeLink(b *board.Board, options link.Options) (href string, fits bool) {
	if options.Lesson > 0 {
		return link.WriteLesson(s.page.base, options), true
	}
	href, err := s.encode(b).Link(s.page.base, options)
	if err != nil {
		return link.WriteOmitted(s.page.base, options), false
	}
	return href, true
}

// writeAllCases is write with the file's other cases too, if there are any and they fit.
func (s *Session) writeAllCases(b *board.Board, options link.Options) (href string, fits, hasAll bool) {
	if details := b.Details(); details.File.Len() > 1 {
		if s.encoded.file != details.File || s.encoded.caseIndex != details.Case {
			s.encoded.file, s.encoded.caseIndex, s.encoded.otherCases = details.File, details.Case, encodeCases(details)
		}
		if href, err := s.encode(b).With(s.encoded.otherCases).Link(s.page.base, options); err == nil {
			return href, true, true
		}
	}
	href, fits = s.writeLink(b, options)
	return href, fits, false
}

func encodeCases(details board.Details) link.EncodedCases {
	if details.File.Len() > link.MostOtherColumns {
		return link.EncodedCases{}
	}
	cases := make([][]int64, details.File.Len())
	for index := range cases {
		cases[index] = details.File.Heights(index)
	}
	return link.EncodeCases(cases, details.Case)
}

// encode caches the visitor's own heights, which are slow to pack. A stand-in's are few, and must not evict them.
func (s *Session) encode(b *board.Board) link.EncodedHeights {
	if b != s.work.board {
		return link.Encode(b.Row().Heights())
	}
	if s.encoded.row != b.Fingerprint() {
		s.encoded.row, s.encoded.heights = b.Fingerprint(), link.Encode(b.Row().Heights())
	}
	return s.encoded.heights
}
