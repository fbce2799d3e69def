package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// This file plays slides: those of the guided lesson in guided.go, or of a presentation of the visitor's heights in
// presentation.go. Slides run in a session's detour, on a Set of their own.

// Deck names a list of slides. Its values are saved with a visit.
type Deck string

const (
	GuidedLesson Deck = "lesson"
	Presentation Deck = "presentation"
)

// Player is the place in a list of slides. The zero value plays none.
type Player struct {
	Deck      Deck `json:"Deck"`
	Index     int  `json:"Index"`
	Presented bool `json:"Presented"` // the page fills a screen, and Next also takes each slide's own steps
	Demos     int  `json:"Demos"`     // how many steps of the slide's demonstration have been shown
	Language  int  `json:"Language"`  // of the code, as an index into lesson.LoopLanguages

	Guesses     map[skyline.Fingerprint]board.Guess `json:",omitempty"` // at this slide's question
	Differences OwnDifferences                      `json:",omitzero"`  // at the reverse question
}

// slide is one slide, as data.
type slide struct {
	title, words text.Phrase
	heights      []int64 // or nil, to keep the board's

	// These set up the modes. If mode is nil, the tab's own mode is active.
	tab     link.Tab
	whyStep int
	hidden  bool
	mode    func(*Set) Mode
	omit    chart.Parts

	// These are all optional.
	skip func(b *board.Board) bool
	done func(s *Set, b *board.Board) bool                // the learner has done what the slide asks
	show func(s *Set, b *board.Board, v *Content)         // adds the reply, and adjusts the picture
	step func(s *Set, b *board.Board, direction int) bool // takes a step within the slide, if one is left
	end  func(s *Set, b *board.Board)                     // goes to the last such step
	demo []demoStep                                       // does the learner's task, in place of step and end

	stepsByHand func(s *Set) int // how many steps of the task the learner has done, which a demonstration need not take back
	taskStep    int              // how many steps of the demonstration come before the learner's task, if it begins with an example
}

// demoStep is one step of a demonstration.
type demoStep func(s *Set, b *board.Board)

// SlideView is a slide's words and controls.
type SlideView struct {
	Lesson, Presented bool
	Number, Count     int
	Title, Words      string
	Reply             Reply
	Done              bool // the slide's task is done, so Next is highlighted
	HasBack, HasNext  bool

	Step     string // labels the button that takes the slide's next step, if it has any
	CanStep  bool
	CanReset bool
	Example  bool // the steps are those of a worked example, and the learner's own task comes after it

	Reverse     bool     // the slide is about the reverse question, which has no use for the headline
	Guess       bool     // the slide asks for a number
	Differences []int64  // the learner's own difference array, if the slide asks for one
	Lines       []string // a line or two of code
	Code        *CodeView
	Submit      bool // the slide shows the whole solution and the judges, in place of the chart
	CanCheck    bool // the visitor's own work can open Check my answer, on this lesson's problem
	Language    int
}

func (p Player) slides() []slide {
	switch p.Deck {
	case GuidedLesson:
		return guidedLesson()
	case Presentation:
		return presentation()
	}
	return nil
}

// slide returns the current slide, or nil if none is playing.
func (s *Set) slide() *slide {
	if slides := s.Player.slides(); 0 <= s.Player.Index && s.Player.Index < len(slides) {
		return &slides[s.Player.Index]
	}
	return nil
}

// openSlide shows a slide from its beginning.
func (s *Set) openSlide(b *board.Board, index int) {
	s.Player.Index = min(max(index, 0), len(s.Player.slides())-1)
	s.Player.Demos, s.Player.Guesses, s.Player.Differences = 0, nil, OwnDifferences{}
	current := s.slide()
	*s = Set{Player: s.Player, Why: Why{Step: current.whyStep}}
	if current.heights != nil {
		b.Load(current.heights, board.Details{Story: b.Story()})
		b.Change(func(state *board.State) { state.Moves = nil })
		b.Forget()
	}
	if current.tab == link.Plan {
		s.Plan.stopAt(b, planStops(b)[0])
	}
}

// stepSlide takes a step within the current slide, and reports whether one was left. A demonstration is replayed
// from the beginning of its slide, so it does not depend on what the learner has done.
func (s *Set) stepSlide(b *board.Board, direction int) (stepped bool) {
	current := s.slide()
	if current.step != nil {
		return current.step(s, b, direction)
	}
	count := s.Player.Demos + direction
	if direction > 0 && current.stepsByHand != nil && count > current.taskStep {
		count = max(count, current.taskStep+current.stepsByHand(s)+1)
	}
	if count < 0 || count > len(current.demo) {
		return false
	}
	s.showDemo(b, count)
	return true
}

