package session

import (
	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/text"
)

// readBetween reads a number field, and says so if it holds anything else.
func (s *Session) readBetween(typed string, least, most int64) (number int64, ok bool) {
	number, complaint := between(typed, least, most)
	if complaint != nil {
		s.notice = Notice{words: complaint, Error: true, aboutField: true}
	} else if s.notice.aboutField {
		s.notice = Notice{}
	}
	return number, complaint == nil
}

func between(typed string, least, most int64) (number int64, complaint Words) {
	number, err := input.Printed(typed)
	if err != nil || number < least || number > most {
		return 0, words(text.NotBetween.With(text.Excerpt(typed), text.Number(least), text.Number(most)))
	}
	return number, nil
}
