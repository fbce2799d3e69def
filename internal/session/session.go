// Package session is the page without its DOM: the state of one visit, and all
// that a visitor can do to it. The app calls its methods and shows the result.
package session

import (
	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/editor"
	"github.com/risers/risers/internal/examples"
	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/story"
	"github.com/risers/risers/internal/text"
)

// none stands for no column.
const none = -1

// Session is one visit. Its exported fields may be set directly.
type Session struct {
	Story    *story.Story
	Language text.Language // the visitor's or the link's choice, if any
	Strips   bool
	Draw     bool

	preferred     text.Language
	tab           link.Tab
	hidden, embed bool

	editor  *editor.Editor
	editing source
	loaded  loaded
	notice  Notice

	carried    carried
	linkFailed bool

	width, height float64
	window        window
	selected      int
	pointed       int
	termsAround   int

	gesture  gesture
	typing   typing
	playback playback
	practice practice
	check    check
	guessed  Words
}

// New opens the first example for a browser that prefers a language.
func New(preferred text.Language) *Session {
	s := &Session{Story: story.Unnamed, preferred: preferred, editor: editor.New(examples.Opening(), editor.Setting{}), width: 640, height: 320}
	s.forgetLessons()
	s.startOver()
	return s
}

// Words are worded late, so that they follow a change of story or language.
type Words func(text.Voice) string

func words(messages ...text.Message) Words {
	return func(voice text.Voice) string { return voice.Read(messages...) }
}

// Voice is the current language and story.
func (s *Session) Voice() text.Voice {
	if s.Language == "" {
		return s.Story.In(s.preferred)
	}
	return s.Story.In(s.Language)
}

// Say words a phrase in the current voice.
func (s *Session) Say(phrase text.Phrase, args ...string) string {
	return s.Voice().Say(phrase, args...)
}

func (s *Session) word(w Words) string {
	if w == nil {
		return ""
	}
	return w(s.Voice())
}

// Heights are the visitor's heights, for reading until the next edit.
func (s *Session) Heights() []int64 { return s.editor.Row().Heights() }

// Row is what the chart shows: the heights, or an example borrowed for practice.
func (s *Session) Row() *skyline.Skyline {
	if s.practice.borrowed {
		return s.practice.Target
	}
	return s.editor.Row()
}

// Tab is the open tab.
func (s *Session) Tab() link.Tab { return s.tab }

// Embedded reports whether the chart and the answer are shown alone.
func (s *Session) Embedded() bool { return s.embed }

// showing reports whether a tab is on screen, and so has a say in the chart.
func (s *Session) showing(tab link.Tab) bool { return s.tab == tab && !s.hidden && !s.embed }

// OpenTab shows a tab.
func (s *Session) OpenTab(tab link.Tab) {
	s.Cancel()
	s.EndEdit()
	s.tab, s.playback.playing = tab, false
	if s.practice.borrowed && tab != link.Try {
		s.practice = practice{}
		s.startOver()
	}
}

// Scene is what the chart shows now.
func (s *Session) Scene() chart.Scene {
	scene := chart.Scene{Frame: s.frame(), Row: s.Row(), Look: s.Story.Look, Voice: s.Voice(), Secret: s.hidden}
	scene.Selected, scene.Knob = chart.Column(s.selected), chart.Column(s.selected)
	if s.pointed != none {
		scene.Pointed = chart.Column(s.pointed)
	}
	switch {
	case s.hidden:
	case s.showing(link.Plan):
		scene.Stage, scene.Done = chart.Planned, s.Step()
		scene.MarkOperation(s.Row().Reach(s.Step()))
	case s.Practising():
		s.addPractice(&scene)
	case s.Strips && (s.embed || s.tab == link.Why):
		scene.Stress = chart.Strips
	}
	return scene
}
