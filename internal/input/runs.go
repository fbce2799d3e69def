package input

import (
	"bytes"
	"strings"
)

// Nearly all of a large file is plain numbers that can be read only one way. The
// scanner hands those over in runs, which never become tokens. A run leaves alone
// any number with a leading 0, and takes no more than its slice has room for.

// runSeparators are those that long rows are written with.
var runSeparators = map[gap]string{
	{spaces: 1}: " ", {tabs: 1}: "\t", {marks: 1, mark: ','}: ",", {spaces: 1, marks: 1, mark: ','}: ", ", {marks: 1, mark: ';'}: ";",
}

// rowRun takes the numbers that go on a row with the same gap on both sides.
func (s *scanner) rowRun(g gap, values []int64) []int64 {
	if s.next < len(s.queue) || len(s.window) == 0 {
		return values
	}
	between := runSeparators[g]
	if between == "" || !bytes.HasPrefix(s.window, []byte(between)) {
		return values
	}
	values, length := s.plainRun(s.window[len(between):], between, values)
	s.window, s.at.Character = s.window[length:], s.at.Character+int32(length)
	return values
}

// lineRun takes a whole line, if it is numbers with one and the same character between them, or an array with commas.
func (s *scanner) lineRun(values []int64) (_ []int64, isArray, taken bool) {
	if s.next < len(s.queue) || !s.fill() {
		return values, false, false
	}
	rest, between, end := s.window, firstSeparator(s.window), "\n"
	if isArray = rest[0] == '['; isArray {
		rest, between, end = rest[1:], ",", "]\n"
	}
	longer, length := values, 0
	if between != "" {
		longer, length = s.plainRun(rest, between, values)
	}
	if between == " " && length > 0 && bytes.HasPrefix(rest[length:], []byte(end)) { // as a loop prints it, with a space after each
		s.window, s.at.Line = rest[length+len(end):], s.at.Line+1
		return longer, false, true
	}
	last, digits := s.plainNumber(rest[length:], end)
	if digits == 0 || len(longer) == cap(longer) || !isArray && between == "," && mayBeOneNumber(rest[:length+digits]) {
		return values, false, false
	}
	s.window, s.at.Line = rest[length+digits+len(end):], s.at.Line+1
	return append(longer, last), isArray, true
}

// firstSeparator returns the character after a line's first number, if it is one that separates.
func firstSeparator(line []byte) string {
	const separators = " ,\t;"
	for _, char := range line {
		if !isDigit(char) && char != '-' {
			if at := strings.IndexByte(separators, char); at >= 0 {
				return separators[at : at+1]
			}
			break
		}
	}
	return ""
}

func mayBeOneNumber(line []byte) bool {
	digits, _ := cutSign(line)
	return commaGrouped(digits)
}

func (s *scanner) plainRun(source []byte, after string, values []int64) (_ []int64, length int) {
	for len(values) < cap(values) {
		value, digits := s.plainNumber(source[length:], after)
		if digits == 0 {
			break
		}
		values, length = append(values, value), length+digits+len(after)
	}
	return values, length
}

// plainNumber reads a number that has one or two given characters after it. Its length is 0 if there is none.
func (s *scanner) plainNumber(source []byte, after string) (value int64, length int) {
	const mostDigits = 12
	if len(source) < 1+mostDigits+2 {
		return 0, 0
	}
	first := 0
	if s.signed && source[0] == '-' {
		first = 1
	}
	for length = first; length < first+mostDigits && isDigit(source[length]); length++ {
		value = value*10 + int64(source[length]-'0')
	}
	if length == first || length > first+1 && source[first] == '0' || source[length] != after[0] || source[length+len(after)-1] != after[len(after)-1] {
		return 0, 0
	}
	return value * int64(1-2*first), length
}
