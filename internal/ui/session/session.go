// Package session is the page without its DOM. It holds the board and the modes,
// routes input to the active mode, and gives back a View: a plain value that the
// screen, figures and links are made from.
package session

import (
	"time"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// What can be done in any mode, apart from loading, sharing and exporting.
const (
	SetStory    mode.Verb = "story"       // by its key
	SetLanguage mode.Verb = "language"    // by its name
	Hide        mode.Verb = "hide-answer" // on (1) or off (0)
	Present     mode.Verb = "present"     // on (1) or off (0)
	OpenPopup   mode.Verb = "popup"       // by its name, or none
)

// Session is one visit.
type Session struct {
	own   *board.Board
	modes mode.Set
	page  page

	// At most one of these is under way.
	gesture gesture
	form    mode.Form
	box     heightsBox
	heldKey string

	intake      intake
	fieldsAbout subject
	links       links
	share       share
	packed      packed
}

// page is how the visit is presented.
type page struct {
	preferred, chosen text.Language
	embed, present    bool
	theme             link.Theme
	popup             string
	narrowFigures     bool
	width, height     int // of the screen
}

// New opens the first example, on the page at base, for a browser that prefers a language.
func New(base string, preferred text.Language) *Session {
	return &Session{
		own:   board.New(story.Opening.Example, story.Opening),
		page:  page{preferred: preferred, width: 1280, height: 800},
		links: links{base: base},
	}
}

// board is the one on screen.
func (s *Session) board() *board.Board { return s.modes.Active().Board(s.own) }

func (s *Session) wording() text.Wording {
	if s.page.chosen == "" {
		return s.own.Story().In(s.page.preferred)
	}
	return s.own.Story().In(s.page.chosen)
}

// settle ends whatever is under way, keeping what it did, so that the next input is an undo step of its own.
func (s *Session) settle() {
	s.gesture.end()
	s.form.End()
	s.box.endTyping()
	s.heldKey = ""
	s.own.Commit()
}

// follow brings up to date what is kept beside the document. Every input ends with it, so that reading need not.
func (s *Session) follow() {
	if s.gesture.active() {
		return
	}
	if !s.form.Open() {
		s.intake.follow(s.own)
		s.links.follow(s.own)
		s.followFields()
		s.modes.Follow(s.board())
	}
	s.followShare()
}

// Do carries out an action as one undo step, and returns anything for the browser to copy, save or say.
func (s *Session) Do(action mode.Action) Output {
	if id, blocked := s.form.Blocker(string(action.Verb)); blocked {
		return Output{Focus: id}
	}
	s.settle()
	s.route(action)
	if action.Verb == SetStory && s.own.Story().Signed && s.intake.notice.offer == &text.OpenInGround { // that is what was offered
		action = ReadOtherWay.Action()
		s.route(action)
	}
	s.own.Commit()
	s.follow()
	return s.output(action)
}

func (s *Session) route(action mode.Action) {
	switch action.Verb {
	case SetStory:
		s.setStory(story.ByKey(action.Name))
	case SetLanguage:
		s.page.chosen = text.Nearest(action.Name)
	case Hide:
		s.modes.Hide(s.board(), action.Number != 0)
	case Present:
		s.page.present = action.Number != 0
		s.modes.Compact(s.board(), s.page.present || s.page.embed)
	case OpenPopup:
		s.page.popup, s.share.status = action.Name, nil
		if s.sharing() && s.Playing() { // the step is in the link, which must hold still to be copied or scanned
			s.modes.Do(s.board(), mode.Play.Action())
		}
	case NarrowFigures:
		s.page.narrowFigures = !s.page.narrowFigures
	default:
		s.load(action)
		s.share.choose(action)
		s.modes.Do(s.board(), action)
	}
}

// setStory offers to change the heights where a story cannot show them, and says in which cases.
func (s *Session) setStory(story *story.Story) {
	if story == nil || s.own.SetStory(story) {
		return
	}
	where, cases := text.BelowZeroHere.With(), s.own.CasesBelowZero()
	if len(cases) > 1 {
		where = text.BelowZeroInCases.With(text.Number(len(cases)))
	} else if cases[0] != s.own.Setting().Case {
		where = text.BelowZeroInCase.With(text.Column(cases[0]))
	}
	words := func(wording text.Wording) string {
		return wording.Say(text.HasNegatives, wording.Say(story.Words.Name), where.In(wording))
	}
	s.intake.say(s.own, notice{words: words, warns: true, offer: &text.LevelAndLeave, action: LevelFor.Of(story.Key)})
}

// Hover carries out an action that only marks something in passing, and so interrupts nothing.
func (s *Session) Hover(action mode.Action) { s.modes.Active().Do(s.board(), action) }

// Escape takes back the innermost thing that is open, and reports whether there was one.
func (s *Session) Escape() (used bool) {
	defer s.follow()
	switch {
	case s.page.popup != "":
		s.page.popup = ""
	case s.gesture.active():
		s.Cancel()
	case s.form.Cancel():
	case s.intake.notice.urgent():
		s.intake.say(s.own, notice{})
	case s.cancelHeights(), s.modes.Active().Cancel():
	case s.page.present:
		s.Do(Present.By(0))
	case s.board().Place().Selected:
		s.board().Deselect()
	default:
		return false
	}
	return true
}

// Resize sets the size of the chart, and of the screen.
func (s *Session) Resize(size chart.Size, screenWidth, screenHeight int) {
	s.own.Resize(size)
	s.page.width, s.page.height = screenWidth, screenHeight
}

// Playing reports whether Advance should be called.
func (s *Session) Playing() bool { return s.modes.Playing(s.board()) }

// Advance plays on, unless a hand is on the page. It reports whether another step was reached.
func (s *Session) Advance(elapsed time.Duration) (stepped bool) {
	if s.gesture.active() || s.form.Open() {
		return false
	}
	before := s.options()
	s.modes.Advance(s.board(), elapsed)
	s.follow()
	return s.options() != before || !s.Playing()
}
