package mode

import (
	"slices"

	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/solver"
)

// What Try it can do.
const (
	Lay      Verb = "lay"
	MarkEnd  Verb = "mark-end" // at the cursor
	Repeat   Verb = "repeat"   // the move more times, or fewer
	UndoMove Verb = "undo-move"
	Hint     Verb = "hint"
	Restart  Verb = "restart"
	Borrow   Verb = "borrow-example"

	FromField  FieldID = "move-from"
	ToField    FieldID = "move-to"
	TimesField FieldID = "move-times"
)

// Try takes a learner's moves towards the heights, which it never changes.
type Try struct {
	looking
	About     skyline.Fingerprint `json:"About"`
	Moves     []solver.Group      `json:"Moves"`
	Cleared   []solver.Group      `json:"Cleared"`  // by a restart, which can be taken back until the next move
	Borrowed  skyline.Fingerprint `json:"Borrowed"` // of the heights for which a small example stands in
	SawAnswer bool                `json:"Told"`     // the moves were made with the answer in sight, so they solve no puzzle

	lent   *board.Board
	choice choice
	floor  int // the document's last step at the latest move: Undo goes no further back
}

// choice is the move that is being chosen. Its columns count from 1, and are 0 until they are given.
type choice struct {
	about    skyline.Fingerprint
	from, to int
	repeats  int64 // how many times it is laid, less one
	state    choosing
}

type choosing int

const (
	free       choosing = iota
	anchored            // a tap or a key has fixed one end
	hinted              // the page chose it
	refused             // it does not fit
	incomplete          // Lay came before both ends
)

// move goes towards the target where it begins, since the other way is never needed.
func (c choice) move(target *skyline.Skyline) (move solver.Group, whole bool) {
	left, right := min(c.from, c.to)-1, max(c.from, c.to)-1
	return solver.Group{Left: left, Right: right, Count: target.Side(left).Times(c.repeats + 1)}, c.from > 0 && c.to > 0
}

func (t *Try) Enter(b *board.Board) { t.floor, t.lent = b.LastStep(), b.Lend(story.Unnamed.Example) }

func (t *Try) Exit() { t.Borrowed, t.choice = 0, choice{} }

func (t *Try) Board(own *board.Board) *board.Board {
	if t.Borrowed == own.Fingerprint() {
		return t.lent
	}
	return own
}

func fitsPractice(b *board.Board) bool { return b.Row().Len() <= lesson.PracticeColumns }

// attempt replays the moves, and returns how the last went.
func (t *Try) attempt(b *board.Board) (practice *lesson.Practice, last lesson.Outcome) {
	practice = lesson.NewPractice(b.Row().Heights())
	for _, move := range t.moves(b) {
		last = practice.Lay(move)
	}
	return practice, last
}

func (t *Try) moves(b *board.Board) []solver.Group {
	if t.About != b.Fingerprint() {
		return nil
	}
	return t.Moves
}

func (t *Try) chosen(b *board.Board) choice {
	if t.choice.about != b.Fingerprint() {
		return choice{about: b.Fingerprint()}
	}
	return t.choice
}

// open reports whether there is anything to lay.
func (t *Try) open(b *board.Board) bool {
	if !fitsPractice(b) {
		return false
	}
	practice, _ := t.attempt(b)
	return !practice.Done()
}

func (t *Try) builtBest(b *board.Board) bool {
	used := lesson.Used(t.moves(b))
	return used > 0 && !t.SawAnswer && used == b.Row().Answer() && !t.open(b)
}

func (t *Try) setMoves(b *board.Board, moves []solver.Group) {
	// Clipped, so that a later move never writes into a snapshot.
	t.About, t.Moves, t.choice, t.floor = b.Fingerprint(), slices.Clip(moves), choice{}, b.Own().LastStep()
	t.SawAnswer, t.Cleared = false, nil
}

func (t *Try) restart(b *board.Board) {
	if moves, sawAnswer := t.moves(b), t.SawAnswer; len(moves) > 0 {
		t.setMoves(b, nil)
		t.Cleared, t.SawAnswer = moves, sawAnswer
	}
}

func (t *Try) canTakeBack(b *board.Board) bool {
	return t.About == b.Fingerprint() && len(t.Moves)+len(t.Cleared) > 0
}

// loadedSinceMove reports whether the latest thing to undo is a load or a change of story made here.
func (t *Try) loadedSinceMove(b *board.Board) bool { return b.Own().LastStep() > t.floor }

