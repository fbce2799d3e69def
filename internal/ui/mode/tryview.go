package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// TryView is the score, and feedback on the latest move.
type TryView struct {
	TooMany string // why these heights cannot be practised on, if so

	Used, Best      string
	Moved, Finished bool
	Hinted          bool // a move is suggested, and waits to be laid
	Anchored        bool // a move waits for its other end
	NeedsTimes      bool // the heights are too tall to build by sweeps alone

	// Report says what happened. Verdict, if set, replaces it and also says how good the move was.
	Report, Verdict Reply
}

func (*TryView) isPanel() {}

func (t *Try) show(b *board.Board, v *Content) {
	v.Headline.CanPlay = false
	if !fitsPractice(b) {
		v.Panel = &TryView{TooMany: v.say(text.TooManyToTry, text.Number(b.Row().Len()), text.Number(lesson.PracticeColumns))}
		return
	}
	practice, last := replay(b)
	try := &TryView{
		Used: text.Number(practice.Used()), Best: text.Number(practice.Best()),
		Moved: practice.Used() > 0, Finished: practice.Done(),
		Hinted: t.chosen(b).state == hinted, Anchored: t.chosen(b).state == anchored, NeedsTimes: b.Frame().Tall(),
	}
	v.Panel = try
	v.Tools.Sweeps, v.Tip, v.TouchTip = !practice.Done(), v.say(text.SweepTip), v.say(text.SweepTip)
	v.KeyTip = text.SweepKeys
	v.Spoken.Text = v.say(text.SliderMissing, v.Spoken.Text, text.Number(practice.Missing.Height(b.Column())))
	v.Spoken.Rise = ""

	v.Scene.Stage, v.Scene.Laid, v.Scene.Missing = chart.Attempted, practice.Moves(), practice.Missing
	t.mark(b, &v.Scene)
	if !t.chosen(b).report(practice, try, v) {
		assess(practice, last, try, v)
	}
}

// mark shows the move that is being chosen, or else the one pointed at, or else the latest.
func (t *Try) mark(b *board.Board, scene *chart.Scene) {
	c := t.chosen(b)
	move, whole := c.move(b.Row())
	pointed, _ := b.Pointed()
	index, onMove := scene.MoveAt(pointed.Column, pointed.Level)
	switch {
	case whole && c.state != refused:
		scene.MarkSweep(move)
	case onMove:
		scene.MarkMove(index)
	case len(scene.Laid) > 0:
		scene.MarkMove(len(scene.Laid) - 1)
	}
}

// report gives feedback on a move that has not been laid, and reports whether there was any.
func (c choice) report(practice *lesson.Practice, try *TryView, v *Content) (said bool) {
	move, _ := c.move(practice.Target)
	switch c.state {
	case anchored:
		try.Report = Reply{v.say(text.Anchored, text.Plain(c.from)), Neutral}
	case hinted:
		try.Verdict = Reply{v.say(text.HintMove, text.Interval(move)), Neutral}
	case incomplete:
		try.Report = Reply{v.say(text.ChooseEnds), Bad}
	case refused:
		column, _ := practice.Overshoot(move)
		name, target, missing := text.Column(column), text.Number(practice.Target.Height(column)), practice.Missing.Height(column)
		v.Scene.Refused = chart.Column(column)
		try.Report = Reply{v.say(text.Overshoots, name, target, text.Number(missing)), Bad}
		if missing == 0 {
			try.Report.Text = v.say(text.AlreadyFull, name, target)
		} else if skyline.SideOf(missing) != skyline.SideOf(move.Count) {
			try.Report.Text = v.say(text.BothWays, name)
		}
	}
	return c.state != free
}

// assess gives feedback on the latest move, or on the whole attempt once it is over.
func assess(practice *lesson.Practice, last lesson.Outcome, try *TryView, v *Content) {
	over := practice.Used() - practice.Target.Answer()
	switch {
	case practice.Target.Answer() == 0:
		try.Report = Reply{v.say(text.NothingToBuild), Neutral}
	case practice.Used() == 0:
		try.Report = Reply{v.say(text.YourMove), Neutral}
	case practice.Done() && over == 0:
		try.Report = Reply{v.say(text.BuiltOptimally, try.Used), Good}
	case practice.Done():
		try.Report = Reply{v.say(text.FewerWillDo, try.Used), Costly}
		try.Verdict = Reply{v.say(text.BuiltWithMore, try.Used, text.Number(over), v.Headline.Answer), Costly}
	default:
		assessMove(practice, last, try, v)
	}
}

func assessMove(practice *lesson.Practice, last lesson.Outcome, try *TryView, v *Content) {
	move := practice.Moves()[len(practice.Moves())-1]
	name, times := text.Interval(move), text.Number(skyline.Size(move.Count))
	try.Report = Reply{v.say(text.Laid, name), Neutral}
	if last.LostAtLeft+last.LostAtRight == 0 {
		try.Verdict = Reply{v.say(text.MoveKeeps, name, try.Best), Good}
		return
	}
	side := skyline.SideOf(move.Count)
	inside := func(column int) string { return text.Number(side.Of(practice.Missing.Height(column) + move.Count)) }
	outside := func(column int) string { return text.Number(side.Of(practice.Missing.Height(column))) }
	reasons := []text.Message{text.MoveCosts.With(name, try.Best)}
	if last.LostAtLeft > 0 {
		reasons = append(reasons, text.LostAtLeft.With(text.Column(move.Left), outside(move.Left-1), inside(move.Left), times))
	}
	if last.LostAtRight > 0 {
		reasons = append(reasons, text.LostAtRight.With(text.Column(move.Right), inside(move.Right), outside(move.Right+1), times))
	}
	try.Verdict = Reply{v.Scene.Wording.Paragraph(reasons...), Costly}
}
