package session

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/board"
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

// restore applies what was saved beside a link, after the link has been opened. It skips any part that is damaged.
func (s *Session) restore(saved Saved) {
	workBoard := s.work.board
	s.packed = packedCache{file: board.Unpack(saved.Cases), cases: saved.Cases}
	modes := s.work.modes
	n := notes{Modes: &modes}
	err := json.Unmarshal([]byte(saved.Notes), &n)
	if saved.Heights != nil {
		s.packed.row, s.packed.heights = workBoard.Fingerprint(), saved.Heights
	}
	if saved.Heights != nil && n.Work == "" { // These heights are known not to fit a link, so packing them again is futile.
		s.encoded.row, s.encoded.heights = workBoard.Fingerprint(), link.EncodedHeights{}
	}
	if err != nil {
		return
	}
	restoreDocument(workBoard, n, s.packed.file)
	presenting := s.inDetour(presentation)
	s.detour, s.page.narrowFigures = nil, n.NarrowFigures
	if s.page.embed {
		s.page.opening = n.Opening
	}
	s.work.modes = modes
	s.work.modes.Resume(workBoard)
	workBoard.GoBackTo(n.Place)
	if n.Detour != nil {
		s.restoreDetour(*n.Detour)
	} else {
		s.migrateDetour(saved, presenting)
	}
}

func restoreDocument(b *board.Board, n notes, file *board.File) {
	heights, details, linksNotice := b.Row().Heights(), b.Details(), b.Notice()
	details.File, details.Case = file, n.Case
	hasCase := n.Case >= 0 && n.Case < file.Len()
	if hasCase && (b.Story().Signed || details.CasesBelowZero(heights) == nil) {
		b.Load(heights, details)
	}
	b.SetRefusedText(n.Refused)
	if n.BrokenLink != "" {
		b.MarkBrokenLink(n.BrokenLink)
	}
	b.Say(*cmp.Or(n.Notice, &linksNotice))
}

func (s *Session) restoreDetour(saved savedDetour) {
	switch saved.Kind {
	case presentation:
		s.enterPresentation()
	case guidedLesson:
		s.enterLesson(1)
	case smallExample, shortInput:
		s.enterStandIn(saved.Kind, s.work.board.Story().Example)
	default:
		return
	}
	b := s.board()
	outOfRange := func(height int64) bool { return height < b.Story().Lowest() || height > limits.Height }
	if s.onStandIn() && len(saved.Heights) > 0 && !slices.ContainsFunc(saved.Heights, outOfRange) {
		b.Load(saved.Heights, b.Details())
		b.Forget()
		b.GoBackTo(saved.Place)
		b.Say(saved.Notice)
	}
	modes := s.modes().WithoutEntries()
	if json.Unmarshal(saved.Modes, &modes) == nil {
		*s.modes() = modes
		s.modes().Resume(s.board())
	}
}
