package session

import (
	"math/bits"
	"slices"
	"time"

	"github.com/risers/risers/internal/skyline"
)

const (
	// whole is the step before any is chosen: the finished plan, with no group picked.
	whole = -1

	stepTime    = 600 * time.Millisecond
	longestPlay = 15 * time.Second

	// mostNotches keeps the scrubber's values small; a page's numbers cannot count to 10^18.
	mostNotches = 10_000

	// pageGroups is how many groups are listed at a time.
	pageGroups = 18
)

// playback is a place in the plan.
type playback struct {
	done    int64
	page    int64 // how many operations come before the listed groups
	playing bool
	from    int64 // the step at which playing began
	played  time.Duration
}

// Step is how many operations are laid.
func (s *Session) Step() int64 {
	if s.playback.done == whole {
		return s.Row().Answer()
	}
	return s.playback.done
}

// PickedStrip is the group of the last operation laid.
func (s *Session) PickedStrip() (strip skyline.Strip, found bool) {
	if s.playback.done <= 0 {
		return skyline.Strip{}, false
	}
	return s.Row().StripOf(s.playback.done)
}

// StopAt stops at a step.
func (s *Session) StopAt(step int64) {
	s.playback.playing = false
	s.moveTo(step)
}

func (s *Session) moveTo(step int64) {
	s.playback.done = min(max(step, 0), s.Row().Answer())
	strip, found := s.PickedStrip()
	if !found {
		s.playback.page = 0
		return
	}
	if !slices.Contains(s.Groups(), strip) {
		s.playback.page = strip.Before
	}
	if view := s.View(); strip.Left >= view.To || strip.Right < view.From {
		s.bringIntoView(strip.Left)
	}
}

// TypeStep stops at a step given in its field.
func (s *Session) TypeStep(typed string) {
	if step, ok := s.readBetween(typed, 0, s.Row().Answer()); ok {
		s.StopAt(step)
	}
}

// NextGroup lays the rest of the next group. From the whole plan it starts again.
func (s *Session) NextGroup() {
	if strip, found := s.Row().StripOf(max(0, s.playback.done) + 1); found {
		s.StopAt(strip.Through())
	}
}

// HasNextGroup is false once the last group is picked.
func (s *Session) HasNextGroup() bool { return max(0, s.playback.done) < s.Row().Answer() }

// PreviousGroup takes off the last group laid.
func (s *Session) PreviousGroup() {
	if strip, found := s.Row().StripOf(s.Step()); found {
		s.StopAt(strip.Before)
	}
}

// Scrubber returns the step as a notch, and the last notch.
func (s *Session) Scrubber() (notch, notches int64) {
	answer := s.Row().Answer()
	notches = min(answer, mostNotches)
	// Counting back from the end rounds up, which undoes Scrub's rounding down.
	return notches - scale(answer-s.Step(), notches, answer), notches
}

// Scrub stops at a notch.
func (s *Session) Scrub(notch int64) {
	_, notches := s.Scrubber()
	s.StopAt(scale(min(max(notch, 0), notches), s.Row().Answer(), notches))
}

// scale is part × by / of, exactly, for a part that is at most of.
func scale(part, by, of int64) int64 {
	if of == 0 {
		return 0
	}
	high, low := bits.Mul64(uint64(part), uint64(by))
	scaled, _ := bits.Div64(high, low, uint64(of))
	return int64(scaled)
}

// Playing reports whether Advance should be called.
func (s *Session) Playing() bool { return s.playback.playing }

// TogglePlay plays from the current step, or from the start if the plan is finished.
func (s *Session) TogglePlay() {
	if s.playback.playing || s.Row().Answer() == 0 {
		s.playback.playing = false
		return
	}
	s.moveTo(s.Step() % s.Row().Answer())
	s.playback.playing, s.playback.from, s.playback.played = true, s.Step(), 0
}

// Advance plays on. A long plan goes faster, to end within longestPlay.
func (s *Session) Advance(elapsed time.Duration) {
	if !s.playback.playing {
		return
	}
	answer := s.Row().Answer()
	length := time.Duration(min(answer, int64(longestPlay/stepTime))) * stepTime
	s.playback.played = min(s.playback.played+elapsed, length)
	s.moveTo(s.playback.from + scale(int64(s.playback.played), answer, int64(length)))
	s.playback.playing = s.Step() < answer
}

// Groups is the listed page of the plan.
func (s *Session) Groups() (page []skyline.Strip) {
	strip, found := s.Row().StripOf(s.playback.page + 1)
	for ; found && len(page) < pageGroups; strip, found = s.Row().StripOf(strip.Through() + 1) {
		page = append(page, strip)
	}
	return page
}

// LaterGroups turns to the next page, if there is one.
func (s *Session) LaterGroups() {
	if page := s.Groups(); len(page) > 0 && page[len(page)-1].Through() < s.Row().Answer() {
		s.playback.page = page[len(page)-1].Through()
	}
}

// EarlierGroups turns to the previous page.
func (s *Session) EarlierGroups() {
	for range pageGroups {
		if strip, found := s.Row().StripOf(s.playback.page); found {
			s.playback.page = strip.Before
		}
	}
}
