package input

import "math/bits"

// rows records how values fall into lines, in about a bit a value.
type rows struct {
	starts        []uint64 // a bit for each value that begins a row
	stretches     []stretch
	first         row
	count, widest int
	values        int // up to the last row's end
	lastLine      int32
}

// stretch is rows that are evenly spaced.
type stretch struct {
	Position       // of the first row's first value; the character is 0 if the rows are unevenly indented
	from     int32 // that value's index
	lineStep int32 // 0 while it has one row
}

// row is one line's values, from index from up to to.
type row struct{ from, to int }

func (r row) width() int { return r.to - r.from }

func (r *rows) reset() {
	r.starts, r.stretches, r.count, r.widest = r.starts[:0], r.stretches[:0], 0, 0
}

func (r *rows) add(at Position, added row) {
	for len(r.starts) <= added.from/64 {
		r.starts = append(r.starts, 0)
	}
	r.starts[added.from/64] |= 1 << (added.from & 63)
	step := at.Line - r.lastLine
	if r.count, r.widest, r.values, r.lastLine = r.count+1, max(r.widest, added.width()), added.to, at.Line; r.count == 1 {
		r.first = added
	} else if last := &r.stretches[len(r.stretches)-1]; step > 0 && (last.lineStep == step || last.lineStep == 0) {
		if last.lineStep = step; last.Character != at.Character {
			last.Character = 0
		}
		return
	}
	push(&r.stretches, stretch{Position: at, from: int32(added.from)})
}

// begins reports whether a row begins with the value at an index, or would next.
func (r *rows) begins(index int) bool {
	return index == r.values || index/64 < len(r.starts) && r.starts[index/64]>>(index&63)&1 != 0
}

// rest returns a row's values from an index on.
func (r *rows) rest(index int) row {
	for to := index + 1; to/64 < len(r.starts); to = (to | 63) + 1 {
		if later := r.starts[to/64] >> (to & 63); later != 0 {
			return row{index, to + bits.TrailingZeros64(later)}
		}
	}
	return row{index, r.values}
}

// position is where the row of the value at an index begins. It walks the rows, so it is for errors.
func (r *rows) position(index int) Position {
	at := len(r.stretches) - 1
	for int(r.stretches[at].from) > index {
		at--
	}
	found := r.stretches[at]
	for next := r.rest(int(found.from)).to; next <= index; next = r.rest(next).to {
		found.Line += found.lineStep
	}
	return found.Position
}

// wrapped reports whether the rows could be one long line folded: all but the
// last are more than half as wide as the widest.
func (r *rows) wrapped() bool {
	for each := r.first; each.to < r.values; each = r.rest(each.to) {
		if 2*each.width() <= r.widest {
			return false
		}
	}
	return true
}
