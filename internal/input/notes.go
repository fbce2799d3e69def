package input

import (
	"slices"

	"github.com/risers/risers/internal/text"
)

// Notes say how a text was read. They keep a few messages of each kind, so that a long file cannot bury the visitor.
type Notes []text.Message

// wants reports whether there is room for a note. There is more for the kinds that quote what was skipped.
func (n Notes) wants(phrase text.Phrase, args ...string) bool {
	count := 0
	for i := range n {
		if note := &n[i]; note.Phrase == phrase {
			if count++; count == 5 || !quotesSkipped(phrase) || slices.Equal(note.Args, args) {
				return false
			}
		}
	}
	return true
}

func quotesSkipped(phrase text.Phrase) bool {
	switch phrase {
	case text.SkippedHeading, text.SkippedHeadings, text.SkippedName, text.SkippedValue, text.SkippedSlip, text.EndedAtText, text.UnreadOutput:
		return true
	}
	return false
}

func (n *Notes) add(phrase text.Phrase, args ...string) {
	if n.wants(phrase, args...) {
		*n = slices.Grow(*n, 1)[:len(*n)+1]
		last := &(*n)[len(*n)-1] // a section's notes reuse the last one's memory
		last.Phrase, last.Args = phrase, append(last.Args[:0], args...)
	}
}

func (n *Notes) quote(phrase text.Phrase, folded []byte) {
	if n.wants(phrase) {
		n.add(phrase, excerpt(folded))
	}
}

func (n *Notes) skipNumbers(line int32) {
	if n.wants(text.SkippedNumbers) {
		n.add(text.SkippedNumbers, text.Plain(int(line)))
	}
}

func (n *Notes) addAll(others Notes) {
	for _, note := range others {
		n.add(note.Phrase, note.Args...)
	}
}

// quotedBytes is more than an excerpt shows.
const quotedBytes = 256

// excerpt has one space for any run of them.
func excerpt(folded []byte) string {
	start := make([]byte, 0, 32)
	for _, char := range folded[:min(len(folded), quotedBytes)] {
		switch {
		case char == listComma:
			start = append(start, "，"...)
		case char != ' ' && char != '\t':
			start = append(start, char)
		case len(start) > 0 && start[len(start)-1] != ' ':
			start = append(start, ' ')
		}
	}
	return text.Excerpt(string(start))
}
