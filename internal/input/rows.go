package input

import (
	"sort"

	"github.com/risers/risers/internal/limits"
)

// rows records how values fall into lines. Like lines share one entry, so a
// column of two million costs no more than a row.
type rows struct {
	runs     []rowRun
	count    int
	widest   int
	lastLine int32
	last     int // the run that was last asked about
}

type rowRun struct {
	Position       // of the first row's first value; the character is 0 if the rows are unevenly indented
	from, to int32 // the values of all its rows
	width    int32
	lineStep int32 // 0 while it has one row
}

// row is one line's values, from index from up to to.
type row struct {
	Position
	from, to int
}

func (r row) width() int { return r.to - r.from }

func (r *rows) add(at Position, from, width int) {
	step := at.Line - r.lastLine
	r.count, r.widest, r.lastLine = r.count+1, max(r.widest, width), at.Line
	if len(r.runs) > 0 {
		last := &r.runs[len(r.runs)-1]
		if int(last.width) == width && int(last.to) == from && (last.lineStep == 0 || last.lineStep == step) {
			if last.to, last.lineStep = last.to+last.width, step; last.Character != at.Character {
				last.Character = 0
			}
			return
		}
	}
	r.runs = append(grown(r.runs, limits.Columns), rowRun{Position: at, from: int32(from), to: int32(from + width), width: int32(width)})
}

// holding returns the row of the value at index.
func (r *rows) holding(index int) row {
	beyond := func(i int) bool { return i >= len(r.runs) || int(r.runs[i].from) > index }
	if beyond(r.last) || !beyond(r.last+4) { // a walk through the cases asks about its neighbours
		r.last = sort.Search(len(r.runs), beyond) - 1
	}
	for !beyond(r.last + 1) {
		r.last++
	}
	run := &r.runs[r.last]
	nth := (int32(index) - run.from) / run.width
	from := int(run.from + nth*run.width)
	return row{Position{run.Line + nth*run.lineStep, run.Character}, from, from + int(run.width)}
}

func (r *rows) first() row { return r.holding(int(r.runs[0].from)) }

// wrapped reports whether the rows could be one long line folded: all but the
// last are more than half as wide as the widest.
func (r *rows) wrapped() bool {
	for i, run := range r.runs {
		if isLast := i == len(r.runs)-1 && run.lineStep == 0; !isLast && 2*int(run.width) <= r.widest {
			return false
		}
	}
	return true
}
