package input

import (
	"sort"

	"github.com/risers/risers/internal/limits"
)

// rows records how values fall into lines. Like lines share one entry, so a
// column of two million costs no more than a row.
type rows struct {
	runs   []rowRun
	count  int
	widest int
	last   int // the run that was last asked about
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
	r.count, r.widest = r.count+1, max(r.widest, width)
	if len(r.runs) > 0 {
		last := &r.runs[len(r.runs)-1]
		if last.count == 1 {
			last.lineStep = at.Line - last.Line
		}
		if int(last.width) == width && last.Character == at.Character &&
			at.Line == last.Line+last.count*last.lineStep && int(last.from+last.count*last.width) == from {
			last.count++
			return
		}
	}
	r.runs = append(grown(r.runs, 2*limits.Columns+2), rowRun{Position: at, from: int32(from), width: int32(width), count: 1, lineStep: 1})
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
	run := r.runs[r.last]
	nth := (int32(index) - run.from) / run.width
	from := int(run.from + nth*run.width)
	return row{Position{run.Line + nth*run.lineStep, run.Character}, from, from + int(run.width)}
}

func (r *rows) first() row { return r.holding(int(r.runs[0].from)) }

// wrapped reports whether the rows could be one long line folded: all but the
// last are more than half as wide as the widest.
func (r *rows) wrapped() bool {
	for i, run := range r.runs {
		if isLast := i == len(r.runs)-1 && run.count == 1; !isLast && 2*int(run.width) <= r.widest {
			return false
		}
	}
	return true
}
