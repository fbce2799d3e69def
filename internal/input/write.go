package input

import (
	"strconv"

	"github.com/risers/risers/internal/text"
)

// AsList writes heights on one line, with spaces between.
func AsList(heights []int64) string { return Join(heights, ' ') }

// AsJudge writes the count, then the heights.
func AsJudge(heights []int64) string {
	return text.Plain(len(heights)) + "\n" + AsList(heights) + "\n"
}

// AsPair writes the count and two rows, from and to. Their difference is the heights, and neither has a negative number.
func AsPair(heights []int64) string {
	from, to := make([]int64, len(heights)), make([]int64, len(heights))
	for i, height := range heights {
		from[i], to[i] = max(0, -height), max(0, height)
	}
	return AsJudge(from) + AsList(to) + "\n"
}

// Join writes heights with separator between them.
func Join(heights []int64, separator byte) string {
	var joined []byte
	for i, height := range heights {
		if i > 0 {
			joined = append(joined, separator)
		}
		joined = strconv.AppendInt(joined, height, 10)
	}
	return string(joined)
}
