package mode

import (
	"math"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// GuessField is a guess at the hidden answer.
const GuessField FieldID = "guess"

// hints go from a nudge to the whole idea. They quote no number from the row, so they cannot give the answer away.
var hints = []text.Phrase{text.FirstHint, text.SecondHint, text.ThirdHint}

// Puzzle takes guesses at a hidden answer. It has no edits, so a puzzle keeps its heights.
type Puzzle struct {
	Fingerprint skyline.Fingerprint `json:"About"`
	Typed       string              `json:"Typed"`
	Guessed     *int64              `json:"Guessed"`
	Hints       int                 `json:"Hints"`

	Revealed skyline.Fingerprint `json:"Left"` // the heights of a puzzle whose answer now shows, after Reveal or See why

	// In a set of puzzles, Reveal shows the answer of one case only. These say which.
	RevealedSet  skyline.Fingerprint `json:"RevealedSet,omitempty"`
	RevealedCase int                 `json:"RevealedCase,omitempty"`
}

// PuzzleView is the reply to the last guess, and the hints asked for.
type PuzzleView struct {
	Reply     Reply
	Solved    bool
	Hints     []string
	MoreHints bool
}

func (p *Puzzle) current(b *board.Board) Puzzle {
	if p.Fingerprint != b.Fingerprint() {
		return Puzzle{Fingerprint: b.Fingerprint()}
	}
	return *p
}

func (p *Puzzle) guessed(b *board.Board) bool {
	guess := p.current(b).Guessed
	return guess != nil && *guess == b.Row().Answer()
}

// Guess tries the number in the field. It works in any tab, while the answer is hidden.
type Guess struct{}

func (Guess) apply(s *Set, b *board.Board) {
	guess, err := input.ParseOutput(s.Puzzle.current(b).Typed)
	if err == nil && s.Hidden {
		s.Puzzle.Guessed = &guess
	}
}

// PuzzleHint shows one more hint.
type PuzzleHint struct{}

func (PuzzleHint) apply(s *Set, b *board.Board) {
	if s.Hidden {
		s.Puzzle = s.Puzzle.current(b)
		s.Puzzle.Hints = min(s.Puzzle.Hints+1, len(hints))
	}
}

// Reveal shows the answer, and offers the next puzzle. It is an undo step, so that Undo hides the answer again
// before it can go back to other heights that were hidden.
type Reveal struct{}

func (Reveal) apply(s *Set, b *board.Board) {
	reveal := func() {
		s.Hide(b, false)
		s.Puzzle = Puzzle{Revealed: b.Fingerprint(), RevealedSet: b.Details().File.ID(), RevealedCase: b.Details().Case}
	}
	switch {
	case !s.Hidden || s.Player.Deck == GuidedLesson:
	case s.Player.Deck == Presentation: // There Back hides it again.
		reveal()
	default:
		s.Undoably(b, reveal)
	}
}

// SeeWhy leaves a puzzle for the proof.
type SeeWhy struct{}

func (SeeWhy) apply(s *Set, b *board.Board) {
	Reveal{}.apply(s, b)
	switch {
	case s.Player.Deck == Presentation:
		s.openSlide(b, trickSlide)
	case s.embedded: // An embed has no room for the proof, and the plan shows as much.
		s.openIfOffered(link.Plan, b)
	default:
		OpenTab{link.Why}.apply(s, b)
	}
}

func (p *Puzzle) guessField(b *board.Board) Field {
	guess := RangeField(GuessField, p.current(b).Typed, 0, math.MaxInt64, func(guess int64) {
		*p = p.current(b)
		p.Typed = text.Plain(guess)
	})
	inRange := guess.Take
	guess.OnEnter = Guess{}
	guess.Take = func(typed string) *text.Message {
		if inRange(typed) != nil { // Quoting the range of an int64 would only confuse.
			return new(text.NotACount.With(text.Excerpt(typed)))
		}
		return nil
	}
	return guess.orBlank(func() { p.Typed = "" })
}

func (p *Puzzle) Show(_ *board.Board, v *Content) {
	v.Tip, v.TouchTip = v.say(text.PuzzleTip), v.say(text.PuzzleTip)
}

func (p *Puzzle) showGuess(b *board.Board, v *Content, solved bool) {
	now := p.current(b)
	given := min(max(now.Hints, 0), len(hints))
	v.Puzzle = &PuzzleView{Solved: solved, MoreHints: !solved && given < len(hints)}
	v.Headline.CanPlay = false
	for _, hint := range hints[:given] {
		v.Puzzle.Hints = append(v.Puzzle.Hints, v.say(hint))
	}
	switch {
	case solved:
		v.Puzzle.Reply = Reply{v.say(text.Solved, v.Headline.Answer), Good}
	case now.Guessed == nil:
	case *now.Guessed < b.Row().Answer():
		v.Puzzle.Reply = Reply{v.say(text.TooFew, text.Number(*now.Guessed)), Bad}
	default:
		v.Puzzle.Reply = Reply{v.say(text.TooMany, text.Number(*now.Guessed)), Bad}
	}
}
