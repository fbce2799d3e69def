package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// Content is what the modes show.
type Content struct {
	Scene    chart.Scene
	Headline Headline
	Spoken   Spoken
	Tools    Tools
	Tip      string // how to use the chart
	TouchTip string
	KeyTip   text.Phrase
	Edit     string // what the last edit did to the answer

	Tabs   []TabView
	Tab    link.Tab
	Panel  Panel       // nil if the active mode has none
	Slide  *SlideView  // set while slides are playing
	Puzzle *PuzzleView // set while the answer is hidden, in any tab

	AfterPuzzle bool // these heights were one, so the next is on offer

	chartOnly bool // only Scene and Headline will be used, so a mode may leave out the rest
}

func (v *Content) say(phrase text.Phrase, args ...string) string {
	return v.Scene.Wording.Say(phrase, args...)
}

// Panel is a tab's content. app/panel.go has a component for each concrete type.
type Panel interface{ isPanel() }

// HideAnswer removes the answer and everything that would give it away. Figures and screen readers use the same
// content, so they cannot leak it either.
func (v *Content) HideAnswer() {
	v.Headline = Headline{Answer: "?"}
	v.Spoken.Rise, v.Edit = "", ""
	v.Scene.Secret, v.Scene.Ends = true, [2]chart.Chips{}
	if try, ok := v.Panel.(*TryView); ok {
		try.Best, try.Verdict = "", Reply{}
		if try.Report.Mood == Good {
			try.Report = Reply{}
		}
	}
	if v.Puzzle != nil && v.Puzzle.Solved {
		v.Puzzle.Reply, v.Puzzle.Solved = Reply{}, false
	}
}

// Spoken is the cursor's column, for a screen reader.
type Spoken struct{ Height, Text, Rise string }

// Tools say which controls there are, and which can be used.
type Tools struct {
	CanUndo, CanRedo bool
	Lowest           int64 // the lowest height that the story allows

	Edits, Drawing, Sweeps bool
	CanAppend              bool

	Column                         string // the name of the selected column, where it can be edited
	CanLower, CanRaise             bool
	CanInsert, CanRemove           bool
	NeedsZoom, Zoomed, CanZoomIn   bool
	Illegible                      bool // the columns are too narrow for numbers of their own
	HasEarlierStart, HasLaterStart bool
	InView                         string // names the columns in view; empty if all are
}

// Mood is how a reply should look.
type Mood string

const (
	Neutral Mood = "neutral"
	Good    Mood = "good"
	Costly  Mood = "costly"
	Bad     Mood = "bad"
)

// Reply is feedback on something that the visitor did.
type Reply struct {
	Text string
	Mood Mood
}

// Content is what the modes show, with the answer in it even if it is hidden.
func (s *Set) Content(b *board.Board, wording text.Wording) Content {
	var c Content
	s.fill(&c, b, wording)
	c.Tabs, c.Tab = s.tabViews(b, wording), s.openTab(b)
	return c
}

// ChartContent is Content for a step of a drag. Only its Scene and Headline are complete.
func (s *Set) ChartContent(b *board.Board, wording text.Wording) Content {
	c := Content{chartOnly: true}
	s.fill(&c, b, wording)
	return c
}

func (s *Set) fill(c *Content, b *board.Board, wording text.Wording) {
	active, steps, marked := s.Active(b), b.Row().Answer(), markedColumn(b)
	if active == &s.Plan {
		steps, marked = s.Plan.step(b), s.Plan.markedColumn(b)
	}
	c.Headline = headlineOf(b, wording, steps, marked)
	c.showRow(b, wording)
	c.Scene.Emphasis, c.Scene.Omit = s.picture(b, active)
	active.show(b, c)
	s.showPuzzle(b, c)
	if s.slide() != nil {
		s.showSlide(b, c)
	}
}

// plainBars leaves out all but the bars and their orange rises.
const plainBars = chart.Pieces | chart.Differences

// picture says what the chart emphasises and what it leaves out. It is plain bars unless a mode or a slide needs more.
func (s *Set) picture(b *board.Board, active Mode) (emphasis chart.Emphasis, omit chart.Parts) {
	switch {
	case active == &s.Why || active == Editing{}: // An embed shows no proof, but draws the step that its link names.
		emphasis, omit = s.Why.picture()
	case active == &s.Plan || active == &s.try && fitsPractice(b):
		omit = 0
	default:
		omit = plainBars
	}
	if current := s.slide(); current != nil {
		omit = current.omit
	}
	return emphasis, omit
}

// showRow adds what every mode shows.
func (v *Content) showRow(b *board.Board, wording text.Wording) {
	frame := b.Frame()
	v.Scene = chart.Scene{Frame: frame, Row: b.Row(), Look: b.Story().Look, ByGroups: frame.Tall(), Wording: wording}
	if b.Place().Selected {
		v.Scene.Selected = chart.Column(b.Column())
	}
	if cell, found := b.Pointed(); found {
		v.Scene.Pointed = chart.Column(cell.Column)
	}
	if v.chartOnly {
		return
	}
	v.KeyTip = text.SelectKeys
	v.Tools = Tools{
		Lowest:  b.Story().Lowest(),
		CanUndo: b.CanUndo(), CanRedo: b.CanRedo(),
		NeedsZoom: b.NeedsZoom(), Zoomed: b.Zoomed(), CanZoomIn: b.CanZoomIn(), Illegible: !frame.Legible(),
	}
	v.Spoken = Spoken{
		Height: text.Plain(b.Height()),
		Text:   v.say(text.SliderPlain, text.Column(b.Column()), text.Number(b.Height())),
		Rise:   v.say(text.SliderLevel),
	}
	if rise := b.Row().Begins(b.Column()); rise > 0 {
		v.Spoken.Rise = v.say(text.SliderRise, text.Number(rise))
	}
	if b.Zoomed() {
		v.Tools.InView = v.say(text.PartOfRow, text.Column(frame.From), text.Plain(frame.To), text.Number(b.Row().Len()))
	}
}
