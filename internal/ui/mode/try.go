package mode

import (
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/solver"
)

// The fields of a move.
const (
	FromField  FieldID = "move-from"
	ToField    FieldID = "move-to"
	TimesField FieldID = "move-times"
)

// Try takes a learner's moves towards the heights, which it never changes.
type Try struct {
	passive
	choice choice
}

// choice is the move that is being chosen. Its columns count from 1, and are 0 until they are given.
type choice struct {
	fingerprint skyline.Fingerprint
	from, to    int
	repeats     int64 // how many times it is laid, less one
	state       choosing
}

type choosing int

const (
	free       choosing = iota
	anchored            // a tap or a key has fixed one end
	hinted              // the move is a hint
	refused             // the move overshoots the target
	incomplete          // Lay was pressed before both ends were chosen
)

// move converts the choice to a move, and reports whether both ends are chosen. The move takes the sign of the target
// at its left end, since the opposite direction is never needed.
func (c choice) move(target *skyline.Skyline) (move solver.Group, whole bool) {
	left, right := min(c.from, c.to)-1, max(c.from, c.to)-1
	return solver.Group{Left: left, Right: right, Count: target.Side(left).Times(c.repeats + 1)}, c.from > 0 && c.to > 0
}

func fitsPractice(b *board.Board) bool { return b.Row().Len() <= lesson.PracticeColumns }

// replay lays the moves again, and returns how the last one went.
func replay(b *board.Board) (practice *lesson.Practice, last lesson.Outcome) {
	practice = lesson.NewPractice(b.Row().Heights())
	for _, move := range b.Moves() {
		last = practice.Lay(move)
	}
	return practice, last
}

func (t *Try) chosen(b *board.Board) choice {
	if t.choice.fingerprint != b.Fingerprint() {
		return choice{fingerprint: b.Fingerprint()}
	}
	return t.choice
}

// unfinished reports whether the heights can be practised on and are not yet built.
func unfinished(b *board.Board) bool {
	if !fitsPractice(b) {
		return false
	}
	practice, _ := replay(b)
	return !practice.Done()
}

func builtBest(b *board.Board) bool {
	used := lesson.Used(b.Moves())
	return used > 0 && used == b.Row().Answer() && !unfinished(b)
}

func (t *Try) setMoves(b *board.Board, moves []solver.Group) {
	b.SetMoves(moves)
	t.choice = choice{}
}

// followCursor moves the free end of a half-chosen move to the cursor.
func (t *Try) followCursor(b *board.Board) {
	if t.chosen(b).state == anchored {
		t.choice.to = b.Column() + 1
	}
}

// markEnd fixes the first end of a move at the cursor. If that is fixed already, it sets the second and lays the move.
func (t *Try) markEnd(b *board.Board) {
	b.Select(b.Column())
	if t.chosen(b).state == anchored {
		t.choice.to = b.Column() + 1
		t.lay(b)
	} else {
		t.sweep(b, b.Column(), b.Column())
		t.choice.state = anchored
	}
}

// sweep chooses columns on the chart. A count that came with a hint, or with a refused move, does not carry over.
func (t *Try) sweep(b *board.Board, from, to int) {
	c := t.chosen(b)
	if c.state == hinted || c.state == refused {
		c.repeats = 0
	}
	t.choice = choice{fingerprint: c.fingerprint, from: from + 1, to: to + 1, repeats: c.repeats}
}

func (t *Try) lay(b *board.Board) {
	t.choice = t.chosen(b)
	practice, _ := replay(b)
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
		return MarkEnd{}
	case "Backspace":
		return UndoMove{}
	}
	return navigationKey(b, key)
}

func (t *Try) fields(b *board.Board) []Field {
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
		f.OnEnter = Lay{}
		return f
	}
	from := part(FromField, int64(c.from), columns, func(c *choice, number int64) { c.from = int(number) })
	to := part(ToField, int64(c.to), columns, func(c *choice, number int64) { c.to = int(number) })
	times := part(TimesField, c.repeats+1, limits.Height, func(c *choice, number int64) { c.repeats = max(0, number-1) })
	takeTimes := times.Take
	times.Take = func(typed string) *text.Message {
		if number, _ := input.ParseOutput(typed); number < 0 && b.Story().Signed {
			return new(text.LowersByItself.With())
		}
		return takeTimes(typed)
	}
	return []Field{from, to, times}
}

func (t *Try) TouchDrag(b *board.Board, finger Pointer) (TouchDrag, int) {
	if unfinished(b) {
		return SidewaysSwipe, b.Frame().ColumnAt(finger.X)
	}
	return NoSwipe, 0
}

func (t *Try) Tap(b *board.Board, _ Pointer, _ board.Cell) {
	if unfinished(b) {
		t.markEnd(b)
	}
	if t.chosen(b).state != anchored && fitsPractice(b) {
		b.Deselect()
	}
}

func (t *Try) Drag(b *board.Board, stroke Stroke) {
	if unfinished(b) {
		t.sweep(b, stroke.Column, b.Frame().ColumnAt(stroke.Now.X))
	}
}

func (t *Try) Drop(b *board.Board) {
	if unfinished(b) {
		t.lay(b)
	}
	b.Deselect()
}
