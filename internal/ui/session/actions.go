package session

import (
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/source"
)

// Action is a command from a button. Each action is a type whose apply method carries it out. The actions in this file
// change how the page is presented. The rest are beside what they work on.
type Action interface {
	apply(s *Session) Output
}

// InMode wraps an action of the modes.
func InMode(action mode.Action) Action { return inMode{action} }

type inMode struct{ action mode.Action }

func (a inMode) apply(s *Session) Output {
	s.modes.Do(s.board, a.action)
	return Output{}
}

// Output is something for the browser to do. The zero value is nothing.
type Output struct {
	Kind          OutputKind
	Name, Content string // Name is a file name, which a Copy uses too if it has to fall back on a download
	Width, Height int    // of a picture
	Text          source.Text
	Message       string
	Focus         mode.FieldID // a field that has to be corrected first
}

// OutputKind says what to do with an Output's content.
type OutputKind int

const (
	Nothing OutputKind = iota
	Download
	Picture // an SVG, to be saved as PNG
	Copy
	Link     // to be copied, with the outcome going to LinkCopied
	LongRead // of the Text, with the outcome going to Load
)

// SetStory changes the story, or offers to change the heights that it cannot show.
type SetStory struct{ Story *story.Story }

func (a SetStory) apply(s *Session) Output {
	if a.Story != s.board.Story() {
		s.showOwnHeights()
	}
	if a.Story.Signed && offersSignedStory(s.board) {
		return ReadOtherWay{}.apply(s)
	}
	if !s.board.SetStory(a.Story) {
		s.board.Say(belowZeroNotice(s.board, a.Story))
	}
	return Output{}
}

// SetLanguage overrides the browser's language.
type SetLanguage struct{ Language text.Language }

func (a SetLanguage) apply(s *Session) Output {
	s.page.chosen = a.Language
	return Output{}
}

// HideAnswer makes the heights a puzzle, or ends that.
type HideAnswer struct{ On bool }

func (a HideAnswer) apply(s *Session) Output {
	s.leaveDetour()
	s.board.Hide(a.On)
	return s.copyLink()
}

// OpenPopup opens a menu or a dialog by its name. The empty name closes it.
type OpenPopup struct{ Name string }

func (a OpenPopup) apply(s *Session) Output {
	s.page.popup, s.share.status = a.Name, nil
	if s.showsLink() && s.Playing() {
		// The link includes the step, so playback pauses while the link is copied or scanned.
		s.modes.Do(s.board, mode.Play{})
	}
	return s.copyLink()
}

// Dismiss closes the notice.
type Dismiss struct{}

func (Dismiss) apply(s *Session) Output {
	s.board.Say(board.Notice{})
	return Output{}
}
