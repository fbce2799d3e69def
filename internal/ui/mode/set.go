package mode

import (
	"time"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/ui/board"
)

// Set holds the modes that keep a place of their own, and says which mode is active. Copying it takes a snapshot.
type Set struct {
	Why    Why
	Plan   Plan
	Trace  Trace  `json:",omitzero"`
	Player Player `json:",omitzero"`
	try    Try
}

// Opening returns the modes that a link's options ask for.
func Opening(b *board.Board, options link.Options) Set {
	s := Set{Why: Why{Step: options.WhyStep}}
	if options.Stepped {
		s.Plan.stopAt(b, options.Step)
	}
	return s
}

// Describe fills in the link options that would reopen these modes.
func (s *Set) Describe(b *board.Board, options *link.Options) {
	options.Tab, options.WhyStep, options.Present = b.State().Tab, s.Why.Step, s.Player.Presented
	options.Hidden = s.hides(b) || b.State().Hidden && !b.OnStandIn()
	if current := s.slide(); current != nil {
		options.Tab = current.tab
	}
	if s.Player.Deck == GuidedLesson {
		options.Lesson = s.Player.Index + 1
	}
	if options.Tab == link.Plan && s.Plan.Fingerprint == b.Fingerprint() && !options.Hidden { // The plan's last step is the answer.
		options.Stepped, options.Step = true, s.Plan.step(b)
	}
}

// Repair brings fields that were read from a saved visit into their ranges.
func (s *Set) Repair() {
	s.Player.Language = min(max(s.Player.Language, 0), len(lesson.LoopLanguages)-1)
	s.Why.Step = min(max(s.Why.Step, sumOfRises), differenceArray)
	if current := s.slide(); current != nil {
		s.Why.Step = current.whyStep
	} else {
		s.Player = Player{}
	}
}

// Active is the mode that gets the input.
func (s *Set) Active(b *board.Board) Mode {
	switch tab, current := s.openTab(b), s.slide(); {
	case tab == link.Try:
		return &s.try
	case b.OnStandIn():
		return shortInput{}
	case tab == link.Plan:
		return &s.Plan
	case tab == link.Check:
		return Check{}
	case s.hides(b): // A puzzle keeps its heights.
		return passive{}
	case current != nil && current.mode != nil:
		return current.mode(s)
	case current == nil && b.Embedded:
		return Editing{}
	}
	return &s.Why
}

// Do carries out an action.
func (s *Set) Do(b *board.Board, action Action) {
	s.Why.lit = nil
	action.apply(s, b)
}

// Refresh brings the modes up to date after an input. A mode that is no longer active drops what it had under way.
func (s *Set) Refresh(b *board.Board) {
	active := s.Active(b)
	if active != &s.Plan || s.Plan.Fingerprint != b.Fingerprint() {
		s.Plan.playing, s.Plan.landing = false, false
	}
	if active != &s.try {
		s.try.choice = choice{}
	}
	if current := s.slide(); current != nil && current.taskStep > 0 && b.Row().Len() != len(current.heights) {
		s.openSlide(b, s.Player.Index) // A damaged visit has brought towers that the example does not have.
	}
	if s.Player.Deck == GuidedLesson { // Its words and controls count on every tower being in view.
		b.Fit()
	}
	s.try.followCursor(b)
	judgeOutput(b)
}

// Fields are the number fields on the page.
func (s *Set) Fields(b *board.Board) []Field {
	fields := append(s.Active(b).fields(b), goToField(b))
	if s.Secret(b) {
		fields = append(fields, s.guessField(b))
	}
	return fields
}

// PasteField is the field that takes a number pasted outside any field, if there is one.
func (s *Set) PasteField(b *board.Board) (id FieldID, found bool) {
	switch {
	case s.isChecking(b):
		return OutputField, true
	case s.Secret(b):
		return GuessField, true
	}
	return HeightField, s.Active(b).edits() && b.Place().Selected
}

// Playing reports whether Advance should be called.
func (s *Set) Playing(b *board.Board) bool { return s.Plan.isPlaying(b) }

// Advance moves the plan's playback on by the elapsed time.
func (s *Set) Advance(b *board.Board, elapsed time.Duration) { s.Plan.advance(b, elapsed) }
