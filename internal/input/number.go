package input

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// longestNumber is far more than any spelling needs, and keeps a number within one piece.
const longestNumber = 96

func isDigit(char byte) bool { return char-'0' <= 9 }

// plainHeight is the fast path, for a word of digits alone.
func plainHeight(word []byte) (height int64, ok bool) {
	for _, char := range word {
		if !isDigit(char) || height > limits.Height {
			return 0, false
		}
		height = height*10 + int64(char-'0')
	}
	return height, len(word) > 0 && len(word) < longestNumber && height <= limits.Height
}

// decimal is digits × 10^power, in whole numbers so that nothing is rounded.
type decimal struct {
	negative bool
	digits   int64 // they do not end in 0, and stop growing past the height limit
	power    int
	unsure   bool // another locale would read another number
}

func (d *decimal) addDigits(digits []byte) {
	for _, char := range digits {
		if char == '0' {
			d.power++
		} else if isDigit(char) {
			d.power++
			d.digits, d.power = d.scaled()+int64(char-'0'), 0
		}
	}
}

func (d *decimal) scaled() int64 {
	if d.power <= 0 || d.digits == 0 {
		return d.digits
	}
	// Within the limit every such product is exact.
	return int64(min(float64(d.digits)*math.Pow10(d.power), limits.Height+1))
}

// readDecimal takes such spellings as +4, 5.0, 2,5, 1e9, 1_000 and 7LL.
func readDecimal(spelled []byte) (d decimal, ok bool) {
	spelled, d.negative = cutSign(spelled)
	if len(spelled) == 0 || !isDigit(spelled[0]) && spelled[0] != '.' {
		return d, false
	}
	for range 2 {
		if last := len(spelled) - 1; spelled[last]|' ' == 'l' {
			spelled = spelled[:last]
		}
	}
	if d.unsure = commaGrouped(spelled); d.unsure {
		d.addDigits(spelled)
		return d, true
	}
	mantissa, exponent, scientific := cutAt(spelled, 'e', 'E')
	whole, fraction, _ := cutAt(mantissa, '.', ',')
	exponent, shrinks := cutSign(exponent)
	power, plain := plainHeight(exponent)
	if shrinks {
		power = -power
	}
	d.addDigits(whole)
	d.addDigits(fraction)
	d.power += int(power) - len(fraction)
	d.unsure = len(whole) > 0 && len(whole) <= 3 && whole[0] != '0' && string(spelled[len(whole):]) == ".000"
	return d, len(whole)+len(fraction) > 0 && (allDigits(whole) || grouped(whole, "_'")) && allDigits(fraction) && (!scientific || plain && len(exponent) <= 4)
}

func spellsNumber(word []byte) bool {
	word = unquote(word)
	_, ok := plainHeight(word)
	if !ok {
		_, ok = readDecimal(word)
	}
	return ok
}

func cutSign(spelled []byte) (rest []byte, negative bool) {
	if len(spelled) > 0 && (spelled[0] == '-' || spelled[0] == '+') {
		return spelled[1:], spelled[0] == '-'
	}
	return spelled, false
}

func cutAt(spelled []byte, one, other byte) (before, after []byte, found bool) {
	for i, char := range spelled {
		if char == one || char == other {
			return spelled[:i], spelled[i+1:], true
		}
	}
	return spelled, nil, false
}

func allDigits(spelled []byte) bool {
	for _, char := range spelled {
		if !isDigit(char) {
			return false
		}
	}
	return true
}

// grouped reports whether digits come in two or more groups, with one of some marks before each three.
func grouped(spelled []byte, marks string) bool {
	for i, char := range spelled {
		if isMark := (len(spelled)-i)%4 == 0; isMark && (i == 0 || strings.IndexByte(marks, char) < 0) || !isMark && !isDigit(char) {
			return false
		}
	}
	return len(spelled) > 4
}

func commaGrouped(spelled []byte) bool { return grouped(spelled, ",") && spelled[0] != '0' }

// Height reads one height, as typed in a field or a link.
func Height(typed string, signed bool) (int64, *Error) {
	if height, ok := plainHeight([]byte(typed)); ok {
		return height, nil
	}
	height, _, err := spelledHeight([]byte(foldAll(typed)), signed, Position{})
	return height, err
}

func spelledHeight(word []byte, signed bool, at Position) (height int64, unsure bool, err *Error) {
	if height, plain := plainHeight(unquote(word)); plain {
		return height, false, nil
	}
	d, spelled := readDecimal(unquote(word))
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
		if word = word[1:last]; last > 1 && (word[0] <= ' ' || word[last-2] <= ' ') {
			return bytes.TrimSpace(word)
		}
	}
	return word
}
