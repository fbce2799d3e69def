package input

import (
	"cmp"
	"slices"
	"sort"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// section is the numbers under one input label, or before any label.
type section struct {
	values   []int64
	rows     rows
	arrays   [][]int64
	expected []int64

	labelled bool
	named    bool // its first row is like "n = 5"
	headings int  // lines of text before the numbers
	title    string

	continued, endsOpen bool // a comma ends the first row; the last

	err              *Error
	doubted          *Error // stands unless a count confirms the heights
	doubtUnlessAlone *Error // stands if the list has more than one row
	indented         *Error // stands unless the rows form a spreadsheet's column

	notes Notes
	other Reading
}

func (s *section) empty() bool { return len(s.values) == 0 && s.err == nil }

// push grows eightfold, so that a full-size file leaves little garbage behind.
func (s *section) push(value int64) {
	if n := len(s.values); n == cap(s.values) {
		s.values = append(make([]int64, 0, min(max(8, 8*n), 2*limits.Columns+2)), s.values...)
	}
	s.values = append(s.values, value)
}

func (s *section) doubt(err *Error) { s.doubted = cmp.Or(s.doubted, err) }

func (s *section) indent(err *Error, inArray bool) {
	if inArray {
		s.err = err
	}
	s.indented = cmp.Or(s.indented, err)
}

func (s *section) attachExpected(cases []Case) {
	if len(s.expected) == len(cases) {
		for i, expected := range s.expected {
			cases[i].Expected, cases[i].HasExpected = expected, true
		}
	} else if len(s.expected) > 0 {
		s.notes.add(text.UnpairedOutput, text.Number(len(s.expected)), text.Number(len(cases)))
	}
}

// rows records how values fall into lines. Like lines share one entry, so a
// column of two million costs no more than a row.
type rows struct {
	runs  []rowRun
	count int
}

type rowRun struct {
	Position           // of the first row's first value
	from         int32 // that value's index
	width, count int32
	lineStep     int32
}

// row is one line's values, from index from up to to.
type row struct {
	Position
	from, to int
}

func (r row) width() int { return r.to - r.from }

func (r *rows) add(at Position, width, from int) {
	r.count++
	if len(r.runs) > 0 {
		last := &r.runs[len(r.runs)-1]
		if last.count == 1 {
			last.lineStep = at.Line - last.Line
		}
		if int(last.width) == width && last.Column == at.Column &&
			at.Line == last.Line+last.count*last.lineStep && int(last.from+last.count*last.width) == from {
			last.count++
			return
		}
	}
	r.runs = append(r.runs, rowRun{Position: at, from: int32(from), width: int32(width), count: 1, lineStep: 1})
}

// holding returns the row of the value at index.
func (r *rows) holding(index int) row {
	run := r.runs[sort.Search(len(r.runs), func(i int) bool { return int(r.runs[i].from) > index })-1]
	nth := (int32(index) - run.from) / run.width
	from := int(run.from + nth*run.width)
	return row{Position{run.Line + nth*run.lineStep, run.Column}, from, from + int(run.width)}
}

func (r *rows) first() row { return r.holding(int(r.runs[0].from)) }

func (r *rows) widest() int {
	return int(slices.MaxFunc(r.runs, func(a, b rowRun) int { return cmp.Compare(a.width, b.width) }).width)
}

// wrapped reports whether the rows could be one long line folded: all but the
// last are more than half as wide as the widest.
func (r *rows) wrapped() bool {
	widest := r.widest()
	for i, run := range r.runs {
		if isLast := i == len(r.runs)-1 && run.count == 1; !isLast && 2*int(run.width) <= widest {
			return false
		}
	}
	return true
}