func (t *Try) Do(b *board.Board, action Action) {
	if action.Verb == Undo && !t.loadedSinceMove(b) {
		action.Verb = UndoMove
	}
	switch action.Verb {
	case UndoMove:
		if moves := t.moves(b); len(moves) > 0 {
			t.setMoves(b, moves[:len(moves)-1])
		} else if t.canTakeBack(b) {
			sawAnswer := t.SawAnswer
			t.setMoves(b, t.Cleared)
			t.SawAnswer = sawAnswer
		}
	case Restart:
		t.restart(b)
	case Borrow:
		if !fitsPractice(b) {
			t.Borrowed = b.Fingerprint()
		}
	case Redo: // it could only change the heights
	case Lay, MarkEnd, Repeat, Hint:
		if t.open(b) {
			t.choose(b, action)
		}
	default:
		t.looking.Do(b, action)
		if c := t.chosen(b); c.state == anchored {
			t.choice.to = b.Column() + 1
		}
	}
}

func (t *Try) choose(b *board.Board, action Action) {
	t.choice = t.chosen(b)
	switch c := &t.choice; action.Verb {
	case Lay:
		t.lay(b)
	case MarkEnd:
		b.Select(b.Column())
		if c.state == anchored {
			c.to = b.Column() + 1
			t.lay(b)
		} else {
			t.sweep(b, b.Column(), b.Column())
			c.state = anchored
		}
	case Repeat:
		c.repeats = max(0, c.repeats+action.Number)
		c.reconsider()
	case Hint:
		practice, _ := t.attempt(b)
		move, _ := practice.Hint()
		*c = choice{b.Fingerprint(), move.Left + 1, move.Right + 1, skyline.Size(move.Count) - 1, hinted}
	}
}

// reconsider makes a changed move the learner's own, and not yet judged.
func (c *choice) reconsider() {
	if c.state != anchored {
		c.state = free
	}
}

// sweep chooses columns on the chart. A count that came with a hint, or with a refused move, does not carry over.
func (t *Try) sweep(b *board.Board, from, to int) {
	c := t.chosen(b)
	if c.state == hinted || c.state == refused {
		c.repeats = 0
	}
	t.choice = choice{c.about, from + 1, to + 1, c.repeats, free}
}

func (t *Try) lay(b *board.Board) {
	practice, _ := t.attempt(b)
	switch move, whole := t.choice.move(b.Row()); {
	case !whole:
		t.choice.state = incomplete
	case practice.Lay(move).Legal:
		t.setMoves(b, practice.Moves())
	default:
		t.choice.state = refused
	}
}

func (t *Try) Bind(b *board.Board, key Key) Action {
	switch key.Name {
	case " ", "Enter":
		return MarkEnd.Action()
	case "ArrowUp", "ArrowDown":
		return Repeat.By(key.stride())
	case "Backspace":
		return UndoMove.Action()
	}
	return t.looking.Bind(b, key)
}

func (t *Try) Fields(b *board.Board) []Field {
	c, columns := t.chosen(b), int64(b.Row().Len())
	part := func(id FieldID, value, most int64, set func(c *choice, number int64)) Field {
		var shown string
		if value > 0 {
			shown = text.Plain(value)
		}
		change := func(number int64) {
			t.choice = t.chosen(b)
			t.choice.state = free
			set(&t.choice, number)
		}
		f := RangeField(id, shown, 1, most, change).orBlank(func() { change(0) })
		f.Submits, f.UsedBy = string(Lay), []string{string(Lay)}
		return f
	}
	from := part(FromField, int64(c.from), columns, func(c *choice, number int64) { c.from = int(number) })
	to := part(ToField, int64(c.to), columns, func(c *choice, number int64) { c.to = int(number) })
	times := part(TimesField, c.repeats+1, limits.Height, func(c *choice, number int64) { c.repeats = max(0, number-1) })
	times.UsedBy = append(times.UsedBy, string(MarkEnd)) // a sweep gives its own ends, but not its count
	return append(t.looking.Fields(b), from, to, times)
}

func (t *Try) TouchDrag(b *board.Board, finger Pointer, _ bool) (TouchDrag, int) {
	if t.open(b) {
		return SidewaysSwipe, b.Frame().ColumnAt(finger.X)
	}
	return NoSwipe, 0
}

func (t *Try) Tap(b *board.Board, _ board.Cell) {
	t.Do(b, MarkEnd.Action())
	if t.chosen(b).state != anchored && fitsPractice(b) {
		b.Deselect()
	}
}

func (t *Try) Drag(b *board.Board, stroke Stroke) {
	if t.open(b) {
		t.sweep(b, stroke.Column, b.Frame().ColumnAt(stroke.Now.X))
	}
}

func (t *Try) Drop(b *board.Board) {
	t.Do(b, Lay.Action())
	b.Deselect()
}

func (t *Try) Cancel() bool {
	had := t.choice.from > 0 || t.choice.to > 0
	t.choice = choice{}
	return had
}
