package session

import (
	"io"
	"regexp"
	"strings"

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
}

// TextOf is for a text that is in memory.
func TextOf(content string) Text {
	return Text{Open: func() io.Reader { return strings.NewReader(content) }, Size: int64(len(content))}
}

// Reading is what a text was found to hold.
type Reading struct {
	text   Text
	result input.Result
	err    *input.Error
}

// Read touches no session, so it may run beside one.
func (t Text) Read() Reading { return t.ReadThrough(t.Open()) }

// ReadThrough is Read for a caller that has opened the text, and watches it go by.
func (t Text) ReadThrough(source io.Reader) Reading {
	result, err := input.ReadIn(source, t.As, t.Signed)
	return Reading{t, result, err}
}

// A link may stand in a sentence, but not after a line of numbers.
var pastedLink = regexp.MustCompile(`^\s*(?:[^\d\s].*\n\s*){0,3}?.*?#((?:[a-z]+=[^\s&]*\s*&\s*(?:amp;)?)*[vhz]=)`)

// LinkIn finds a link's fragment near the start of a text. One without an end mark ends with its word.
func LinkIn(content string) (fragment string, found bool) {
	match := pastedLink.FindStringSubmatchIndex(content[:min(len(content), 2000)])
	if match == nil {
		return "", false
	}
	if fragment = content[match[2]:]; strings.Contains(fragment, "end=1") {
		return strings.TrimSpace(fragment), true
	}
	heights, _, _ := strings.Cut(content[match[3]:], "\n")
	return content[match[2]:match[3]] + afterHeights.ReplaceAllString(heights, ""), true
}

var afterHeights = regexp.MustCompile(`[^\w&=]*\s\pL[^&]*$`)
