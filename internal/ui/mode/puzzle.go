package mode

import (
	"strings"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/homework"
)

// GuessField is a guess at the hidden answer.
const GuessField FieldID = "guess"

// hints go from a nudge to the whole idea. They quote no number from the row, so they cannot give the answer away.
var hints = []text.Phrase{text.FirstHint, text.SecondHint, text.ThirdHint}

// PuzzleView is the reply to the last guess, and the hints asked for.
type PuzzleView struct {
	Reply     Reply
	Solved    bool
	Hints     []string
	MoreHints bool
}

// markOf is the mark of the case on screen, which only a set has.
func markOf(b *board.Board) homework.Mark {
	if !b.InSet() {
		return homework.Open
	}
	return b.State().Progress.Of(b.Details().Case)
}

// hides reports whether the heights on screen are asked as a puzzle, solved or not.
func (s *Set) hides(b *board.Board) bool {
	if current := s.slide(); current != nil {
		return current.hidden
	}
	state := b.State()
	return state.Hidden && !b.OnStandIn() && !state.AnswerShown && markOf(b) != homework.Revealed
}

// solved reports whether the answer was guessed, or built with the fewest moves. A slide always asks afresh.
func (s *Set) solved(b *board.Board) bool {
	if guess := s.guess(b).Guessed; guess != nil && *guess == b.Row().Answer() {
		return true
	}
	solvedBefore := markOf(b) == homework.Solved && !b.CaseEdited()
	return s.slide() == nil && (solvedBefore || builtBest(b))
}

// Secret reports whether the answer is hidden and has not been found.
func (s *Set) Secret(b *board.Board) bool { return s.hides(b) && !s.solved(b) }

// Outcome says how the puzzle on screen has gone.
func (s *Set) Outcome(b *board.Board) homework.Mark {
	switch {
	case s.Secret(b):
		return homework.Open
	case s.hides(b):
		return homework.Solved
	}
	return homework.Revealed
}

// guess returns the guess at the heights on screen. A slide has one of its own, which is no part of the visitor's work.
func (s *Set) guess(b *board.Board) board.Guess {
	if s.slide() != nil {
		return s.Player.Guesses[b.Fingerprint()]
	}
	return b.Guess()
}

func (s *Set) changeGuess(b *board.Board, change func(*board.Guess)) {
	guess := s.guess(b)
	change(&guess)
	if s.slide() != nil {
		s.Player.Guesses = map[skyline.Fingerprint]board.Guess{b.Fingerprint(): guess}
	} else {
		b.SetGuess(guess)
	}
}

// Guess tries the number in the field. It works in any tab, while the answer is hidden.
type Guess struct{}

func (Guess) apply(s *Set, b *board.Board) {
	if number, err := input.ParseOutput(s.guess(b).Typed); err == nil && s.Secret(b) {
		s.changeGuess(b, func(guess *board.Guess) { guess.Guessed = &number })
	}
}

// PuzzleHint shows one more hint.
type PuzzleHint struct{}

func (PuzzleHint) apply(s *Set, b *board.Board) {
	if s.Secret(b) {
		s.changeGuess(b, func(guess *board.Guess) { guess.Hints = min(guess.Hints+1, len(hints)) })
	}
}

// Reveal shows the answer. That turns hiding off, except in a homework set, whose other answers stay hidden.
type Reveal struct{}

func (Reveal) apply(s *Set, b *board.Board) {
	switch {
	case !s.hides(b) || s.Player.Deck == GuidedLesson:
	case s.Player.Deck == Presentation:
		s.openSlide(b, answerSlide)
	default:
		b.Change(func(state *board.State) { state.Hidden, state.AnswerShown = b.InSet(), true })
	}
}

// SeeWhy leaves a puzzle for the proof.
type SeeWhy struct{}

func (SeeWhy) apply(s *Set, b *board.Board) {
	Reveal{}.apply(s, b)
	switch {
	case s.Player.Deck == Presentation:
		s.openSlide(b, trickSlide)
	case b.Embedded: // An embed has no room for the proof, and the plan shows as much.
		s.openPlan(b)
	default:
		OpenTab{link.Why}.apply(s, b)
	}
}

func (s *Set) guessField(b *board.Board) Field {
	return Field{ID: GuessField, Value: s.guess(b).Typed, MayBeBlank: true, OnEnter: Guess{}, Take: func(typed string) *text.Message {
		if number, err := input.ParseOutput(typed); (err != nil || number < 0) && strings.TrimSpace(typed) != "" {
			return new(text.NotACount.With(text.Excerpt(typed)))
		}
		s.changeGuess(b, func(guess *board.Guess) { guess.Typed = typed })
		return nil
	}}
}

// showPuzzle adds the reply to a guess and the hints, or says that a puzzle is over.
func (s *Set) showPuzzle(b *board.Board, v *Content) {
	if !s.hides(b) {
		v.AfterPuzzle = s.slide() == nil && (b.Details().AnswerShown || b.InSet() && b.State().Hidden)
		return
	}
	guess, solved := s.guess(b), s.solved(b)
	given := min(max(guess.Hints, 0), len(hints))
	v.Puzzle = &PuzzleView{Solved: solved, MoreHints: !solved && given < len(hints)}
	v.Headline.CanPlay = false
	for _, hint := range hints[:given] {
		v.Puzzle.Hints = append(v.Puzzle.Hints, v.say(hint))
	}
	if !solved && !s.isTrying(b) {
		v.Tip, v.TouchTip = v.say(text.PuzzleTip), v.say(text.PuzzleTip)
	}
	switch {
	case solved:
		v.Puzzle.Reply = Reply{v.say(text.Solved, v.Headline.Answer), Good}
	case guess.Guessed == nil:
	case *guess.Guessed < b.Row().Answer():
		v.Puzzle.Reply = Reply{v.say(text.TooFew, text.Number(*guess.Guessed)), Bad}
	default:
		v.Puzzle.Reply = Reply{v.say(text.TooMany, text.Number(*guess.Guessed)), Bad}
	}
}
