package mode

import (
	"math"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// What Puzzle can do, besides Hint.
const (
	Guess Verb = "submit-guess"

	GuessField FieldID = "guess"
)

// puzzleVerbs are the puzzle's in any tab, while the answer is hidden.
var puzzleVerbs = []Verb{Guess, Hint}

// hints go from a nudge to the idea, and hold no number of the row.
var hints = []text.Phrase{text.FirstHint, text.SecondHint, text.ThirdHint}

// Puzzle takes guesses at a hidden answer. It has no edits, so a puzzle keeps its heights.
type Puzzle struct {
	looking
	About   skyline.Fingerprint `json:"About"`
	Typed   string              `json:"Typed"`
	Guessed *int64              `json:"Guessed"`
	Hints   int                 `json:"Hints"`
	Left    skyline.Fingerprint `json:"Left"` // of a solved puzzle that was left to see why
}

// PuzzleView is the reply to the last guess, and the hints asked for.
type PuzzleView struct {
	Reply     Reply
	Solved    bool
	Hints     []string
	MoreHints bool
}

func (p *Puzzle) current(b *board.Board) Puzzle {
	if p.About != b.Fingerprint() {
		return Puzzle{About: b.Fingerprint()}
	}
	return *p
}

func (p *Puzzle) guessed(b *board.Board) bool {
	guess := p.current(b).Guessed
	return guess != nil && *guess == b.Row().Answer()
}

func (p *Puzzle) Do(b *board.Board, action Action) {
	switch action.Verb {
	case Guess:
		if guess, err := input.Printed(p.current(b).Typed); err == nil {
			p.Guessed = &guess
		}
	case Hint:
		*p = p.current(b)
		p.Hints = min(p.Hints+1, len(hints))
	default:
		p.looking.Do(b, action)
	}
}

func (p *Puzzle) guessField(b *board.Board) Field {
	guess := RangeField(GuessField, p.current(b).Typed, 0, math.MaxInt64, func(guess int64) {
		*p = p.current(b)
		p.Typed = text.Plain(guess)
	})
	inRange := guess.Take
	guess.Submits, guess.Take = string(Guess), func(typed string) *text.Message {
		if inRange(typed) != nil { // the range itself would only puzzle
			return new(text.NotACount.With(text.Excerpt(typed)))
		}
		return nil
	}
	guess.UsedBy = []string{string(Guess)}
	return guess.orBlank(func() { p.Typed = "" })
}

func (p *Puzzle) Show(b *board.Board, v *Content) {
	p.looking.Show(b, v)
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
