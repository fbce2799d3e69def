package board

import "github.com/risers/risers/internal/problem/skyline"

// StandIn is a few heights that are shown in place of the visitor's: Try it's small example, or a short input in Check
// my answer. They cannot be edited. The visitor's own heights wait unchanged, with their details and their notice.
type StandIn struct {
	Heights []int64
	Behind  Place // the place in the visitor's own heights

	row *skyline.Skyline
}

// OnStandIn reports whether a stand-in is shown.
func (b *Board) OnStandIn() bool { return b.state.StandIn != nil }

// ShowStandIn shows some heights in place of the visitor's.
func (b *Board) ShowStandIn(heights []int64) {
	b.LeaveStandIn()
	b.state.StandIn = &StandIn{Heights: heights, Behind: b.place, row: skyline.New(heights)}
	b.resetPlace()
}

// LeaveStandIn shows the visitor's own heights again.
func (b *Board) LeaveStandIn() {
	if standIn := b.state.StandIn; standIn != nil {
		b.state.StandIn = nil
		b.GoBackTo(standIn.Behind)
	}
}

// WithoutStandIn returns a copy of the board that shows the visitor's own heights. The copy is only for reading.
func (b *Board) WithoutStandIn() *Board {
	own := *b
	own.LeaveStandIn()
	return &own
}
