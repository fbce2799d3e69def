package input

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

var (
	decimalPattern = regexp.MustCompile(`^([+-]?)(\d+|\d{1,3}(?:[_']\d{3})+)?(?:\.(\d*))?(?:[eE]([+-]?\d{1,4}))?(?:[lL]{1,2})?$`)
	commaGroups    = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
	pointGroup     = regexp.MustCompile(`^[1-9]\d{0,2}\.000$`)
	groupMarks     = strings.NewReplacer("_", "", "'", "", ",", "", " ", "")
	printedPattern = regexp.MustCompile(`^[+-]?(\d+|\d{1,3}([,_' ]\d{3})+)$`)
)

// plainHeight is the fast path, for a word of digits alone.
func plainHeight(word []byte) (height int64, ok bool) {
	for _, char := range word {
		if char-'0' > 9 || height > limits.Height {
			return 0, false
		}
		height = height*10 + int64(char-'0')
	}
	return height, len(word) > 0 && len(word) < wordBytes && height <= limits.Height
}

// Height reads one height, as typed in a field or a link.
func Height(typed string) (int64, *Error) {
	if height, ok := plainHeight([]byte(typed)); ok {
		return height, nil
	}
	height, _, err := spelledHeight(foldAll(typed), Position{})
	return height, err
}

// spelledHeight reads any spelling of a height, in decimal digits so that
// nothing is rounded. It is unsure when another locale would read another number.
func spelledHeight(word string, at Position) (height int64, unsure bool, err *Error) {
	refuse := func(reason text.Phrase, args ...string) (int64, bool, *Error) {
		return 0, false, at.refuse(reason, args...)
	}
	bare := unquote(word)
	if unsure = commaGroups.MatchString(bare); unsure {
		bare = groupMarks.Replace(bare)
	}
	unsure = unsure || pointGroup.MatchString(bare)
	parts := decimalPattern.FindStringSubmatch(strings.Replace(bare, ",", ".", 1))
	if parts == nil || parts[2]+parts[3] == "" {
		return refuse(text.NotANumber, text.Excerpt(word))
	}
	exponent, _ := strconv.Atoi(parts[4])
	digits := strings.TrimLeft(groupMarks.Replace(parts[2])+parts[3], "0")
	significant := strings.TrimRight(digits, "0")
	zeros := exponent - len(parts[3]) + len(digits) - len(significant)
	switch {
	case significant == "":
		zeros = 1
	case parts[1] == "-":
		return refuse(text.Negative, text.Excerpt(word))
	case zeros < 0:
		return refuse(text.Fraction, text.Excerpt(word))
	}
	height, ok := plainHeight([]byte(significant + strings.Repeat("0", min(zeros, wordBytes))))
	switch {
	case !ok:
		return refuse(text.TooTall, text.Excerpt(word))
	case len(word) >= wordBytes: // its end was not kept
		return refuse(text.NotANumber, text.Excerpt(word))
	}
	return height, unsure, nil
}

// Printed reads a program's output: any int64, with or without digit groups.
// A whole number beyond int64 gives [strconv.ErrRange].
func Printed(typed string) (int64, error) {
	folded := strings.ReplaceAll(foldAll(typed), string(listComma), ",")
	if !printedPattern.MatchString(folded) {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseInt(groupMarks.Replace(folded), 10, 64)
}

func foldAll(typed string) string { return strings.TrimSpace(strings.Map(fold, typed)) }

func unquote(word string) string {
	if last := len(word) - 1; last > 0 && word[0] == word[last] && (word[0] == '"' || word[0] == '\'') {
		return strings.TrimSpace(word[1:last])
	}
	return word
}
