package input

import (
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

// Notes say how a text was read. They keep one message of a kind, or five if it quotes what was skipped,
// so that a long file cannot bury the visitor.
type Notes []text.Message

func (n *Notes) add(phrase text.Phrase, args ...string) {
	room := 1
	switch phrase {
	case text.SkippedHeading, text.SkippedHeadings, text.SkippedName, text.SkippedValue, text.SkippedTypo, text.EndedAtText, text.UnreadOutput:
		room = 5
	}
	for _, note := range *n {
		if note.Phrase != phrase {
			continue
		}
		room--
		if room == 0 || slices.Equal(note.Args, args) {
			return
		}
	}
	*n = append(*n, phrase.With(args...))
}

func (n *Notes) addAll(others Notes) {
	for _, note := range others {
		n.add(note.Phrase, note.Args...)
	}
}

func (n *Notes) skipNumbers(line int32) { n.add(text.SkippedNumbers, text.Plain(int(line))) }

// excerptBytes is more than an excerpt shows.
const excerptBytes = 256

// excerpt is the start of a text, with one space for any run of them.
func excerpt(line string) string {
	return text.Excerpt(strings.Join(strings.Fields(line[:min(len(line), excerptBytes)]), " "))
}
