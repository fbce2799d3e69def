package input

import (
	"bytes"
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// heading is the kind of label that a section stands under.
type heading uint8

const (
	underNothing heading = iota
	underExample
	underInput
)

// section is what stands under one input label, or before any.
type section struct {
	lowest   int64 // that a height may be
	preamble preamble
	values   []int64 // an array's length stands before its heights
	rows     rows
	names    []rowName // of the arrays, as far as all have one
	notes    Notes
	layout
	objections
	outputs
}

// layout is what was seen of the way that the values are written.
type layout struct {
	under     heading
	firstLine int32
	arrays    int

	named      bool // the first row is like "n = 5"
	tabled     bool // the values are a table's column
	sideBySide bool // with their outputs

	continued, endsOpen bool // a comma ends the first row; the last
}

// objections are the reasons to refuse a section. All but err may yet be withdrawn.
type objections struct {
	err              *Error
	doubted          *Error // stands unless a count confirms the heights
	doubtUnlessAlone *Error // stands if the list has more than one row
	indented         *Error // stands unless the rows form a spreadsheet's column
	foreign          *Error // stands in for any other: the text is a program, a web page or a table
	stray            stray
	slip             string // the line of err, if it began with a word
}

// stray is a lone word that ended a column of numbers. It is a mistyped height if numbers go on after it, or too few came before.
type stray struct {
	err       *Error
	open      bool // nothing has come after it yet
	hasNumber bool // beside it, which makes it a row if the output comes next
}

// reset keeps the memory.
func (s *section) reset(under heading) {
	s.values, s.names, s.notes = s.values[:0], s.names[:0], s.notes[:0]
	s.layout, s.objections = layout{under: under}, objections{}
	s.preamble.reset()
	s.rows.reset()
	s.outputs.reset()
}

func (s *section) empty() bool { return len(s.values) == 0 && s.err == nil }

func (s *section) takes(height int64) bool {
	return height >= s.lowest && height <= limits.Height && !s.sideBySide
}

// addSpelled reads a height that is more than digits, or says why it is none.
func (s *section) addSpelled(cell []byte, at Position) {
	height, unsure, err := spelledHeight(cell, s.lowest < 0, at)
	if s.err = err; err == nil && s.sideBySide {
		s.err = at.refuse(text.SideBySide)
	} else if err == nil {
		push(&s.values, height)
	}
	if unsure && s.notes.wants(text.TookNumber) {
		s.notes.add(text.TookNumber, excerpt(cell), text.Plain(height))
	}
}

// addRow takes the values from an index on.
func (s *section) addRow(at Position, from int, endsInComma bool) {
	s.rows.add(at, row{from, len(s.values)})
	s.continued = s.continued || endsInComma && s.rows.count == 1
	s.endsOpen = endsInComma
}

// endAtText says where a labelled input ended, unless at a rule such as "---".
func (s *section) endAtText(l line, c census) {
	words := l.text()
	if len(words) >= 3 && len(bytes.Trim(words, "-_*=")) == 0 {
		return
	}
	s.notes.quote(text.EndedAtText, words)
	if c.isLoneWord() && s.arrays == 0 && s.rows.begins(len(s.values)-1) {
		first, _, _ := bytes.Cut(words, []byte(" "))
		s.stray = stray{l[0].refuse(text.NotANumber, excerpt(first)), true, c.numbers > 0}
	}
}

// settleStray is for whatever comes next after one.
func (s *section) settleStray(mistyped bool) {
	if s.stray.open && mistyped {
		s.err = cmp.Or(s.err, s.stray.err)
	}
	s.stray.open = false
}

// start is where the first row is.
func (s *section) start() Position { return s.rows.stretches[0].Position }
