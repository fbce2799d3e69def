package board

import (
	"encoding/binary"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/limits"
)

// Pack serializes a file as varints. Each case is three lists, each preceded by its length: the heights as read, the
// edited heights, and the expected output. The last two may be empty.
func (f *File) Pack() (packed []byte) {
	for index := range f.Len() {
		c := f.Cases[index]
		var output []int64
		if c.HasExpected {
			output = []int64{c.Expected}
		}
		for _, numbers := range [...][]int64{c.Heights, f.edited[index], output} {
			packed = binary.AppendVarint(packed, int64(len(numbers)))
			for _, number := range numbers {
				packed = binary.AppendVarint(packed, number)
			}
		}
	}
	return packed
}

// Unpack returns nil for anything that Pack did not write.
func Unpack(packed []byte) *File {
	if len(packed) == 0 {
		return nil
	}
	var cases []input.Case
	edits, r := map[int][]int64{}, unpacker{rest: packed}
	for len(r.rest) > 0 {
		c, edited, output := input.Case{Heights: r.numbers(true)}, r.numbers(true), r.numbers(false)
		if r.broken || len(c.Heights) == 0 {
			return nil
		}
		if len(output) > 0 {
			c.Expected, c.HasExpected = output[0], true
		}
		if len(edited) > 0 {
			edits[len(cases)] = edited
		}
		cases = append(cases, c)
	}
	file := NewFile(cases)
	file.edited = edits
	return file
}

type unpacker struct {
	rest   []byte
	broken bool
}

func (r *unpacker) number() int64 {
	number, size := binary.Varint(r.rest)
	r.rest, r.broken = r.rest[max(0, size):], r.broken || size <= 0
	return number
}

func (r *unpacker) numbers(areHeights bool) []int64 {
	count := r.number()
	if count < 0 || count > int64(len(r.rest)) {
		r.broken = true
		return nil
	}
	numbers := make([]int64, count)
	for i := range numbers {
		numbers[i] = r.number()
		r.broken = r.broken || areHeights && (numbers[i] < -limits.Height || numbers[i] > limits.Height)
	}
	return numbers
}
