package chart

import (
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/solver"
)

// Scene is all that a chart shows.
type Scene struct {
	Frame
	Row     *skyline.Skyline
	Look    story.Look
	Wording text.Wording

	Stage    Stage
	Done     int64            // while Planned: how many operations are laid
	ByGroups bool             // while Planned: whether a step is a whole group of equal operations
	Laid     []solver.Group   // while Attempted: the learner's moves
	Missing  *skyline.Skyline // while Attempted: the heights still to build

	// NoTarget is for an attempt in which the learner builds freely. Row is then what is built, nothing is missing,
	// and the numbers and the Δ chart are those of Row.
	NoTarget bool

	// Unknown is the columns whose heights are still to be worked out from the Δ chart. They have no bars, and "?" for a height.
	Unknown Range

	Emphasis Emphasis
	Omit     Parts
	Secret   bool // the answer is hidden, so nothing orange, no plan and no differences are drawn

	Marks
}

// Parts is a set of the parts of a picture that can be left out, to bring them in one at a time.
type Parts int

const (
	Pieces      Parts = 1 << iota // the operations; without them, columns are plain bars
	Rises                         // all that is orange in the plot
	Differences                   // the Δ chart

	AllParts = Pieces | Rises | Differences
)

// Omits reports whether a part is left out. A secret scene leaves out all of them.
func (s Scene) Omits(part Parts) bool { return s.Secret || s.Omit&part != 0 }

// showsMissing reports whether the numbers and the Δ chart are those of what is still to build.
func (s Scene) showsMissing() bool { return s.Stage == Attempted && !s.NoTarget }

// numbered returns the heights that the row of numbers gives.
func (s Scene) numbered() *skyline.Skyline {
	if s.showsMissing() {
		return s.Missing
	}
	return s.Row
}

// Stage says whether the chart shows the finished row, or one that is being built.
type Stage int

const (
	Standing  Stage = iota // the finished row
	Planned                // the plan's operations so far, inside the finished row's outline
	Attempted              // a learner's moves, inside the finished row's outline
)

// Emphasis is the half of the proof that the picture illustrates.
type Emphasis int

const (
	NoEmphasis Emphasis = iota
	OnRises             // everything except the rises is pale
	OnStrips            // pieces are spaced apart, and are drawn even where cells are too small to count
)

// Marks are the highlights that are drawn over the bars. The zero value marks nothing.
type Marks struct {
	Selected, Pointed Range
	Grips             bool     // every bar has a grip, to show that it can be dragged
	Knob              Range    // the column whose drag handle is ready for the pointer
	Refused           Range    // the column at which a move was refused
	Sweep             Range    // the columns of a move that is being chosen
	Outlined          []Cells  // the marked operation; a learner's move may lie at several levels
	Ends              [2]Chips // that operation's +1 and −1 in the Δ chart
	Operation         int64    // that operation's number in the plan
	Lit               Cells    // the cells that a number in a sentence refers to, while it is pointed at
	LitPlace          Range    // the place in the Δ chart that the same number refers to
	Landing           bool     // the plan's last operation has just been laid
}

// Cells is a rectangle of the plot: some columns, from the height Base up to Base+Count.
type Cells struct {
	Range
	Base, Count int64
}

// Block returns the cells of some columns between two distances from the axis, on one side of it.
func Block(columns Range, side skyline.Side, near, far int64) Cells {
	return Cells{columns, min(side.Times(near), side.Times(far)), max(0, far-near)}
}

// Chips is the part of one place's stack in the Δ chart between the values Low and High.
type Chips struct {
	Place     int
	Low, High int64
	Sign      skyline.Side // Above if the operation adds to the difference, Below if it subtracts, 0 if there is no operation
}

// chipAt returns the nth chip of a stack, counted from 1 away from the line, on the side that sign
// gives.
func chipAt(place int, sign skyline.Side, nth int64) Chips {
	block := Block(Range{}, sign, nth-1, nth)
	return Chips{place, block.Base, block.Base + 1, sign}
}

