package session

import (
	"math"

	"github.com/risers/risers/internal/chart"
)

// fewestInView is how far zooming in goes.
const fewestInView = 4

// window is the view before rounding to whole columns, so that the small steps
// of a trackpad add up. A span of 0 shows every column, however many they become.
type window struct{ left, span float64 }

// View is the columns on screen.
func (s *Session) View() chart.View {
	columns := s.Row().Len()
	span := int(math.Round(s.window.span))
	if span == 0 || span >= columns {
		return chart.View{To: columns}
	}
	from := min(int(math.Round(s.window.left)), columns-span)
	return chart.View{From: from, To: from + span}
}

// exactWindow is the window with its span spelled out.
func (s *Session) exactWindow() window {
	columns := float64(s.Row().Len())
	if s.window.span == 0 || s.window.span >= columns {
		return window{0, columns}
	}
	return window{min(s.window.left, columns-s.window.span), s.window.span}
}

func (s *Session) setWindow(left, span float64) {
	s.window, s.pointed = window{}, none
	if columns := float64(s.Row().Len()); span < columns {
		s.window = window{min(max(left, 0), columns-span), span}
	}
}

// Resize sets the plot's size in CSS pixels.
func (s *Session) Resize(width, height float64) { s.width, s.height = max(1, width), max(1, height) }

// frame keeps its scale while a pointer is down.
func (s *Session) frame() chart.Frame {
	view := s.View()
	top := s.gesture.top
	if top == 0 {
		top = chart.TopFor(s.Row().Summary(view.From, view.To).Max)
	}
	return chart.Frame{View: view, Size: chart.Size{Width: s.width, Height: s.height, DeltaHeight: 90}, Top: top}
}

// Zoomed reports whether some columns are out of view.
func (s *Session) Zoomed() bool { return s.View().Len() < s.Row().Len() }

// CanZoomIn is false once few columns are left.
func (s *Session) CanZoomIn() bool { return s.View().Len() > fewestInView }

// Fit shows every column.
func (s *Session) Fit() { s.window = window{} }

// Zoom magnifies about the selected column, or the middle if that is out of view.
func (s *Session) Zoom(factor float64) {
	view, share := s.View(), 0.5
	if view.Shows(s.selected) {
		share = (float64(s.selected-view.From) + 0.5) / float64(view.Len())
	}
	s.ZoomAt(share*s.width, factor)
	if view.Shows(s.selected) {
		s.bringIntoView(s.selected)
	}
}

// ZoomAt magnifies about a point of the plot.
func (s *Session) ZoomAt(x, factor float64) {
	if !s.Gesturing() {
		s.stretch(s.exactWindow(), x, x, factor)
	}
}

// stretch magnifies a window, and moves the point that was at x to newX.
func (s *Session) stretch(w window, x, newX, factor float64) {
	span := max(w.span/factor, min(w.span, fewestInView))
	s.setWindow(w.left+(w.span*x-span*newX)/s.width, span)
}

// Pan moves the view by a number of its own widths.
func (s *Session) Pan(widths float64) {
	if w := s.exactWindow(); !s.Gesturing() {
		s.setWindow(w.left+widths*w.span, w.span)
	}
}

// PanTo centres the view on a share of the whole row. With all in view there
// is nowhere to go, so it zooms in on that place.
func (s *Session) PanTo(share float64) {
	w, columns := s.exactWindow(), float64(s.Row().Len())
	if !s.Zoomed() {
		w.span = max(columns/8, 16)
	}
	s.setWindow(share*columns-w.span/2, w.span)
}

func (s *Session) bringIntoView(column int) {
	if view := s.View(); !view.Shows(column) {
		left := column - view.Len()/2
		if column == view.From-1 {
			left = column
		} else if column == view.To {
			left = view.From + 1
		}
		s.setWindow(float64(left), float64(view.Len()))
	}
}
