package session

import (
	"encoding/json"
	"strings"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// Saved is a visit as a tab's history entry keeps it: the address's fragment, and all that does not belong in a link.
type Saved struct {
	Link    string `json:"Link"`
	Notes   string `json:"Notes"`
	Heights []byte `json:"Heights"` // the visitor's heights, unless Link holds them
	Cases   []byte `json:"Cases"`
}

// notes are the small parts of a saved visit. Their JSON keys never change, because every release's visits must open.
type notes struct {
	// Work is a link without heights. It gives the options of the visitor's work when the address is another link.
	Work string `json:"Work,omitempty"`

	Modes         *mode.Set         `json:"Modes"`
	Case          int               `json:"Case"`
	Place         board.Place       `json:"Own"`
	Refused       board.RefusedText `json:"Unread,omitzero"`
	Notice        *board.Notice     `json:"Notice,omitempty"`
	BrokenLink    string            `json:"BrokenLink,omitempty"`
	Detour        *savedDetour      `json:"Detour,omitempty"`
	Opening       string            `json:"Opening,omitempty"`
	NarrowFigures bool              `json:"NarrowFigures"`
}

// savedDetour has no heights, place or notice if it is a presentation, which shares the visitor's board.
type savedDetour struct {
	Kind    detourKind      `json:"Kind"`
	Modes   json.RawMessage `json:"Modes"`
	Heights []int64         `json:"Heights,omitempty"`
	Place   board.Place     `json:"Place,omitzero"`
	Notice  board.Notice    `json:"Notice,omitzero"`
}

// packedCache keeps the heights and the cases as a visit holds them, since they are slow to pack.
type packedCache struct {
	row     skyline.Fingerprint
	heights []byte
	file    *board.File
	cases   []byte
}

// Stamp is a cheap summary of a visit. It changes whenever the result of Save would.
type Stamp struct {
	link.Options
	Row        skyline.Fingerprint
	File       *board.File
	BrokenLink string
	Notes      string
}

// Stamp returns the visit's current stamp.
func (s *Session) Stamp() Stamp {
	workBoard := s.work.board
	brokenLink, _ := workBoard.BrokenLink()
	return Stamp{s.linkOptions(s.onScreen()), workBoard.Fingerprint(), workBoard.Details().File, brokenLink, s.writeNotes("")}
}

// writeNotes takes the broken link as an argument, so that a stamp can leave out what may be a megabyte.
func (s *Session) writeNotes(brokenLink string) string {
	workBoard := s.work.board
	notice, details := workBoard.Notice(), workBoard.Details()
	if reread := notice.Offer.Reread; reread != nil && reread.Stream != nil { // A file or a long paste is not saved.
		notice.Offer = board.Offer{}
	}
	n := notes{
		Modes: &s.work.modes, Case: details.Case, Place: workBoard.Place(), Refused: details.Refused, Notice: &notice,
		BrokenLink: brokenLink, NarrowFigures: s.page.narrowFigures,
	}
	if brokenLink != "" || s.onStandIn() {
		n.Work = fragmentOf(link.WriteOmitted("", s.linkOptions(&s.work)))
	}
	if s.detour != nil {
		n.Detour = &savedDetour{Kind: s.detour.kind}
		n.Detour.Modes, _ = json.Marshal(s.modes())
	}
	if s.onStandIn() {
		n.Detour.Heights, n.Detour.Place, n.Detour.Notice = s.board().Row().Heights(), s.board().Place(), s.board().Notice()
	}
	if s.page.embed {
		n.Opening = s.page.opening
	}
	written, _ := json.Marshal(n) // The notes hold nothing that JSON cannot.
	return string(written)
}

func fragmentOf(href string) string {
	_, fragment, _ := strings.Cut(href, "#")
	return fragment
}

// Heavy reports whether the visit is too large to save between two keystrokes.
func (s *Session) Heavy() bool {
	const quickColumns = 5000
	workBoard := s.work.board
	return workBoard.Row().Len() > quickColumns || workBoard.Details().File.Columns() > quickColumns
}

// Save returns the visit, for Open to restore. Its link opens the heights on screen. The exception is a link that
// did not open, which stays in the address so that the visitor can correct it.
func (s *Session) Save() Saved {
	workBoard, stamp := s.work.board, s.Stamp()
	fragment, broken := s.board().BrokenLink()
	holdsWork := false
	if !broken {
		href, fits, _ := s.writeAllCases(s.board(), stamp.Options)
		fragment, holdsWork = fragmentOf(href), fits && !s.onStandIn()
	}
	if holdsWork {
		s.packed.row, s.packed.heights = 0, nil
	} else if s.packed.row != stamp.Row {
		s.packed.row, s.packed.heights = stamp.Row, link.PackBytes(workBoard.Row().Heights())
	}
	if s.packed.file != stamp.File {
		s.packed.file, s.packed.cases = stamp.File, stamp.File.Pack()
	}
	return Saved{fragment, s.writeNotes(stamp.BrokenLink), s.packed.heights, s.packed.cases}
}
