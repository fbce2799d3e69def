package mode

import (
	"slices"
	"time"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// What leads from one mode to another.
const (
	OpenTab Verb = "open-tab" // a link.Tab
	SeeWhy  Verb = "see-why"  // from a puzzle
)

// tab is a row of the table of tabs.
type tab struct {
	id       link.Tab
	name     text.Phrase
	mode     func(*Set) Mode
	openedBy []Verb // verbs that bring it up from another tab
	unspoilt bool   // it can be used while the answer is hidden
	compact  bool   // it can do without the panel
}

// The first tab's place goes to Puzzle or Editing where it cannot be shown.
var tabs = []tab{
	{id: link.Why, name: text.WhyTab, mode: func(s *Set) Mode { return &s.Why }},
	{id: link.Plan, name: text.PlanTab, mode: func(s *Set) Mode { return &s.Plan }, openedBy: []Verb{Play, Step}, compact: true},
	{id: link.Try, name: text.TryTab, mode: func(s *Set) Mode { return &s.Try }, unspoilt: true, compact: true},
	{id: link.Check, name: text.CheckTab, mode: func(s *Set) Mode { return &s.Check }, openedBy: []Verb{ReportRun}},
}

// Set is every mode, and which is active. A copy of it is a snapshot.
type Set struct {
	Why    Why    `json:"Why"`
	Plan   Plan   `json:"Plan"`
	Try    Try    `json:"Try"`
	Check  Check  `json:"Check"`
	Puzzle Puzzle `json:"Puzzle"`

	editing Editing
	tab     link.Tab
	hidden  bool
	compact bool // there is no panel: the page is embedded, or presented
}

// Open starts afresh, as a link says.
func (s *Set) Open(b *board.Board, options link.Options) {
	*s = Set{tab: options.Tab, hidden: options.Hidden, compact: options.Embed || options.Present}
	s.Why.Step = options.WhyStep
	s.enter(b)
	s.Plan = Plan{}
	if options.Stepped {
		s.Plan.stopAt(b, options.Step)
	}
}

// Resume goes on from saved fields, which have been read over those of Open.
func (s *Set) Resume(b *board.Board) {
	plan := s.Plan
	s.enter(b)
	s.Plan = plan
}

// Describe fills in the options that would open the same modes.
func (s *Set) Describe(b *board.Board, options *link.Options) {
	options.Tab, options.Hidden, options.WhyStep = s.tab, s.hidden, s.Why.Step
	if s.tab == link.Plan && s.Plan.About == b.Fingerprint() {
		options.Stepped, options.Step = true, s.Plan.step(b)
	}
}

func (s *Set) offers(t tab) bool { return (t.unspoilt || !s.hidden) && (t.compact || !s.compact) }

// first is what stands in the first tab's place.
func (s *Set) first() (Mode, text.Phrase) {
	switch {
	case s.hidden:
		return &s.Puzzle, text.GuessTab
	case s.compact:
		return &s.editing, CompactName(tabs[0].id)
	}
	return tabs[0].mode(s), tabs[0].name
}

// CompactName is a tab's name where there is no panel.
func CompactName(id link.Tab) text.Phrase {
	if !tabs[id].compact {
		return text.ChartTab
	}
	return tabs[id].name
}

// Active is the mode that gets the input.
func (s *Set) Active() Mode {
	if open := tabs[s.tab]; s.offers(open) {
		return open.mode(s)
	}
	first, _ := s.first()
	return first
}

// change passes from one mode to another, if an alteration calls for that.
func (s *Set) change(b *board.Board, alter func()) {
	before := s.Active()
	alter()
	if s.Active() != before {
		before.Exit()
		s.enter(b.Own())
	}
}

func (s *Set) enter(own *board.Board) {
	s.editing.emphasis = s.Why.emphasis()
	s.Active().Enter(own)
}

// Hidden reports whether the answer is switched off.
func (s *Set) Hidden() bool { return s.hidden }

// Hide switches the answer off or on. Hiding it takes back any reply that gave it, and clears an attempt that could.
func (s *Set) Hide(b *board.Board, hidden bool) {
	if hidden && !s.hidden {
		s.Try.restart(s.Try.Board(b.Own()))
	}
	s.Puzzle, s.Try.SawAnswer = Puzzle{}, true
	s.change(b, func() { s.hidden = hidden })
}

// Secret reports whether the answer is hidden and has not been found.
func (s *Set) Secret(b *board.Board) bool { return s.hidden && !s.solved(b) }

func (s *Set) solved(b *board.Board) bool { return s.Puzzle.guessed(b) || s.Try.builtBest(b) }

// Compact says whether the modes must do without the panel.
func (s *Set) Compact(b *board.Board, compact bool) { s.change(b, func() { s.compact = compact }) }

// Do opens the tab that an action calls for, and hands the action on.
func (s *Set) Do(b *board.Board, action Action) {
	if action.Verb == SeeWhy {
		s.Hide(b, false)
		s.Puzzle.Left = b.Fingerprint()
		action = OpenTab.By(int64(link.Why))
		if s.compact { // there is no room for the proof, and the plan shows as much
			action = OpenTab.By(int64(link.Plan))
		}
	} else if action.Verb == Step && s.hidden && !s.Secret(b) { // a clicker goes on from a solved puzzle
		s.Do(b, SeeWhy.Action())
	}
	for _, t := range tabs {
		named := action == OpenTab.By(int64(t.id))
		if named || s.offers(t) && slices.Contains(t.openedBy, action.Verb) {
			s.change(b, func() { s.tab = t.id })
		}
	}
	b = s.Active().Board(b.Own())
	if s.hidden && slices.Contains(puzzleVerbs, action.Verb) {
		s.Puzzle.Do(b, action)
	} else {
		s.Active().Do(b, action)
	}
}

// Fields are the number fields on the page.
func (s *Set) Fields(b *board.Board) []Field {
	fields := s.Active().Fields(b)
	if s.Secret(b) {
		fields = append(fields, s.Puzzle.guessField(b))
	}
	return fields
}

// Follow ends playback for good once the heights have changed, or undoing that would start it again.
func (s *Set) Follow(b *board.Board) { s.Plan.playing = s.Plan.isPlaying(b) }

// Playing reports whether Advance should be called.
func (s *Set) Playing(b *board.Board) bool { return s.Plan.isPlaying(b) }

// Advance plays the plan on.
func (s *Set) Advance(b *board.Board, elapsed time.Duration) { s.Plan.advance(b, elapsed) }

// Content is what the modes show, secrets and all.
func (s *Set) Content(b *board.Board, wording text.Wording) Content {
	var view Content
	view.Scene.Wording = wording
	s.Active().Show(b, &view)
	if s.hidden {
		s.Puzzle.showGuess(b, &view, s.solved(b))
	}
	view.AfterPuzzle = s.Puzzle.Left == b.Fingerprint()
	_, firstName := s.first()
	view.Tabs = []TabView{{tabs[0].id, wording.Say(firstName)}}
	for _, t := range tabs[1:] {
		if s.offers(t) {
			view.Tabs = append(view.Tabs, TabView{t.id, wording.Say(t.name)})
		}
	}
	if s.offers(tabs[s.tab]) {
		view.Tab = s.tab
	}
	return view
}
