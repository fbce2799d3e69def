package session

import (
	"encoding/json"
	"strings"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// Saved is a visit at rest: its link's fragment, and all that does not belong in a link.
type Saved struct {
	Link    string `json:"Link"`
	Notes   string `json:"Notes"`
	Heights []byte `json:"Heights"` // only if the link had to leave them out
	Cases   []byte `json:"Cases"`
}

// notes are the small parts of a visit.
type notes struct {
	Modes         *mode.Set   `json:"Modes"`
	Case          int         `json:"Case"`
	Own           board.Place `json:"Own"`
	Shown         board.Place `json:"Shown"`
	Opening       string      `json:"Opening,omitempty"`
	Unread        string      `json:"Unread,omitempty"`
	NarrowFigures bool        `json:"NarrowFigures"`
}

// Stamp differs whenever what Save gives would. It is cheap, as Save is not.
type Stamp struct {
	link.Options
	Row   skyline.Fingerprint
	File  *board.File
	Notes string
}

// Stamp returns false while the address should be left alone: it holds a link that did not open, to be mended.
func (s *Session) Stamp() (stamp Stamp, worthSaving bool) {
	setting := s.own.Setting()
	n := notes{Modes: &s.modes, Case: setting.Case, Own: s.own.Place(), Shown: s.board().Place(), Unread: setting.Unread, NarrowFigures: s.page.narrowFigures}
	if s.page.embed {
		n.Opening = s.links.opening
	}
	written, _ := json.Marshal(n) // it holds nothing that JSON cannot
	return Stamp{s.options(), s.own.Fingerprint(), setting.File, string(written)}, s.links.fallback == 0
}

// Heavy reports whether saving takes too long to be done between two keystrokes.
func (s *Session) Heavy() bool {
	const quickColumns = 5000
	return s.own.Row().Len() > quickColumns || s.own.Setting().File.Columns() > quickColumns
}

// packed holds the bulky parts of the last save, so that they are not packed again while they stay the same.
type packed struct {
	row     skyline.Fingerprint
	heights []byte
	file    *board.File
	cases   []byte
}

// Save returns the visit, for Open to bring back.
func (s *Session) Save() Saved {
	stamp, _ := s.Stamp()
	href, fits := s.links.write(s.own, stamp.Options)
	_, fragment, _ := strings.Cut(href, "#")
	p := &s.packed
	if fits {
		p.row, p.heights = 0, nil
	} else if p.row != stamp.Row {
		p.row, p.heights = stamp.Row, link.PackBytes(s.own.Row().Heights())
	}
	if p.file != stamp.File {
		p.file, p.cases = stamp.File, stamp.File.Pack()
	}
	return Saved{fragment, stamp.Notes, p.heights, p.cases}
}

// restore adds to an opened link what was saved beside it. Whatever cannot be read is done without.
func (s *Session) restore(saved Saved) {
	file := board.Unpack(saved.Cases)
	s.packed = packed{file: file, cases: saved.Cases}
	if saved.Heights != nil {
		s.packed.row, s.packed.heights = s.own.Fingerprint(), saved.Heights
		s.links.encodedRow, s.links.encoded = s.own.Fingerprint(), link.EncodedHeights{}
	}
	modes := s.modes
	n := notes{Modes: &modes}
	if json.Unmarshal([]byte(saved.Notes), &n) != nil {
		return
	}
	heights, withCases := s.own.Row().Heights(), board.Setting{Story: s.own.Story(), File: file, Case: n.Case}
	if n.Case >= 0 && n.Case < file.Len() && (withCases.Story.Signed || withCases.CasesBelowZero(heights) == nil) {
		s.own.Load(heights, withCases)
	}
	s.modes, s.page.narrowFigures = modes, n.NarrowFigures
	if s.page.embed {
		s.links.opening = n.Opening
	}
	s.own.SetUnread(n.Unread)
	s.own.Commit()
	s.modes.Resume(s.own)
	s.own.GoBackTo(n.Own)
	s.board().GoBackTo(n.Shown)
}
