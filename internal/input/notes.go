package input

import (
	"slices"

	"github.com/risers/risers/internal/text"
)

// Notes say how a text was read. They keep a few messages of each kind, so that a long file cannot bury the visitor.
type Notes []text.Message

func (n Notes) count(phrase text.Phrase) (count int) {
	for _, note := range n {
		if note.Phrase == phrase {
			count++
		}
	}
	return count
}

func (n Notes) has(phrase text.Phrase) bool { return n.count(phrase) > 0 }

// full leaves more room for the kinds that quote what was skipped.
func (n Notes) full(phrase text.Phrase) bool {
	switch phrase {
	case text.SkippedHeading, text.SkippedHeadings, text.SkippedName, text.SkippedValue, text.EndedAtText, text.UnreadOutput:
		return n.count(phrase) >= 5
	}
	return n.has(phrase)
}

func (n *Notes) add(phrase text.Phrase, args ...string) {
	same := func(note text.Message) bool { return note.Phrase == phrase && slices.Equal(note.Args, args) }
	if !n.full(phrase) && !slices.ContainsFunc(*n, same) {
		*n = append(*n, phrase.With(slices.Clone(args)...))
	}
}

func (n *Notes) addAll(others Notes) {
	for _, note := range others {
		n.add(note.Phrase, note.Args...)
	}
}
