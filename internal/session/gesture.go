package session

import (
	"math"
	"slices"

	"github.com/risers/risers/internal/link"
)

// How far a pointer moves before a press becomes a drag.
const (
	mouseSlack = 4
	touchSlack = 8
)

// Pointer is a mouse, finger or pen, in the plot's pixels.
type Pointer struct {
	ID    int
	X, Y  float64
	Touch bool
}

// gesture is a press, a drag, or with two pointers a pinch.
type gesture struct {
	pressed, latest []Pointer
	dragging        bool
	top             int64  // the scale at the press
	window          window // the view when a pinch began
}

// Gesturing reports whether a pointer is down on the chart.
func (s *Session) Gesturing() bool { return len(s.gesture.latest) > 0 }

// Dragging reports whether the heights are in the middle of a drag.
func (s *Session) Dragging() bool { return s.editing == dragging }

// columnUnder picks, among columns that share a bar, the selected one or else the one that is seen.
func (s *Session) columnUnder(x float64) int {
	slot := s.frame().SlotAt(x)
	if slot.Shows(s.selected) {
		return s.selected
	}
	return s.Row().Tallest(slot.From, slot.To)
}

// Press begins a gesture. A second finger turns it into a pinch.
func (s *Session) Press(p Pointer) {
	held := s.gesture.latest
	if len(held) == 2 && p.Touch && s.gesture.index(p.ID) < 0 {
		return
	}
	if len(held) > 0 {
		s.Cancel()
	}
	if len(held) == 1 && held[0].Touch && p.Touch && held[0].ID != p.ID {
		both := []Pointer{held[0], p}
		s.gesture = gesture{pressed: both, latest: slices.Clone(both), window: s.exactWindow()}
		return
	}
	s.EndEdit()
	s.Select(s.columnUnder(p.X))
	s.gesture = gesture{pressed: []Pointer{p}, latest: []Pointer{p}, top: s.frame().Top}
}

func (g gesture) index(id int) int {
	return slices.IndexFunc(g.latest, func(p Pointer) bool { return p.ID == id })
}

// Move goes on with the gesture, or points at a column if there is none.
func (s *Session) Move(p Pointer) {
	g := &s.gesture
	index := g.index(p.ID)
	if index < 0 {
		if !s.Gesturing() && !p.Touch {
			s.pointed = s.columnUnder(p.X)
			s.termsAround = s.pointed
		}
		return
	}
	previous := g.latest[index]
	g.latest[index] = p
	if len(g.latest) == 2 {
		s.pinch()
		return
	}
	if !g.dragging {
		slack := float64(mouseSlack)
		if p.Touch {
			slack = touchSlack
		}
		if previous = g.pressed[0]; distance(previous, p) <= slack {
			return
		}
		g.dragging = true
	}
	switch {
	case s.Practising():
		s.sweep(s.selected, s.frame().ColumnAt(p.X))
	case s.Draw:
		s.drawLine(previous, p)
	default:
		s.setSelected(dragging, s.frame().HeightAt(p.Y))
	}
}

func distance(a, b Pointer) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func (s *Session) pinch() {
	before, now := s.gesture.pressed, s.gesture.latest
	factor := max(1, distance(now[0], now[1])) / max(1, distance(before[0], before[1]))
	s.stretch(s.gesture.window, (before[0].X+before[1].X)/2, (now[0].X+now[1].X)/2, factor)
}

// drawLine sets every column between two pointer positions, however far apart they are.
func (s *Session) drawLine(from, to Pointer) {
	frame := s.frame()
	start, end := frame.ColumnAt(from.X), frame.ColumnAt(to.X)
	first := min(start, end)
	heights := make([]int64, max(start, end)-first+1)
	for i := range heights {
		along := 1.0
		if start != end {
			along = float64(first+i-start) / float64(end-start)
		}
		heights[i] = frame.HeightAt(from.Y + along*(to.Y-from.Y))
	}
	s.selected = end
	s.edit(dragging, first, first+len(heights), heights...)
}

// Release ends the gesture that a pointer belongs to.
func (s *Session) Release(id int) {
	g := s.gesture
	if g.index(id) < 0 {
		return
	}
	frame := s.frame()
	s.gesture = gesture{}
	s.EndEdit()
	switch tapped := len(g.latest) == 1 && !g.dragging; {
	case s.Practising() && g.dragging:
		s.layPending()
	case s.Practising() && tapped:
		s.anchorOrLay()
	case s.showing(link.Plan) && tapped:
		if strip, found := s.Row().StripAt(s.selected, frame.LevelAt(g.pressed[0].Y)); found {
			s.StopAt(strip.Through())
		}
	}
}

// Cancel ends any gesture and puts back what it changed.
func (s *Session) Cancel() {
	s.gesture = gesture{}
	s.practice.dropAnchor()
	if s.editing == dragging {
		s.editor.Rollback()
		s.heightsChanged()
		s.EndEdit()
	}
}
