package input

import (
	"regexp"
	"strings"
	"unicode"
)

// This file tells the kinds of line apart, by their heads.

type label int

const (
	noLabel label = iota
	inputLabel
	outputLabel
	otherLabel // a heading such as "Hint", which ends the section before it
	buttonText // "Copy" alone, which changes nothing
)

const (
	inputWords  = `input|stdin|输入|\w+\.in\b`
	outputWords = `output|stdout|answer|输出|答案|\w+\.(?:out|ans)\b`
	otherWords  = `examples?|samples?|explanation|hints?|notes?|constraints|样例|示例|解释|说明|提示`
	fillerWords = `copy|复制|standard|expected|test|case|data|file|for|the|标准|数据|[一二三四五]`
	decoration  = `[ \t#*_>\[\]()/.=-]*`
)

var (
	// A label is made of known words, each with at most one number, up to a colon or the line's end.
	labelPattern = regexp.MustCompile(`(?i)^` + decoration + `(?:(?:` +
		inputWords + `|` + outputWords + `|` + otherWords + `|` + fillerWords +
		`)` + decoration + `(?:\d+` + decoration + `)?)+(?::[*_\]]*|$)`)
	inputPattern  = regexp.MustCompile(`(?i)` + inputWords)
	outputPattern = regexp.MustCompile(`(?i)` + outputWords)
	otherPattern  = regexp.MustCompile(`(?i)` + otherWords)
	buttonPattern = regexp.MustCompile(`(?i)^\W*(copy|复制)\W*$`)

	// A name is "h =", "heights:" or a spreadsheet row's first cell.
	namePattern = regexp.MustCompile(`^"?(\pL[\pL\d_ ()]*?)"?(?: *[:=]|[,;\t])[ \t]*`)
	// An array opens with a bracket before a number or the line's end. A round
	// one must not follow a spaced word, as in "Survey (2024)".
	arrayPattern = regexp.MustCompile(`(?:[\[{]|(?:^|[\w=:(]|[=:] +)\()[ \t]*(?:["']?[-+.]?\d|[\]}]|//|#|$)`)
	// A size, as in "h[5] =" or "[]int{", is no array.
	sizePattern = regexp.MustCompile(`^\[\d*\] *[=\[{a-zA-Z]`)
)

func findLabel(head string) (kind label, prefix string) {
	prefix = labelPattern.FindString(head)
	if prefix == "" {
		return noLabel, ""
	}
	input, output := inputPattern.MatchString(prefix), outputPattern.MatchString(prefix)
	switch {
	case input && !output:
		return inputLabel, prefix
	case output && !input:
		return outputLabel, prefix
	case input || otherPattern.MatchString(prefix):
		return otherLabel, prefix
	case buttonPattern.MatchString(prefix):
		return buttonText, prefix
	}
	return noLabel, ""
}

// findArray returns the code before an array's opening bracket.
func findArray(head string) (prefix string, found bool) {
	for from := 0; ; {
		match := arrayPattern.FindStringIndex(head[from:])
		if match == nil {
			return "", false
		}
		from += match[0]
		from += strings.LastIndexAny(head[from:from+match[1]-match[0]], "[{(")
		if !sizePattern.MatchString(head[from:]) {
			return head[:from], true
		}
		from++
	}
}

// findName returns a name that stands before numbers, and all the text up to them.
func findName(head string) (name, prefix string) {
	match := namePattern.FindStringSubmatch(head)
	if match == nil {
		return "", ""
	}
	if rest := fields(head[len(match[0]):]); len(rest) == 0 || !looksNumeric(rest[0]) {
		return "", ""
	}
	return match[1], match[0]
}

// isProse tells a title or a sentence from heights with a typing slip in them.
func isProse(head string) bool {
	words := fields(head)
	numbers := 0
	for _, word := range words {
		if looksNumeric(word) {
			numbers++
		}
	}
	if len(words) == 0 || looksNumeric(words[0]) {
		return false
	}
	if len(words) == 1 && strings.ContainsFunc(head, isDigit) {
		letters := strings.Map(keepLetter, head)
		return len(letters) > 1 && !isDigit(rune(words[0][0])) // "Sheet1", but not "$5" or "l0"
	}
	return numbers*2 < len(words) || len(words) == 2 && len(words[0]) > 1
}

func keepLetter(char rune) rune {
	if unicode.IsLetter(char) {
		return char
	}
	return invisible
}

func fields(head string) []string {
	return strings.FieldsFunc(head, func(char rune) bool { return strings.ContainsRune(" \t,;、\"", char) })
}

func looksNumeric(word string) bool {
	return strings.ContainsFunc(word, isDigit) && decimalPattern.MatchString(unquote(word))
}
