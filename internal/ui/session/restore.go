package session

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// readWork returns the visitor's own heights and options.
func (saved Saved) readWork() (link.State, *link.Error) {
	var n notes
	if saved.Heights != nil {
		json.Unmarshal([]byte(saved.Notes), &n) // Damaged notes leave Work empty, and then the address is read.
	}
	state, err := link.Read(cmp.Or(n.Work, saved.Link))
	if err != nil && err.Omitted() && saved.Heights != nil {
		state.Heights, err = link.UnpackBytes(saved.Heights, state.Story.Signed)
	}
	return state, err
}

// restore applies what was saved beside a link, after the link has been opened with some options. It reports whether
// the notes could be read, and skips any part of them that is damaged.
func (s *Session) restore(saved Saved, options link.Options) (restored bool) {
	file := board.Unpack(saved.Cases)
	s.packed = packedCache{file: file, cases: saved.Cases}
	if saved.Heights != nil {
		s.packed.row, s.packed.heights = s.board.Fingerprint(), saved.Heights
	}
	if saved.Heights != nil && strings.Contains(saved.Link, "omitted=1") { // These heights are known not to fit a link.
		s.encoded.row, s.encoded.heights = s.board.Fingerprint(), link.EncodedHeights{}
	}
	file = cmp.Or(file, s.board.Details().File) // The link may hold the cases too.
	var n notes
	if json.Unmarshal([]byte(saved.Notes), &n) != nil || n.Visitor == nil && !s.migrate(saved, file, options, &n) {
		return false
	}
	s.page.opening, s.page.narrowFigures = cmp.Or(n.Opening, saved.Link), n.NarrowFigures
	s.board.Restore(n.Visitor.State, file, n.Visitor.Place)
	s.modes = mode.Set{Why: n.Visitor.Modes.Why, Plan: n.Visitor.Modes.Plan}
	s.modes.Repair()
	if n.Slides != nil {
		s.restoreSlides(*n.Slides)
	}
	return true
}

func (s *Session) restoreSlides(saved screen) {
	saved.Modes.Repair()
	switch saved.Modes.Player.Deck {
	case mode.Presentation:
		s.enterPresentation(link.Options{})
	case mode.GuidedLesson:
		s.enterLesson(saved.Modes.Player.Index + 1)
		if s.board.CanShow(saved.Heights) {
			s.board.Load(saved.Heights, s.board.Details())
		}
		s.board.Restore(saved.State, nil, saved.Place)
		s.board.Forget()
	default:
		return
	}
	s.modes = saved.Modes
	s.board.GoBackTo(saved.Place)
}
