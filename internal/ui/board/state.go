package board

import (
	"maps"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/sisters"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/ui/homework"
	"github.com/risers/risers/solver"
)

// State is all of a board but its heights and its place. Undo steps and saved visits hold copies of it, so a new field
// is undone and saved without being listed anywhere. The copies share its maps, slices and pointers, which are
// therefore replaced and never modified. Its field names are JSON keys, so renaming one needs a migration.
type State struct {
	Entries

	// Changing these makes no undo step. Undo brings them back with the entries, which is how it shows where it acted.
	Tab      link.Tab
	Notice   Notice
	StandIn  *StandIn
	Progress homework.Progress // a copy of the record for the set on the board
}

// Entries is what the visitor has entered. Changing any of it makes an undo step. What was entered for one row is
// kept under that row's fingerprint, so it goes and comes back with the row.
type Entries struct {
	Details
	Hidden  bool // the heights are a puzzle, on screen and in links
	Moves   map[skyline.Fingerprint][]solver.Group
	Guesses map[skyline.Fingerprint]Guess
	Outputs []Output // the oldest first

	// StartOvers counts the times that progress was cleared, so that Undo can tell when it takes one back.
	StartOvers int `json:"-"`
}

// Details describes the heights, and is replaced when others are loaded.
type Details struct {
	Story   *story.Story `json:"-"` // a visit's link holds it
	File    *File        `json:"-"` // nil unless the heights came with other cases, or with their output
	Case    int
	Sisters sisters.Set // the related problems whose answer matches the case's output, if ours does not

	Assigned    bool // the cases came from a link to a homework set
	AnswerShown bool // these heights were a puzzle, until Reveal or See why

	FromChangedLink bool   // the heights came from a link whose check fails, and are not accepted yet
	BrokenLink      string // the fragment of a link that did not open, in whose place the heights are shown

	Refused map[int]string // by case, a text for the heights that did not parse, and waits to be corrected
}

// Guess is a learner's try at a hidden answer.
type Guess struct {
	Typed   string
	Guessed *int64
	Hints   int
}

// Output is what a learner's program printed for one row.
type Output struct {
	Row     skyline.Fingerprint `json:"About"`
	Heights string              // the first few, formatted
	Typed   string
	Run     *judge.Run // nil until a number has been typed in full
}

// State returns a copy of the state.
func (b *Board) State() State { return b.state }

// Change replaces the state with a changed copy.
func (b *Board) Change(change func(*State)) { change(&b.state) }

// Moves returns the moves that were laid towards the heights on screen.
func (b *Board) Moves() []solver.Group { return b.state.Moves[b.Fingerprint()] }

// SetMoves replaces those moves.
func (b *Board) SetMoves(moves []solver.Group) {
	b.state.Moves = withEntry(b.state.Moves, b.Fingerprint(), moves)
}

// Guess returns the guess at the heights on screen.
func (b *Board) Guess() Guess { return b.state.Guesses[b.Fingerprint()] }

// SetGuess replaces that guess.
func (b *Board) SetGuess(guess Guess) {
	if guess != b.Guess() {
		b.state.Guesses = withEntry(b.state.Guesses, b.Fingerprint(), guess)
	}
}

// RefusedText returns the text that waits in the heights box, in place of the heights on screen.
func (b *Board) RefusedText() string { return b.Details().Refused[b.state.Case] }

// SetRefusedText replaces that text.
func (b *Board) SetRefusedText(refused string) {
	texts := withEntry(b.state.Refused, b.state.Case, refused)
	maps.DeleteFunc(texts, func(_ int, text string) bool { return text == "" })
	if len(texts) == 0 { // An empty map would differ from none, and make an undo step.
		texts = nil
	}
	b.state.Refused = texts
}

// withEntry returns a copy of a map, with one more entry.
func withEntry[Key comparable, Value any](old map[Key]Value, key Key, value Value) map[Key]Value {
	copied := map[Key]Value{}
	maps.Copy(copied, old)
	copied[key] = value
	return copied
}
