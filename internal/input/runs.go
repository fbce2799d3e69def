package input

import "bytes"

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
	values, length := plainRun(s.window[len(between):], between, values)
	s.window, s.at.Character = s.window[length:], s.at.Character+int32(length)
	return values
}

// lineRun takes a whole line, if it is numbers with a space between them, or an array with commas.
func (s *scanner) lineRun(values []int64) (_ []int64, isArray, taken bool) {
	if s.next < len(s.queue) || !s.fill() {
		return values, false, false
	}
	rest, between, end := s.window, " ", "\n"
	if isArray = rest[0] == '['; isArray {
		rest, between, end = rest[1:], ",", "]\n"
	}
	longer, length := plainRun(rest, between, values)
	last, digits := plainNumber(rest[length:], end)
	if digits == 0 || len(longer) == cap(longer) {
		return values, false, false
	}
	s.window, s.at.Line = rest[length+digits+len(end):], s.at.Line+1
	return append(longer, last), isArray, true
}

func plainRun(source []byte, after string, values []int64) (_ []int64, length int) {
	for len(values) < cap(values) {
		value, digits := plainNumber(source[length:], after)
		if digits == 0 {
			break
		}
		values, length = append(values, value), length+digits+len(after)
	}
	return values, length
}

// plainNumber reads a number that has one or two given characters after it. It has 0 digits if there is none.
func plainNumber(source []byte, after string) (value int64, digits int) {
	const mostDigits = 12
	if len(source) < mostDigits+2 {
		return 0, 0
	}
	for ; digits < mostDigits && isDigit(source[digits]); digits++ {
		value = value*10 + int64(source[digits]-'0')
	}
	if digits > 1 && source[0] == '0' || source[digits] != after[0] || source[digits+len(after)-1] != after[len(after)-1] {
		return 0, 0
	}
	return value, digits
}
