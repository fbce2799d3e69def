package session

import (
	"math/rand/v2"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/examples"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

// What puts other heights on the chart, in any mode.
const (
	LoadExample  mode.Verb = "example" // by its id
	NewPuzzle    mode.Verb = "next-puzzle"
	ReadOtherWay mode.Verb = "other-reading"
	LevelFor     mode.Verb = "level"     // the negative heights, for a story by its key
	StepCase     mode.Verb = "step-case" // in a direction
	RestoreCase  mode.Verb = "restore-case"
	Reset        mode.Verb = "reset"        // an embed, to its link
	KeepHeights  mode.Verb = "keep-heights" // that stood in for a link's
	Dismiss      mode.Verb = "dismiss"      // the notice
	DiscardText  mode.Verb = "discard-text" // that was refused

	CaseField mode.FieldID = "case"
)

func (s *Session) load(action mode.Action) {
	switch b, said := s.own, s.intake.notice; action.Verb {
	case LoadExample:
		if example, found := examples.ByID(action.Name); found {
			s.replace(example.Heights(), notice{point: &example.Point})
			if example.Story != nil {
				b.SetStory(example.Story)
			}
		}
	case NewPuzzle:
		s.replace(examples.NewPuzzle(b.Story(), rand.New(rand.NewPCG(rand.Uint64(), 0))), notice{})
		s.modes.Hide(b, true)
	case ReadOtherWay:
		if said.link != "" {
			s.openPasted(said.link, story.ForSigned)
		} else if said.offersText() && said.other.Size < LongText { // a long one goes out to be read
			s.take(said.other.Read())
		}
	case LevelFor:
		if chosen := story.ByKey(action.Name); chosen != nil && !b.SetStory(chosen) {
			b.ZeroNegatives(chosen)
		}
	case StepCase:
		b.PickCase(b.Setting().Case + int(action.Number))
	case RestoreCase:
		b.RestoreCase()
	case Reset:
		if s.page.embed {
			s.openLink(s.links.opening)
		}
	case KeepHeights:
		s.links.fallback = 0
		b.MarkChangedLink(false)
		s.intake.say(b, notice{})
	case DiscardText:
		b.SetUnread("")
	case Dismiss:
		s.intake.say(b, notice{})
	}
}

func (s *Session) replace(heights []int64, said notice) {
	s.own.Load(heights, board.Setting{Story: s.own.Story()})
	s.intake.say(s.own, said)
	s.links.fallback = 0
}

func caseField(b *board.Board) mode.Field {
	setting := b.Setting()
	return mode.RangeField(CaseField, text.Plain(setting.Case+1), 1, int64(setting.File.Len()), func(number int64) { b.PickCase(int(number - 1)) })
}

// alone runs a load as one undo step.
func (s *Session) alone(load func()) {
	s.settle()
	load()
	s.own.Commit()
	s.follow()
}

// InStory is a text as the current story would read it.
func (s *Session) InStory(t Text) Text {
	t.Signed = t.Signed || s.readingStory().Signed
	return t
}

// readingStory is the one that a text is read in. What was typed on the way to a text has no say.
func (s *Session) readingStory() *story.Story {
	if s.box.typing() {
		return s.box.before.Story
	}
	return s.own.Story()
}

// Load shows a text that has been read, or its refusal.
func (s *Session) Load(r Reading) { s.alone(func() { s.take(r) }) }

// Refuse reports input that could not even be read.
func (s *Session) Refuse(reason func(text.Wording) string) {
	s.alone(func() { s.refuse(reason) })
}

// Paste loads a text, or opens it if it is a link to a chart. A refused one waits in the heights box to be mended.
// One number goes to the selected column, if there is one.
func (s *Session) Paste(pasted string) {
	s.alone(func() {
		if height, editable := s.field(mode.HeightField); editable && s.meansOneHeight(pasted) {
			height.Take(pasted)
			return
		}
		s.readText(pasted)
		if len(pasted) < LongText {
			s.keepIfRefused(pasted)
		}
	})
}

func (s *Session) meansOneHeight(pasted string) bool {
	_, err := input.Height(pasted, s.own.Story().Signed)
	return err == nil && s.own.Place().Selected && !s.box.focused
}

func (s *Session) readText(content string) {
	if fragment, found := LinkIn(content); found {
		s.openPasted(fragment, nil)
	} else {
		s.take(s.InStory(TextOf(content)).Read())
	}
}

// IsWholeInput reports whether a paste is more than one number, and so would be misread if it were run
// together with what the heights box holds.
func IsWholeInput(pasted string) bool {
	pasted = strings.TrimSpace(pasted)
	oneKey := utf8.RuneCountInString(pasted) < 2
	return len(pasted) >= LongText || !oneKey && strings.ContainsFunc(pasted, func(char rune) bool { return !unicode.IsDigit(char) })
}
