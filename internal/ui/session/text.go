package session

import (
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/risers/risers/internal/format/input"
)

// LongText is the size at which a text is too much for the heights box, and is read while the page goes on.
const LongText = 20_000

// Text is a file or a paste, and the way to read it.
type Text struct {
	Open   func() io.Reader // from its start, as often as it is read
	Size   int64
	As     input.Reading
	Signed bool // a height may be negative
	typed  bool // in the heights box, over one case
}

// TextOf is for a text that is in memory.
func TextOf(content string) Text {
	return Text{Open: func() io.Reader { return strings.NewReader(content) }, Size: int64(len(content))}
}

// ReadText is what a text was found to hold.
type ReadText struct {
	text   Text
	result input.Result
	err    *input.Error
}

// Read touches no session, so it may run beside one.
func (t Text) Read() ReadText { return t.ReadThrough(t.Open()) }

// ReadThrough is Read for a caller that has opened the text, and watches it go by.
func (t Text) ReadThrough(source io.Reader) ReadText {
	result, err := input.ReadIn(source, t.As, t.Signed)
	return ReadText{t, result, err}
}

// A link may stand in a sentence, but not after a line of numbers.
var pastedLink = regexp.MustCompile(`^\s*(?:[^\d\s].*\n\s*){0,3}?.*?#((?:[a-z]+=[^\s&]*\s*&\s*(?:amp;)?)*[vhz]=)`)

// LinkIn finds a link's fragment near the start of a text. One without an end mark ends with its word.
func LinkIn(content string) (fragment string, found bool) {
	match := pastedLink.FindStringSubmatchIndex(content[:min(len(content), 2000)])
	if match == nil {
		return "", false
	}
	fragment = content[match[2]:]
	if strings.Contains(fragment, "end=1") {
		return strings.TrimSpace(fragment), true
	}
	heights, _, _ := strings.Cut(content[match[3]:], "\n")
	return content[match[2]:match[3]] + afterHeights.ReplaceAllString(heights, ""), true
}

var afterHeights = regexp.MustCompile(`[^\w&=]*\s\pL[^&]*$`)

// IsWholeInput reports whether a paste is more than one number, and so would be misread if it were run
// together with what the heights box holds.
func IsWholeInput(pasted string) bool {
	pasted = strings.TrimSpace(pasted)
	oneKey := utf8.RuneCountInString(pasted) < 2
	return len(pasted) >= LongText || !oneKey && strings.ContainsFunc(pasted, func(char rune) bool { return !unicode.IsDigit(char) })
}
