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

// notes are the small parts of a saved visit. Its field names are JSON keys, so renaming one needs a migration.
type notes struct {
	// Work is a link without heights. It gives the options of the visitor's work when the address is another link.
	Work string

	Visitor       *screen // nil in the notes of an earlier release
	Slides        *screen `json:",omitempty"`
	Opening       string  `json:",omitempty"`
	NarrowFigures bool
}

// screen is the saved form of some work. A presentation's has no state, and only the lesson's has heights.
type screen struct {
	State   board.State `json:",omitzero"`
	Modes   mode.Set
	Place   board.Place
	Heights []int64 `json:",omitempty"`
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
	own := s.work().board.WithoutStandIn()
	n := s.notes()
	n.Visitor.State.BrokenLink = "" // It may be a megabyte, which is quicker to compare than to marshal.
	return Stamp{Options: s.linkOptions(), Row: own.Fingerprint(), File: own.Details().File, BrokenLink: own.Details().BrokenLink, Notes: n.asJSON()}
}

func (s *Session) notes() notes {
	own := s.work()
	n := notes{
		Work:          fragmentOf(link.WriteOmitted("", s.linkOptionsOf(own.board.WithoutStandIn(), own.modes))),
		Visitor:       &screen{State: own.board.State(), Modes: own.modes, Place: own.place},
		NarrowFigures: s.page.narrowFigures,
	}
	if s.behind != nil {
		n.Slides = &screen{Modes: s.modes, Place: s.board.Place()}
	}
	if s.inLesson() {
		n.Slides.State, n.Slides.Heights = s.board.State(), s.board.Row().Heights()
	}
	if s.board.Embedded {
		n.Opening = s.page.opening
	}
	return n
}

func (n notes) asJSON() string {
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
	own := s.work().board.WithoutStandIn()
	return own.Row().Len() > quickColumns || own.Details().File.Columns() > quickColumns
}

// Save returns the visit, for Open to restore.
func (s *Session) Save() Saved {
	own := s.work().board.WithoutStandIn()
	row, file := own.Fingerprint(), own.Details().File
	fragment, holdsWork := s.address()
	if holdsWork {
		s.packed.row, s.packed.heights = 0, nil
	} else if s.packed.row != row {
		s.packed.row, s.packed.heights = row, link.PackBytes(own.Row().Heights())
	}
	if s.packed.file != file {
		s.packed.file, s.packed.cases = file, file.Pack()
	}
	return Saved{Link: fragment, Notes: s.notes().asJSON(), Heights: s.packed.heights, Cases: s.packed.cases}
}

// address returns the fragment that opens the heights on screen, and reports whether it holds the visitor's own. A link
// that did not open stays in the address, to be corrected, and a homework set stays as the coach gave it.
func (s *Session) address() (fragment string, holdsWork bool) {
	b := s.board
	if broken := b.Details().BrokenLink; broken != "" {
		return broken, false
	}
	if href, fits := s.writeAllCases(b.Details().Case, s.linkOptions()); fits {
		return fragmentOf(href), !b.InSet() || !b.CaseEdited()
	}
	href, fits := s.writeLink(s.linkOptions())
	return fragmentOf(href), fits && !b.OnStandIn() && !s.inLesson()
}
