package mode

import (
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// tabs describes the tabs, in the page's order.
var tabs = [...]struct {
	name        text.Phrase
	whileHidden bool // it can be used while the answer is hidden
	embedded    bool // it works without the side panel
}{
	link.Why:   {name: text.WhyTab, whileHidden: true, embedded: true},
	link.Plan:  {name: text.PlanTab, embedded: true},
	link.Try:   {name: text.TryTab, whileHidden: true, embedded: true},
	link.Check: {name: text.CheckTab},
}

// TabView is a tab on offer.
type TabView struct {
	Tab  link.Tab
	Name string
}

func (s *Set) offers(b *board.Board, tab link.Tab) bool {
	return (tabs[tab].whileHidden || !s.hides(b)) && (tabs[tab].embedded || !b.Embedded)
}

// ChecksLessonsProblem reports whether Check my answer is on offer, and for the problem that the guided lesson teaches.
func (s *Set) ChecksLessonsProblem(b *board.Board) bool {
	return s.offers(b, link.Check) && b.Story().Signed == LessonStory.Signed
}

// openTab is the slide's tab, or else the one that the visitor chose, or the first if that is not on offer.
func (s *Set) openTab(b *board.Board) link.Tab {
	if current := s.slide(); current != nil {
		return current.tab
	}
	if chosen := b.State().Tab; s.offers(b, chosen) {
		return chosen
	}
	return link.Why
}

func (s *Set) tabViews(b *board.Board, wording text.Wording) (views []TabView) {
	for index, tab := range tabs {
		if s.offers(b, link.Tab(index)) {
			views = append(views, TabView{Tab: link.Tab(index), Name: wording.Say(tab.name)})
		}
	}
	if s.hides(b) {
		views[0].Name = wording.Say(text.GuessTab)
	}
	return views
}

// OpenTab opens a tab, which ends any stand-in. While slides play, each chooses its own tab.
type OpenTab struct{ Tab link.Tab }

func (a OpenTab) apply(s *Set, b *board.Board) {
	if s.slide() != nil || a.Tab == b.State().Tab {
		return
	}
	b.LeaveStandIn()
	b.Change(func(state *board.State) { state.Tab = a.Tab })
	if a.Tab == link.Plan {
		s.Plan.begin(b)
	}
}
