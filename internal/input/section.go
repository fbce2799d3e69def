package input

import (
	"bytes"
	"cmp"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// heading is the kind of label that a section stands under.
type heading int

const (
	underNothing heading = iota
	underExample
	underInput
)

// section is the numbers under one label, or before any.
type section struct {
	signed       bool // a height may be negative
	under        heading
	values       []int64
	firstLine    int32 // of the values
	rows         rows
	numberedRows int       // of a table, before the first that is not
	names        []rowName // of the arrays, as far as all have one
	paired       bool      // its one case is the difference of two rows
	arrays       []span
	outputs

	named      bool // its first row is like "n = 5"
	tabled     bool // its values are a table's column
	sideBySide bool

	continued, endsOpen bool // a comma ends the first row; the last

	// The lines of text before the numbers.
	headings                       int
	title, earlierTitle, lastTitle []byte
	brokenLabel                    bool // one is like "Case x: …"
	shortTitle                     bool

	err              *Error
	doubted          *Error // stands unless a count confirms the heights
	doubtUnlessAlone *Error // stands if the list has more than one row
	indented         *Error // stands unless the rows form a spreadsheet's column
	foreign          *Error // stands in for any other: the text is a program, a web page or a table
	stray            stray

	notes Notes
	other Reading
}

type span struct{ from, to int32 }

// stray is a lone word that ended a column of numbers. It is a mistyped height if numbers go on after it, or too few came before.
type stray struct {
	err       *Error
	stands    bool // nothing has come after it yet
	hasNumber bool // beside it, which makes it a row if the output comes next
}

// reset keeps the memory that no case refers to.
func (s *section) reset(under heading) {
	*s = section{
		signed: s.signed, under: under, values: s.values[len(s.values):], rows: rows{runs: s.rows.runs[:0]}, arrays: s.arrays[:0],
		outputs: outputs{plain: output{numbers: s.plain.numbers[:0]}}, title: s.title[:0], earlierTitle: s.earlierTitle[:0], lastTitle: s.lastTitle[:0],
	}
}

func (s *section) empty() bool { return len(s.values) == 0 && s.err == nil }

// grown makes room for one more. It grows eightfold, so that a full-size file leaves little garbage behind.
func grown[E int64 | Case | rowRun | span](list []E, most int) []E {
	if len(list) < cap(list) {
		return list
	}
	return append(make([]E, 0, max(min(max(512, 8*len(list)), most), len(list)+1)), list...)
}

// addRow and addArray take the values from an index on.
func (s *section) addRow(at Position, from int, endsInComma bool) {
	s.rows.add(at, len(s.values)-from, from)
	s.continued = s.continued || endsInComma && s.rows.count == 1
	s.endsOpen = endsInComma
}

func (s *section) addArray(from int) {
	s.arrays = append(grown(s.arrays, limits.Columns+1), span{int32(from), int32(len(s.values))})
}

// spelled reads a height that is more than digits.
func (s *section) spelled(cell []byte, at Position) (height int64) {
	var unsure bool
	if height, unsure, s.err = spelledHeight(cell, s.signed, at); unsure && !s.notes.has(text.TookNumber) {
		s.notes.add(text.TookNumber, excerpt(cell), text.Plain(height))
	}
	return height
}

func (s *section) doubt(err *Error) { s.doubted = cmp.Or(s.doubted, err) }

func (s *section) indent(err *Error, inArray bool) {
	if s.indented = err; inArray {
		s.err = err
	}
}

func (s *section) addHeading(line []byte, short bool) {
	s.earlierTitle, s.lastTitle = s.lastTitle, append(s.earlierTitle[:0], line...)
	if s.headings, s.shortTitle = s.headings+1, short; s.headings == 1 {
		s.title = append(s.title, line...)
	}
}

// noteHeadings quotes the last as well as the first, since that one may be a mistyped height.
func (s *section) noteHeadings(notes *Notes) {
	if s.headings == 1 && !notes.full(text.SkippedHeading) {
		notes.add(text.SkippedHeading, excerpt(s.title))
	} else if s.headings > 1 && !notes.full(text.SkippedHeadings) {
		notes.add(text.SkippedHeadings, text.Number(s.headings), excerpt(s.title), excerpt(s.lastTitle))
	}
}

// endAtText says where a labelled input ended, unless at a rule such as "---".
func (s *section) endAtText(at Position, line []byte, c census) {
	if len(line) >= 3 && len(bytes.Trim(line, "-_*=")) == 0 {
		return
	}
	s.notes.add(text.EndedAtText, excerpt(line))
	if c.isLoneWord() && len(s.arrays) == 0 && s.rows.holding(len(s.values)-1).width() == 1 {
		first, _, _ := bytes.Cut(line, []byte(" "))
		s.stray = stray{at.refuse(text.NotANumber, excerpt(first)), true, c.numbers > 0}
	}
}

// skipNumbers is for a line of them that stands among prose.
func (s *section) skipNumbers(line int32) {
	if s.stray.stands {
		s.err = cmp.Or(s.err, s.stray.err)
	} else if !s.notes.has(text.SkippedNumbers) {
		s.notes.add(text.SkippedNumbers, text.Plain(int(line)))
	}
}
