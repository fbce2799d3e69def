// Package session is the page without its DOM, so it can be tested without a browser. Input is an Action, or a call to
// one of Session's methods. The result is a View: a plain value that the screen and the figures are made from.
//
// A session's board and modes are what is on screen. During the guided lesson or a presentation, detour.go keeps the
// visitor's own work behind them.
package session

import (
	"cmp"
	"time"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/homework"
	"github.com/risers/risers/internal/ui/mode"
)

// Session is one visit. Each input begins with finishInput and ends with refresh.
type Session struct {
	board  *board.Board
	modes  mode.Set
	behind *work // nil unless slides are playing
	book   homework.Book
	page   page
	share  share

	// These hold the input that is under way, of which there is at most one.
	gesture gesture
	heldKey string // all the repeats of a held key are one undo step
	form    mode.Form
	box     heightsBox

	encoded encodedCache
	packed  packedCache
}

// page is how the visit is presented.
type page struct {
	base              string // the address without its fragment
	opening           string // the fragment that an embed resets to
	preferred, chosen text.Language
	theme             link.Theme
	popup             string
	figureSheet       bool
	narrowFigures     bool
	width, height     int // of the screen
}

// New opens the first example, on the page at base, for a browser that prefers a language.
func New(base string, preferred text.Language) *Session {
	return &Session{
		board: board.New(story.Opening),
		page:  page{base: base, preferred: preferred, width: 1280, height: 800},
	}
}

func (s *Session) wording() text.Wording {
	return s.board.Story().In(cmp.Or(s.page.chosen, s.page.preferred))
}

// beginInput is finishInput for any input but typing in a number field. It also drops those fields' refused texts.
func (s *Session) beginInput() {
	s.finishInput()
	s.form.Forget()
}

// finishInput ends whatever is under way, keeping what it did, so that the next input is an undo step of its own.
func (s *Session) finishInput() {
	s.gesture.end()
	s.form.End()
	s.box.typing, s.heldKey = false, ""
	s.modes.Refresh(s.board)
	s.recordProgress()
	s.board.Commit()
}

// refresh updates derived state after an input, so that View does not have to. It waits until a gesture is over.
func (s *Session) refresh() {
	if s.PointerDown() {
		return
	}
	if !s.form.Open() { // A field's preview may still be undone.
		s.modes.Refresh(s.board)
	}
	s.recordProgress()
	s.refreshShare()
}

// asOneStep makes a change that Undo takes back whole.
func (s *Session) asOneStep(change func()) {
	s.beginInput()
	change()
	s.refresh()
	s.board.Commit()
}

// Do carries out an action as one undo step, and returns anything for the browser to copy, save or say.
func (s *Session) Do(action Action) (output Output) {
	if wrapped, ok := action.(inMode); ok {
		if id, blocked := s.form.Blocker(wrapped.action); blocked {
			return Output{Focus: id}
		}
	}
	s.asOneStep(func() { output = action.apply(s) })
	return output
}

// Escape takes back the innermost thing that is open, and reports whether there was one.
func (s *Session) Escape() (used bool) {
	defer s.refresh()
	switch {
	case s.page.popup != "":
		s.page.popup = ""
	case s.PointerDown():
		s.CancelGesture()
	case s.form.Cancel():
	case s.board.Notice().Severity != board.Info:
		s.board.Say(board.Notice{})
	case s.cancelHeightsBox():
	case s.modes.Cancel():
	case s.presenting():
		s.Do(Present{false})
	case s.board.Place().Selected:
		s.board.Deselect()
	default:
		return false
	}
	return true
}

// Resize sets the size of the chart, and of the screen.
func (s *Session) Resize(size chart.Size, screenWidth, screenHeight int) {
	s.board.Resize(size)
	s.work().board.Resize(size)
	s.page.width, s.page.height = screenWidth, screenHeight
}

// Playing reports whether Advance should be called.
func (s *Session) Playing() bool { return s.modes.Playing(s.board) }

// Advance moves playback on, unless the visitor is dragging or typing. It reports whether the step changed or playback
// ended.
func (s *Session) Advance(elapsed time.Duration) (stepped bool) {
	if s.PointerDown() || s.form.Open() {
		return false
	}
	before := s.linkOptions()
	s.modes.Advance(s.board, elapsed)
	s.refresh()
	return s.linkOptions() != before || !s.Playing()
}
