// Package source wraps a text that the visitor pasted, typed or opened, so that it can be parsed in the background, and
// parsed again in another way.
package source

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/risers/risers/internal/format/input"
)

// Long is the size in bytes at which a text is too much for the heights box, and is parsed while the page keeps running.
const Long = 20_000

// Text is a file or a paste, and the way to parse it.
type Text struct {
	// Content holds a short text. A long text has Stream instead, which cannot be saved with a visit.
	Content string           `json:"Content,omitempty"`
	Stream  func() io.Reader `json:"-"`
	Size    int64            `json:"Size,omitempty"`

	As        input.Reading `json:"As,omitempty"`
	Signed    bool          `json:"Signed,omitempty"` // a height may be negative
	KeepCases bool          `json:"Typed,omitempty"`  // one row replaces only the case on screen, as typing does

	// Output is set if the text was pasted as a program's output, and is what then goes in that field. Such a text is
	// parsed only to see whether it is a judge's report instead.
	Output string `json:"-"`
}

// Of wraps a text that is in memory.
func Of(content string) Text {
	if len(content) < Long {
		return Text{Content: content, Size: int64(len(content))}
	}
	return Text{Stream: func() io.Reader { return strings.NewReader(content) }, Size: int64(len(content))}
}

// Open returns a reader at the start of the text.
func (t Text) Open() io.Reader {
	if t.Stream != nil {
		return t.Stream()
	}
	return strings.NewReader(t.Content)
}

// Parsed is what a text was found to hold, or why it was refused.
type Parsed struct {
	Text   Text
	Result input.Result
	Err    *input.Error
}

// Parse touches no session, so it may run in a goroutine of its own.
func (t Text) Parse() Parsed { return t.ParseFrom(t.Open()) }

// ParseFrom is Parse for a caller that has wrapped the text's reader, to show progress or to cancel.
func (t Text) ParseFrom(reader io.Reader) Parsed {
	result, err := input.ReadIn(reader, t.As, t.Signed)
	return Parsed{t, result, err}
}

// IsWholeInput reports whether a paste is more than one number. Such a paste replaces the text in the heights box,
// because it would be misread if it were joined to that text.
func IsWholeInput(pasted string) bool {
	pasted = strings.TrimSpace(pasted)
	oneKey := utf8.RuneCountInString(pasted) < 2
	return len(pasted) >= Long || !oneKey && strings.ContainsFunc(pasted, func(char rune) bool { return !unicode.IsDigit(char) })
}

// IsPlainRow reports whether a paste is only numbers on one line, as a part of the heights box's own text is.
func IsPlainRow(pasted string) bool {
	return len(pasted) < Long && strings.Trim(strings.TrimSpace(pasted), "0123456789-, \t") == ""
}