func (s *Set) showDemo(b *board.Board, count int) {
	s.openSlide(b, s.Player.Index)
	for _, step := range s.slide().demo[:count] {
		step(s, b)
		b.Commit()
	}
	s.Player.Demos = count
}

// neighbour returns the index of the next (+1) or previous (-1) slide that applies to the board.
func (s *Set) neighbour(b *board.Board, direction int) (index int, found bool) {
	slides := s.Player.slides()
	for index = s.Player.Index + direction; 0 <= index && index < len(slides); index += direction {
		if skip := slides[index].skip; skip == nil || !skip(b) {
			return index, true
		}
	}
	return 0, false
}

func (s *Set) slideDone(b *board.Board) bool {
	done := s.slide().done
	return done != nil && done(s, b)
}

// TurnSlide goes forward (+1) or back (-1), as Next, Back and a clicker do.
type TurnSlide struct{ Direction int }

func (a TurnSlide) apply(s *Set, b *board.Board) {
	current := s.slide()
	if current == nil {
		return
	}
	doneByHand := current.demo != nil && s.Player.Demos == current.taskStep && s.slideDone(b)
	if s.Player.Presented && !doneByHand && s.stepSlide(b, a.Direction) {
		return
	}
	index, found := s.neighbour(b, a.Direction)
	if !found {
		return
	}
	s.openSlide(b, index)
	if opened := s.slide(); s.Player.Presented && a.Direction < 0 && opened.end != nil {
		opened.end(s, b)
	} else if s.Player.Presented && a.Direction < 0 {
		s.showDemo(b, len(opened.demo))
	}
}

// StepSlide takes the current slide's next step: it shows how the task is done, or runs a line of code.
type StepSlide struct{}

func (StepSlide) apply(s *Set, b *board.Board) {
	if s.slide() != nil {
		s.stepSlide(b, +1)
	}
}

// ResetSlide begins the current slide's task afresh, past any worked example.
type ResetSlide struct{}

func (ResetSlide) apply(s *Set, b *board.Board) {
	if current := s.slide(); current != nil {
		s.showDemo(b, current.taskStep)
	}
}

// SetCodeLanguage picks the language of the code on the slides.
type SetCodeLanguage struct{ Index int }

func (a SetCodeLanguage) apply(s *Set, _ *board.Board) {
	if s.slide() != nil {
		s.Player.Language = min(max(a.Index, 0), len(lesson.LoopLanguages)-1)
	}
}

// showSlide adds the current slide to what the active mode shows.
func (s *Set) showSlide(b *board.Board, v *Content) {
	current, player := s.slide(), s.Player
	v.Slide = &SlideView{
		Lesson: player.Deck == GuidedLesson, Presented: player.Presented, Language: player.Language,
		Title: v.say(current.title), Done: s.slideDone(b),
	}
	for index, other := range player.slides() {
		if index == player.Index || other.skip == nil || !other.skip(b) {
			v.Slide.Count++
		}
		if index == player.Index {
			v.Slide.Number = v.Slide.Count
		}
	}
	v.Slide.HasBack = v.Slide.Number > 1 || player.Presented && player.Demos > 0
	v.Slide.HasNext = v.Slide.Number < v.Slide.Count
	v.Slide.Words = v.say(current.words)
	if current.omit&chart.Rises != 0 {
		v.Headline = Headline{Answer: v.Headline.Answer, Unit: v.Headline.Unit, Spoken: v.Headline.Spoken, Stacked: v.Headline.Stacked}
		v.Spoken.Rise, v.Edit = "", ""
	}
	if current.demo != nil {
		v.Slide.Step, v.Slide.CanStep, v.Slide.CanReset = v.say(text.ShowMe), player.Demos < len(current.demo), !current.hidden
	}
	if current.show != nil {
		current.show(s, b, v)
	}
	if v.Slide.Lesson { // The slide's own words take the place of the tabs' panels and of the guess beside the answer.
		v.Slide.Guess = current.hidden
		v.Panel, v.Puzzle, v.Edit = nil, nil, ""
		v.Headline.CanPlay, v.Tools.CanAppend = false, false
	}
}
