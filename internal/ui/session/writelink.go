package session

import (
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// encodedCache keeps the heights and the other cases as a link holds them, since they are slow to encode.
type encodedCache struct {
	row        skyline.Fingerprint
	heights    link.EncodedHeights
	file       *board.File
	caseIndex  int
	otherCases link.EncodedCases
}

// linkOptions returns the options of a link that would open what is on screen.
func (s *Session) linkOptions() link.Options { return s.linkOptionsOf(s.board, s.modes) }

func (s *Session) linkOptionsOf(b *board.Board, modes mode.Set) link.Options {
	options := link.Options{Story: b.Story(), Edited: b.Details().FromChangedLink, Language: s.page.chosen, Embed: b.Embedded, Theme: s.page.theme}
	modes.Describe(b, &options)
	if view := b.InView(); b.Zoomed() {
		options.From, options.To = view.From+1, view.To
	}
	return options
}

// writeLink returns a link, or else an address that says the heights were too many.
func (s *Session) writeLink(options link.Options) (href string, fits bool) {
	if options.Lesson > 0 {
		return link.WriteLesson(s.page.base, options), true
	}
	href, err := s.encodeHeights().Link(s.page.base, options)
	if err != nil {
		return link.WriteOmitted(s.page.base, options), false
	}
	return href, true
}

// writeAllCases returns a link to all of a file's cases, if there are several and they fit. It opens on the case on
// screen, or in a homework set on any.
func (s *Session) writeAllCases(opening int, options link.Options) (href string, fits bool) {
	file := s.board.Details().File
	if file.Len() < 2 {
		return "", false
	}
	if s.encoded.file != file || s.encoded.caseIndex != opening {
		s.encoded.file, s.encoded.caseIndex, s.encoded.otherCases = file, opening, encodeCases(file, opening)
	}
	if s.encoded.otherCases == (link.EncodedCases{}) {
		return "", false
	}
	var heights link.EncodedHeights
	if s.board.InSet() && (opening != s.board.Details().Case || s.board.CaseEdited()) {
		heights = link.Encode(file.Heights(opening))
	} else {
		heights = s.encodeHeights()
	}
	href, err := heights.With(s.encoded.otherCases).Link(s.page.base, options)
	return href, err == nil
}

func encodeCases(file *board.File, opening int) link.EncodedCases {
	if file.Len() > link.MostOtherColumns {
		return link.EncodedCases{}
	}
	cases := make([][]int64, file.Len())
	for index := range cases {
		cases[index] = file.Heights(index)
	}
	return link.EncodeCases(cases, opening)
}

// encodeHeights caches the visitor's own heights. A stand-in's are few, and must not evict them.
func (s *Session) encodeHeights() link.EncodedHeights {
	if s.board.OnStandIn() {
		return link.Encode(s.board.Row().Heights())
	}
	if s.encoded.row != s.board.Fingerprint() {
		s.encoded.row, s.encoded.heights = s.board.Fingerprint(), link.Encode(s.board.Row().Heights())
	}
	return s.encoded.heights
}
