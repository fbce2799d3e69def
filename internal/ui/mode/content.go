package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/text"
)

// Content is what the modes show.
type Content struct {
	Scene    chart.Scene
	Headline Headline
	Spoken   Spoken
	Tools    Tools
	Tip      string // how to use the chart
	TouchTip string

	Tabs   []TabView
	Tab    link.Tab
	Panel  Panel       // nil if the active mode has none
	Proof  *Proof      // in Why
	Puzzle *PuzzleView // set while the answer is hidden, in any tab

	AfterPuzzle bool // these heights were one, so the next is on offer
}

func (v *Content) say(phrase text.Phrase, args ...string) string {
	return v.Scene.Wording.Say(phrase, args...)
}

// Panel is what a tab shows. app/panel.go has a component for each type of it.
type Panel interface{ isPanel() }

// HideAnswer takes out the answer, and all that follows from it. Figures and screen readers get no more than is left.
func (v *Content) HideAnswer() {
	v.Headline = Headline{Answer: "?"}
	v.Spoken.Rise = ""
	v.Scene.Secret, v.Scene.Ends = true, [2]chart.Chips{}
	if try, ok := v.Panel.(*TryView); ok {
		try.Best, try.Optimum, try.Verdict = "", "", Reply{}
		if try.Report.Mood == Good {
			try.Report = Reply{}
		}
	}
	if v.Puzzle.Solved {
		v.Puzzle.Reply, v.Puzzle.Solved = Reply{}, false
	}
}

// TabView is a tab on offer.
type TabView struct {
	Tab  link.Tab
	Name string
}

// Spoken is the cursor's column, for a screen reader.
type Spoken struct{ Height, Text, Rise string }

// Tools say which controls there are, and which can be used.
type Tools struct {
	CanUndo, CanRedo bool
	Lowest           int64 // of the heights that there can be

	Edits, Drawing, Sweeps bool
	CanAppend              bool

	Column                         string // the name of the selected column, where it can be edited
	CanLower, CanRaise             bool
	CanInsert, CanRemove           bool
	NeedsZoom, Zoomed, CanZoomIn   bool
	Illegible                      bool // the columns are too narrow for numbers of their own
	HasEarlierStart, HasLaterStart bool
	InView                         string // which columns are, if not all
}

// Mood is how a reply should look.
type Mood string

const (
	Neutral Mood = "neutral"
	Good    Mood = "good"
	Costly  Mood = "costly"
	Bad     Mood = "bad"
)

// Reply is the page's word on something that the visitor did.
type Reply struct {
	Text string
	Mood Mood
}
