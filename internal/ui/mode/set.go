package mode

import (
	"slices"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// Set is the state of every mode, and says which is active. Copying it takes a snapshot.
type Set struct {
	Why    Why    `json:"Why"`
	Plan   Plan   `json:"Plan"`
	Try    Try    `json:"Try"`
	Check  Check  `json:"Check"`
	Puzzle Puzzle `json:"Puzzle"`
	Trace  Trace  `json:"Trace,omitzero"`
	Player Player `json:"Player,omitzero"`

	Tab    link.Tab `json:"Tab"`
	Hidden bool     `json:"Hidden"` // the answer is hidden; change it only through Hide

	// Solved lists the puzzles that stay solved, whatever is guessed or restarted later.
	Solved []skyline.Fingerprint `json:"Solved,omitempty"`

	editing  Editing
	embedded bool
}

// tab is a row of the table of tabs.
type tab struct {
	id          link.Tab
	name        text.Phrase
	mode        func(*Set) Mode
	whileHidden bool // it can be used while the answer is hidden
	compact     bool // it works without the side panel
}

// tabs lists the tabs in the page's order. Set.firstTab says which mode replaces the first when that is unavailable.
var tabs = []tab{
	{id: link.Why, name: text.WhyTab, mode: func(s *Set) Mode { return &s.Why }},
	{id: link.Plan, name: text.PlanTab, mode: func(s *Set) Mode { return &s.Plan }, compact: true},
	{id: link.Try, name: text.TryTab, mode: func(s *Set) Mode { return &s.Try }, whileHidden: true, compact: true},
	{id: link.Check, name: text.CheckTab, mode: func(s *Set) Mode { return &s.Check }},
}

func tabWith(id link.Tab) tab {
	return tabs[slices.IndexFunc(tabs, func(t tab) bool { return t.id == id })]
}

func (s *Set) offers(t tab) bool { return (t.whileHidden || !s.Hidden) && (t.compact || !s.compact()) }

// compact reports whether the page has no side panel.
func (s *Set) compact() bool { return s.embedded || s.slide() != nil }

// firstTab returns the mode and the name of the first tab. That is Why, unless a puzzle, a slide or an embed replaces
// it.
func (s *Set) firstTab() (Mode, text.Phrase) {
	switch current := s.slide(); {
	case s.Hidden:
		return &s.Puzzle, text.GuessTab
	case current != nil && current.mode != nil:
		return current.mode(s), text.WhyTab
	case current == nil && s.embedded:
		return &s.editing, text.ChartTab
	}
	return tabs[0].mode(s), tabs[0].name
}

// active is the mode that gets the input.
func (s *Set) active() Mode {
	if open := tabWith(s.Tab); s.offers(open) {
		return open.mode(s)
	}
	first, _ := s.firstTab()
	return first
}

func (s *Set) tabViews(wording text.Wording) []TabView {
	_, firstName := s.firstTab()
	views := []TabView{{tabs[0].id, wording.Say(firstName)}}
	for _, t := range tabs[1:] {
		if s.offers(t) {
			views = append(views, TabView{t.id, wording.Say(t.name)})
		}
	}
	return views
}

// OpenTab opens a tab. If that tab is unavailable, the first is shown.
type OpenTab struct{ Tab link.Tab }

func (a OpenTab) apply(s *Set, b *board.Board) {
	if s.Player.Deck != GuidedLesson { // There each slide chooses its own tab.
		s.switchMode(b, func() { s.Tab = a.Tab })
	}
}

// openIfOffered opens the tab that an action belongs to, if that is on offer.
func (s *Set) openIfOffered(id link.Tab, b *board.Board) (open bool) {
	open = s.offers(tabWith(id)) && s.Player.Deck != GuidedLesson
	if open {
		OpenTab{id}.apply(s, b)
	}
	return open
}

// switchMode runs alter. If that makes another mode active, it calls exit on the old mode and enter on the new.
func (s *Set) switchMode(b *board.Board, alter func()) {
	before := s.active()
	alter()
	if s.active() == before {
		return
	}
	if mode, ok := before.(exiter); ok {
		mode.exit()
	}
	s.enter(b)
}

func (s *Set) enter(b *board.Board) {
	if mode, ok := s.active().(enterer); ok {
		mode.enter(b)
	}
}
