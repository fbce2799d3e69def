package skyline

// Side is the skyline above the axis (+1) or the one that hangs below it (-1).
// Multiplying by it mirrors one into the other, so the same reasoning serves both.
type Side int64

const (
	Above Side = 1
	Below Side = -1
)

// SideOf a height, a level or a count. That of 0 is Above.
func SideOf(value int64) Side {
	if value < 0 {
		return Below
	}
	return Above
}

// Size is a distance from the axis.
func Size(value int64) int64 { return max(value, -value) }

// Of is how far a height reaches on this side.
func (s Side) Of(height int64) int64 { return max(0, s.Times(height)) }

// Times turns a distance on this side into a height.
func (s Side) Times(size int64) int64 { return int64(s) * size }

// Extent is the lowest and the highest of some heights.
type Extent struct{ Min, Max int64 }

// On returns how far all of the heights reach on a side, and how far any does.
func (e Extent) On(side Side) (all, some int64) {
	return min(side.Of(e.Min), side.Of(e.Max)), max(side.Of(e.Min), side.Of(e.Max))
}

// Size is the greatest distance from the axis.
func (e Extent) Size() int64 { return max(e.Max, -e.Min) }

// Begins is how many operations of the plan begin at a column: how much further it reaches than its left neighbour does on its side.
func (s *Skyline) Begins(column int) int64 { return s.beyond(column, column-1) }

// Ends is how many of them end at a column.
func (s *Skyline) Ends(column int) int64 { return s.beyond(column, column+1) }

func (s *Skyline) beyond(column, neighbour int) int64 {
	height := s.Height(column)
	return max(0, Size(height)-SideOf(height).Of(s.Height(neighbour)))
}

// Side is the one that a column stands on.
func (s *Skyline) Side(column int) Side { return SideOf(s.Height(column)) }
