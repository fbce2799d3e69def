package session

import (
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// A detour is slides that are shown in front of the visitor's work. They have modes and a place of their own, which go
// when they end. The guided lesson has a board of its own too. A presentation shares the visitor's, so that an edit lasts.

// work is a board, with its modes and the place in it.
type work struct {
	board *board.Board
	modes mode.Set
	place board.Place
}

// work returns the visitor's own work, whether or not it is on screen.
func (s *Session) work() work {
	if s.behind != nil {
		return *s.behind
	}
	return work{board: s.board, modes: s.modes, place: s.board.Place()}
}

func (s *Session) inLesson() bool { return s.modes.Player.Deck == mode.GuidedLesson }

// presenting reports whether slides of either list fill the screen.
func (s *Session) presenting() bool { return s.modes.Player.Presented }

func (s *Session) putWorkBehind() {
	s.leaveSlides()
	s.board.Commit()
	s.behind = new(s.work())
}

func (s *Session) enterPresentation(options link.Options) {
	s.leaveDetour()
	s.putWorkBehind()
	s.modes = mode.Presenting(s.board, options)
}

// enterLesson opens a slide of the guided lesson, counted from 1.
func (s *Session) enterLesson(slide int) {
	s.putWorkBehind()
	s.board = s.board.Scratch(mode.LessonStory)
	s.modes = mode.Lesson(s.board, slide)
}

func (s *Session) leaveSlides() {
	if own := s.behind; own != nil {
		s.board, s.modes, s.behind = own.board, own.modes, nil
		s.board.GoBackTo(own.place)
	}
}

// leaveDetour shows the visitor's own work, with no slides or stand-in in front of it.
func (s *Session) leaveDetour() {
	s.leaveSlides()
	s.board.LeaveStandIn()
}

// showOwnHeights is leaveDetour, except that a presentation goes on. Call it before changing the visitor's heights, so
// that they never change out of sight.
func (s *Session) showOwnHeights() {
	if s.modes.Player.Deck == mode.Presentation {
		s.behind.place = board.Place{} // The old zoom would mean nothing on other heights.
	} else {
		s.leaveDetour()
	}
}

// StartLesson opens the guided lesson.
type StartLesson struct{}

func (StartLesson) apply(s *Session) Output {
	if !s.inLesson() {
		s.enterLesson(1)
	}
	return Output{}
}

// LeaveDetour goes back to the visitor's own work.
type LeaveDetour struct{}

func (LeaveDetour) apply(s *Session) Output {
	s.leaveDetour()
	return Output{}
}

// LeaveForCheck goes back to the visitor's own work, in Check my answer.
type LeaveForCheck struct{}

func (LeaveForCheck) apply(s *Session) Output {
	s.leaveDetour()
	s.modes.Do(s.board, mode.OpenTab{Tab: link.Check})
	return Output{}
}

// Present begins or ends a presentation: of the guided lesson if that is open, and otherwise of the visitor's heights,
// from the question.
type Present struct{ On bool }

func (a Present) apply(s *Session) Output {
	if a.On == s.presenting() {
		return Output{}
	}
	s.page.popup = "" // A QR code that stayed up would change to another link.
	switch {
	case s.inLesson():
		s.modes.Player.Presented = a.On
	case a.On:
		s.enterPresentation(link.Options{Hidden: true})
	default:
		s.leaveSlides()
	}
	return Output{}
}
