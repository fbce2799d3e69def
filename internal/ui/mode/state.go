package mode

import (
	"cmp"
	"slices"
	"time"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// Open resets the modes to what a link's options say.
func (s *Set) Open(b *board.Board, options link.Options) {
	*s = Set{Tab: options.Tab, Hidden: options.Hidden, embedded: options.Embed}
	s.Why.Step = options.WhyStep
	s.enter(b)
	s.Plan = Plan{}
	if options.Stepped {
		s.Plan.stopAt(b, options.Step)
	}
}

// Resume prepares a set whose saved fields have just been read back.
func (s *Set) Resume(b *board.Board) {
	plan := s.Plan
	s.Player.Language = min(max(s.Player.Language, 0), len(lesson.LoopLanguages)-1)
	s.Why.Step = min(max(s.Why.Step, sumOfRises), differenceArray)
	if current := s.slide(); current != nil { // A slide relies on its own modes.
		s.Why.Step = cmp.Or(current.whyStep, s.Why.Step)
		if s.Player.Deck == GuidedLesson {
			s.Tab, s.Hidden = current.tab, current.hidden
		}
	}
	s.Tab = min(max(s.Tab, link.Why), link.LastTab)
	s.enter(b)
	s.Plan = plan
}

// WithoutEntries returns an empty set that keeps only the embedded flag, to unmarshal saved fields into. Unmarshalling
// into a copy would overwrite the slices that the copy shares with the original.
func (s *Set) WithoutEntries() Set { return Set{embedded: s.embedded} }

// Scratch returns a copy of the set for a detour on other heights.
func (s *Set) Scratch(b *board.Board) Set {
	scratch := *s
	scratch.Try.choice = choice{}
	scratch.enter(b)
	return scratch
}

// KeepEntries copies the moves and outputs that were entered in a detour. Each is keyed by its heights' fingerprint, so
// none is mistaken for one on the visitor's own heights.
func (s *Set) KeepEntries(b *board.Board, from *Set) {
	s.Try.attempts = from.Try.attempts
	if slices.ContainsFunc(s.Check.Answers, func(a Answer) bool { return from.Check.answerFor(a.Fingerprint).Typed == "" }) {
		s.Undoably(b, func() { s.Check.Answers = from.Check.Answers }) // The detour's own undo history is about to go.
	}
	s.Check.Answers = from.Check.Answers
}

// Describe fills in the link options that would reopen these modes. It never clears options.Hidden.
func (s *Set) Describe(b *board.Board, options *link.Options) {
	options.Tab, options.Hidden, options.WhyStep = s.Tab, options.Hidden || s.HidesInLinks(b), s.Why.Step
	options.Present = s.Player.Presented
	if s.Player.Deck == GuidedLesson {
		options.Lesson = s.Player.Index + 1
	}
	if s.Tab == link.Plan && s.Plan.Fingerprint == b.Fingerprint() && !options.Hidden { // The plan's last step is the answer.
		options.Stepped, options.Step = true, s.Plan.step(b)
	}
}

// Hide switches the answer off or on. Hiding forgets any guess, and clears the moves, which could give the answer away.
func (s *Set) Hide(b *board.Board, hidden bool) {
	if hidden == s.Hidden && !s.revealedInSet(b) {
		return
	}
	if hidden && !s.revealedInSet(b) { // A student in a set keeps their progress.
		s.Try.clearAll()
		s.Try.undoLimit, s.Solved = b.LastCommittedStep(), nil
	}
	s.Puzzle = Puzzle{}
	s.switchMode(b, func() { s.Hidden = hidden })
}

// Secret reports whether the answer is hidden and has not been found.
func (s *Set) Secret(b *board.Board) bool { return s.Hidden && !s.solved(b) }

func (s *Set) solved(b *board.Board) bool {
	return slices.Contains(s.Solved, b.Fingerprint()) || s.Puzzle.guessed(b) || s.Try.builtBest(b)
}

// SetEmbedded says whether the page is embedded, and so has no panel.
func (s *Set) SetEmbedded(b *board.Board, embedded bool) {
	s.switchMode(b, func() { s.embedded = embedded })
}

// Playing reports whether Advance should be called.
func (s *Set) Playing(b *board.Board) bool { return s.Plan.isPlaying(b) }

// Advance moves the plan's playback on by the elapsed time.
func (s *Set) Advance(b *board.Board, elapsed time.Duration) { s.Plan.advance(b, elapsed) }

// plainBars leaves out all but the bars and their orange rises.
const plainBars = chart.Pieces | chart.Differences

// picture says what the chart emphasises and what it leaves out. It is plain bars unless a mode or a slide needs more.
func (s *Set) picture(b *board.Board) (emphasis chart.Emphasis, omit chart.Parts) {
	switch active := s.active(); {
	case active == &s.Why || active == &s.editing: // An embed shows no proof, but draws the step that its link names.
		emphasis, omit = s.Why.picture()
	case active == &s.Plan || active == &s.Try && fitsPractice(b):
		omit = 0
	default:
		omit = plainBars
	}
	if current := s.slide(); current != nil && !s.inTryDuringSlides() {
		omit = current.omit
	}
	return emphasis, omit
}

// Content is what the modes show, with the answer in it even if it is hidden.
func (s *Set) Content(b *board.Board, wording text.Wording) Content {
	steps, marked := b.Row().Answer(), markedColumn(b)
	if s.active() == &s.Plan {
		steps, marked = s.Plan.step(b), s.Plan.markedColumn(b)
	}
	c := rowContent(b, wording, headlineOf(b, wording, steps, marked))
	c.Scene.Emphasis, c.Scene.Omit = s.picture(b)
	s.active().Show(b, &c)
	if s.Hidden {
		s.Puzzle.showGuess(b, &c, s.solved(b))
	}
	if s.active() == &s.Puzzle && s.solved(b) { // The tip says that the answer is hidden.
		c.Tip, c.TouchTip = "", ""
	}
	if s.slide() != nil {
		s.showSlide(b, &c)
	}
	c.AfterPuzzle = s.Puzzle.Revealed == b.Fingerprint()
	c.Tabs = s.tabViews(wording)
	if s.offers(tabWith(s.Tab)) {
		c.Tab = s.Tab
	}
	return c
}
