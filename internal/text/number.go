package text

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/risers/risers/solver"
)

// A step of a drag writes dozens of numbers, so each is composed in a buffer on the stack, and allocated once.
type numberBuffer [32]byte

// appendMinus appends a true minus sign for a negative number, and returns the number's size.
func appendMinus(written []byte, n int64) ([]byte, uint64) {
	if n < 0 {
		return append(written, "−"...), -uint64(n)
	}
	return written, uint64(n)
}

// Number writes n in groups of three digits, with a true minus sign.
func Number[N int | int64](n N) string {
	var whole, digitsAlone numberBuffer
	written, size := appendMinus(whole[:0], int64(n))
	digits := strconv.AppendUint(digitsAlone[:0], size, 10)
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%3 == 0 {
			written = append(written, ',')
		}
		written = append(written, digit)
	}
	return string(written)
}

// Signed writes a difference: +2, 0 or −3.
func Signed(n int64) string {
	if n > 0 {
		return "+" + Number(n)
	}
	return Number(n)
}

// Short abbreviates n to two or three digits and a suffix: 8.2k, 82k, 821k, 1.0M. An exact multiple has no decimal
// point: 8k.
func Short(n int64) string {
	var whole numberBuffer
	written, size := appendMinus(whole[:0], n)
	if size < 1000 {
		return string(strconv.AppendUint(written, size, 10))
	}
	unit, suffix := uint64(1000), 0
	for (size+unit/2)/unit >= 1000 {
		unit, suffix = unit*1000, suffix+1
	}
	if tenths := (size + unit/20) / (unit / 10); tenths < 100 && size%unit != 0 {
		written = append(written, byte('0'+tenths/10), '.', byte('0'+tenths%10))
	} else {
		written = strconv.AppendUint(written, (size+unit/2)/unit, 10)
	}
	return string(append(written, "kMGTPE"[suffix]))
}

// Plain writes n with no digit groups and an ASCII minus sign.
func Plain[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// Column writes an index as a column number, counted from 1. It has no digit groups, which would make a list such as
// "7, 1,200" ambiguous.
func Column(index int) string { return Plain(index + 1) }

// Interval writes a group of operations: [2, 5] × 3.
func Interval(group solver.Group) string {
	return "[" + Column(group.Left) + ", " + Column(group.Right) + "] × " + Number(group.Count)
}

// Row writes a few heights. A short row stays on one line, and a long one may break between its heights.
func Row(heights []int64) string {
	spelled := make([]string, len(heights))
	for i, height := range heights {
		spelled[i] = Plain(height)
	}
	if row := strings.Join(spelled, " "); len(row) > excerptLength {
		return row
	}
	return strings.Join(spelled, "\u00a0")
}

// RowStart writes as many whole heights as fit in an excerpt, and an ellipsis if there are more.
func RowStart(heights []int64) string {
	start := Plain(heights[0])
	for _, height := range heights[1:] {
		longer := start + " " + Plain(height)
		if len(longer) > excerptLength {
			return start + " …"
		}
		start = longer
	}
	return start
}

const excerptLength = 24

// Excerpt shortens a visitor's text for quoting, and replaces invisible and control characters.
func Excerpt(raw string) string { return Shortened(raw, excerptLength) }

// Shortened is Excerpt at a chosen length.
func Shortened(raw string, longest int) string {
	for at := range raw {
		longest--
		if longest < 0 {
			return strings.Map(printable, raw[:at]) + "…"
		}
	}
	return strings.Map(printable, raw)
}

func printable(char rune) rune {
	if unicode.IsPrint(char) {
		return char
	}
	return unicode.ReplacementChar
}
