package session

import (
	"errors"
	"strconv"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/text"
)

// Hidden reports whether the answer is still a puzzle.
func (s *Session) Hidden() bool { return s.hidden }

// Guess reveals the answer if it is right, and otherwise gives nothing away.
func (s *Session) Guess(typed string) {
	switch guess, err := input.Printed(typed); {
	case errors.Is(err, strconv.ErrSyntax):
		s.guessed = words(text.CheckSyntax.With(text.Excerpt(typed)))
	case err == nil && guess == s.Row().Answer():
		s.Reveal()
		s.guessed = words(text.CheckRight.With(text.Number(guess)))
	default:
		s.guessed = words(text.GuessWrong.With(text.Excerpt(typed)))
	}
}

// Guessed answers the last guess.
func (s *Session) Guessed() string { return s.word(s.guessed) }

// Reveal ends the puzzle.
func (s *Session) Reveal() { s.hidden, s.guessed = false, nil }