// MarkOperation outlines the plan's operation over a cell, with its two differences.
func (s *Scene) MarkOperation(column int, level int64) {
	strip, found := s.Row.StripAt(column, level)
	if !found {
		return
	}
	side, depth := skyline.SideOf(level), skyline.Size(level)
	reach := func(column int) int64 { return side.Of(s.Row.Height(column)) }
	s.Outlined, s.Operation = []Cells{Block(Range{strip.Left, strip.Right + 1}, side, depth-1, depth)}, strip.Operation(level)
	// In the finished row, a stack mirrors the step in the bars. If the row crosses
	// the axis there, the operations that begin are nearer the line than those that end.
	first := depth - reach(strip.Left-1)
	last := s.Row.Begins(strip.Right+1) + reach(strip.Right) - depth + 1
	if s.Stage == Planned { // a stack grows from the line, in the order that its operations are laid
		first, last = depth-side.Times(s.Row.Height(strip.Left-1)), depth-reach(strip.Right+1)
	}
	s.Ends = [2]Chips{chipAt(strip.Left, side, first), chipAt(strip.Right+1, -side, last)}
}

// MarkStep outlines the plan's latest step: one operation, or as much of its group as is laid.
func (s *Scene) MarkStep() {
	column, level := s.Row.Reach(s.Done)
	strip, found := s.Row.StripAt(column, level)
	if !found || !s.ByGroups {
		s.MarkOperation(column, level)
		return
	}
	side := skyline.SideOf(level)
	s.MarkOperation(column, side.Times(strip.Base+1))
	first := s.Ends
	s.MarkOperation(column, level)
	s.Outlined = []Cells{Block(Range{strip.Left, strip.Right + 1}, side, strip.Base, skyline.Size(level))}
	for i, end := range first {
		s.Ends[i].Low, s.Ends[i].High = min(s.Ends[i].Low, end.Low), max(s.Ends[i].High, end.High)
	}
}

// MarkMove outlines one of the learner's moves, and marks what it did to the differences.
func (s *Scene) MarkMove(index int) {
	move := s.Laid[index]
	for _, run := range layGroups(s.Laid, Range{0, s.Row.Len()}) {
		if run.group == index {
			s.Outlined = append(s.Outlined, run.Cells)
		}
	}
	s.markEnds(move, 0)
}

// MarkSweep highlights a move that is not laid yet, and the chips that it would take from the
// differences.
func (s *Scene) MarkSweep(move solver.Group) {
	s.Sweep = Range{move.Left, move.Right + 1}
	s.markEnds(move, move.Count)
}

// markEnds marks the chips at both ends of a move. unlaid is how much of the move's count is not yet
// taken from s.Missing.
func (s *Scene) markEnds(move solver.Group, unlaid int64) {
	if s.NoTarget { // The move has added these chips, or will.
		up, down := s.Row.Difference(move.Left)+unlaid, s.Row.Difference(move.Right+1)-unlaid
		s.Ends = [2]Chips{{move.Left, up - move.Count, up, skyline.Above}, {move.Right + 1, down, down + move.Count, skyline.Below}}
		return
	}
	up, down := s.Missing.Difference(move.Left)-unlaid, s.Missing.Difference(move.Right+1)+unlaid
	taken := func(place int, left, count int64) Chips {
		return Chips{place, min(left, left+count), max(left, left+count), skyline.SideOf(count)}
	}
	s.Ends = [2]Chips{taken(move.Left, up, move.Count), taken(move.Right+1, down, -move.Count)}
}

// MoveAt returns the index of the learner's move that fills a cell.
func (s Scene) MoveAt(column int, level int64) (index int, found bool) {
	for _, run := range layGroups(s.Laid, Column(column)) {
		if depth := run.side.Of(level); run.near < depth && depth <= run.near+run.Count {
			return run.group, true
		}
	}
	return 0, false
}

// InPieces reports whether the chart draws operations as pieces, in place of bars.
func (s Scene) InPieces() bool {
	if s.Stage == Attempted {
		return true
	}
	wanted := s.Stage == Planned || s.Emphasis == OnStrips
	return !s.Omits(Pieces) && (s.Countable() || wanted && s.columnWidth() >= 2)
}

// showsRises reports whether the row's rises are orange. In an attempt they are not, because orange
// then marks where the learner's own moves begin.
func (s Scene) showsRises() bool { return !s.Omits(Rises) && s.Stage != Attempted }

// showsDifferences reports whether the Δ chart is drawn. A small screen may give it no room.
func (s Scene) showsDifferences() bool { return !s.Omits(Differences) && s.DeltaHeight > 0 }

func (s Scene) goesBelowZero() bool { return s.Row.Whole().Min < 0 }

// places returns the places in view that have a difference: each column, and the place after the last column of the row.
func (s Scene) places() Range {
	if s.To == s.Row.Len() {
		return Range{s.From, s.To + 1}
	}
	return s.Range
}
