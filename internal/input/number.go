package input

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// longestNumber is far more than any spelling needs, and keeps a number within one piece.
const longestNumber = 96

func isDigit(char byte) bool { return char-'0' <= 9 }

// plainNumber reads a word that is just a number token.
func plainNumber(word []byte) (value int64, ok bool) {
	if len(word) == 0 {
		return 0, false
	}
	value, length := scanNumber(word)
	return value, length == len(word)
}

// decimal is digits × 10^power, in whole numbers so that nothing is rounded.
type decimal struct {
	negative bool
	unsure   bool  // another locale would read another number
	digits   int64 // they do not end in 0, and stop growing past the height limit
	power    int
}

// addDigits returns what follows them.
func (d *decimal) addDigits(spelled []byte) []byte {
	for ; len(spelled) > 0 && isDigit(spelled[0]); spelled = spelled[1:] {
		if d.power++; spelled[0] != '0' {
			d.digits, d.power = d.scaled()+int64(spelled[0]-'0'), 0
		}
	}
	return spelled
}

func (d *decimal) scaled() int64 {
	scaled := d.digits
	for power := d.power; power > 0 && scaled > 0 && scaled <= limits.Height; power-- {
		scaled *= 10
	}
	return scaled
}

// read takes such spellings as +4, 5.0, 2,5, 1e9, 1_000 and 7LL.
func (d *decimal) read(spelled []byte) (ok bool) {
	spelled, d.negative = cutSign(spelled)
	for suffix := 0; suffix < 2 && len(spelled) > 0 && spelled[len(spelled)-1]|' ' == 'l'; suffix++ {
		spelled = spelled[:len(spelled)-1]
	}
	rest := d.addDigits(spelled)
	whole := len(spelled) - len(rest)
	if len(rest) >= 4 && whole > 0 && whole <= 3 {
		d.unsure = spelled[0] != '0' && (string(rest) == ".000" || commaGrouped(spelled))
		for len(rest) >= 4 && (rest[0] == '_' || rest[0] == '\'' || rest[0] == ',' && d.unsure) && allDigits(rest[1:4]) && (len(rest) == 4 || !isDigit(rest[4])) {
			rest = d.addDigits(rest[1:])
		}
	}
	fraction := 0
	if len(rest) > 0 && (rest[0] == '.' || rest[0] == ',' && whole > 0) {
		after := d.addDigits(rest[1:])
		fraction, rest = len(rest)-1-len(after), after
	}
	if d.power -= fraction; len(rest) > 1 && rest[0]|' ' == 'e' {
		if power, length := scanNumber(rest[1:]); length > 0 && max(power, -power) <= 9999 {
			d.power, rest = d.power+int(power), rest[1+length:]
		}
	}
	return whole+fraction > 0 && len(rest) == 0
}

func spellsNumber(word []byte) bool {
	return len(word) > 0 && word[0] <= '9' && new(decimal).read(unquote(word))
}

func cutSign(spelled []byte) (rest []byte, negative bool) {
	if len(spelled) > 0 && (spelled[0] == '-' || spelled[0] == '+') {
		return spelled[1:], spelled[0] == '-'
	}
	return spelled, false
}

func allDigits(spelled []byte) bool {
	return !slices.ContainsFunc(spelled, func(char byte) bool { return !isDigit(char) })
}

// grouped reports whether digits come in two or more groups, with one of some marks before each three.
func grouped(spelled []byte, marks string) bool {
	if len(spelled) <= 4 {
		return false
	}
	for i, char := range spelled {
		if isMark := (len(spelled)-i)%4 == 0; isMark && (i == 0 || strings.IndexByte(marks, char) < 0) || !isMark && !isDigit(char) {
			return false
		}
	}
	return true
}

func commaGrouped(spelled []byte) bool { return grouped(spelled, ",") && spelled[0] != '0' }

// Height reads one height, as typed in a field or a link.
func Height(typed string, signed bool) (int64, *Error) {
	if height, plain := plainNumber([]byte(typed)); plain && height >= 0 && height <= limits.Height { // a link may hold many
		return height, nil
	}
	height, _, err := spelledHeight([]byte(foldAll(typed)), signed, Position{})
	return height, err
}

func spelledHeight(word []byte, signed bool, at Position) (height int64, unsure bool, err *Error) {
	var d decimal
	spelled := d.read(unquote(word))
	switch size := d.scaled(); {
	case !spelled:
		return 0, false, at.refuse(text.NotANumber, excerpt(word))
	case d.digits > 0 && d.negative && !signed:
		return 0, false, at.refuse(text.Negative, excerpt(word))
	case d.digits > 0 && d.power < 0:
		return 0, false, at.refuse(text.Fraction, excerpt(word))
	case size > limits.Height && d.negative:
		return 0, false, at.refuse(text.TooDeep, excerpt(word))
	case size > limits.Height:
		return 0, false, at.refuse(text.TooTall, excerpt(word))
	case len(word) >= longestNumber:
		return 0, false, at.refuse(text.NotANumber, excerpt(word))
	case d.negative:
		return -size, d.unsure, nil
	default:
		return size, d.unsure, nil
	}
}

// Printed reads a program's output: any int64, with or without digit groups.
// A whole number beyond int64 gives [strconv.ErrRange].
func Printed(typed string) (int64, error) {
	const marks = ",_' "
	folded := foldAll(typed)
	if digits, _ := cutSign([]byte(folded)); grouped(digits, marks) {
		folded = strings.Join(strings.FieldsFunc(folded, func(char rune) bool { return strings.ContainsRune(marks, char) }), "")
	} else if !allDigits(digits) {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseInt(folded, 10, 64)
}

func unquote(word []byte) []byte {
	if last := len(word) - 1; last > 0 && word[0] == word[last] && (word[0] == '"' || word[0] == '\'') {
		return bytes.TrimSpace(word[1:last])
	}
	return word
}
