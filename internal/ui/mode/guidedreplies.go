package mode

import (
	"cmp"
	"slices"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/solver"
)

// Each show function here replies to what the learner did on one slide of guided.go.

// countBricks puts the number of bricks laid in place of the answer, and replies to a move that is not laid yet.
func countBricks(s *Set, b *board.Board, v *Content, overshoot text.Message) (replied bool) {
	used := text.Number(lesson.Used(b.Moves()))
	v.Headline = Headline{Answer: used, Unit: v.say(v.Scene.Wording.Story.Unit, used)}
	switch c := s.try.chosen(b); c.state {
	case anchored:
		v.Slide.Reply = Reply{v.say(text.OtherEnd, text.Plain(c.from)), Neutral}
	case refused:
		v.Slide.Reply = Reply{overshoot.In(v.Scene.Wording), Costly}
	default:
		return false
	}
	return true
}

// buildFreely draws the bricks without their target. It returns the latest brick, unless there is none or the slide
// already has a reply.
func buildFreely(s *Set, b *board.Board, v *Content) (latest solver.Group, found bool) {
	scene, built := &v.Scene, slices.Clone(b.Row().Heights())
	for column := range built {
		built[column] -= scene.Missing.Height(column)
	}
	scene.Row, scene.Missing, scene.NoTarget = skyline.New(built), skyline.New(make([]int64, len(built))), true
	scene.Outlined, scene.Ends = nil, [2]chart.Chips{}
	v.Spoken = Spoken{Height: text.Plain(built[b.Column()]), Text: v.say(text.SliderPlain, text.Column(b.Column()), text.Number(built[b.Column()]))}
	if countBricks(s, b, v, text.TallEnough.With(text.Column(scene.Refused.From))) || len(scene.Laid) == 0 {
		return solver.Group{}, false
	}
	scene.MarkMove(len(scene.Laid) - 1)
	return scene.Laid[len(scene.Laid)-1], true
}

func showFirstBrick(s *Set, b *board.Board, v *Content) {
	if brick, found := buildFreely(s, b, v); found {
		towers := lesson.SayColumns(v.Scene.Wording, brick.Left, brick.Right-brick.Left+1)
		v.Slide.Reply = Reply{v.say(text.BrickLaid, towers), Good}
		if v.Scene.Bends() {
			v.Slide.Reply.Text = v.say(text.BrickBends, towers)
		}
	}
}

// showBrickEnds gives each difference before and after the latest brick, since an earlier brick may have changed it too.
func showBrickEnds(s *Set, b *board.Board, v *Content) {
	v.Slide.Reverse = true
	brick, found := buildFreely(s, b, v)
	if !found {
		return
	}
	change := func(place int, by int64) string {
		now := v.Scene.Row.Difference(place)
		return "(d[" + text.Column(place) + "]: " + text.Signed(now-by) + " → " + text.Signed(now) + ")"
	}
	v.Slide.Lines = []string{"d[l] += 1      " + change(brick.Left, +1), "d[r + 1] -= 1  " + change(brick.Right+1, -1)}
	v.Slide.Reply = Reply{v.say(text.EndsLaid, text.Column(brick.Left), text.Column(brick.Right)), Good}
	if brick.Right+1 == b.Row().Len() {
		v.Slide.Reply.Text = v.say(text.EndsLaidAtEnd, text.Column(brick.Left), text.Column(brick.Right))
	}
}

func showBuilding(s *Set, b *board.Board, v *Content) {
	switch {
	case countBricks(s, b, v, text.SticksOut.With(text.Column(v.Scene.Refused.From))) || !hasLaid(s, b):
	case unfinished(b) && v.Scene.Bends():
		v.Slide.Reply = Reply{v.say(text.BuildBent, v.Headline.Answer), Neutral}
	case unfinished(b):
		v.Slide.Reply = Reply{v.say(text.BuildSoFar, v.Headline.Answer), Neutral}
	case builtBest(b):
		v.Slide.Reply = Reply{v.say(text.BuildBest, v.Headline.Answer), Good}
	default:
		v.Slide.Reply = Reply{v.say(text.BuildFewer, v.Headline.Answer), Costly}
	}
}

func showFirstGuess(s *Set, b *board.Board, v *Content) {
	switch guess, all := s.guess(b).Guessed, b.Row().Whole(); {
	case s.solved(b):
		v.Slide.Reply = Reply{v.say(text.GuessRight, v.Headline.Answer), Good}
	case guess == nil:
	case all.Max <= *guess && *guess < b.Row().Answer():
		v.Slide.Reply = Reply{v.say(text.GuessTallest, text.Number(*guess)), Costly}
	case *guess == all.Total:
		v.Slide.Reply = Reply{v.say(text.GuessCells, text.Number(*guess)), Costly}
	default:
		v.Slide.Reply = Reply{v.Puzzle.Reply.Text, Costly}
	}
}

func showSampleGuess(s *Set, b *board.Board, v *Content) {
	v.Slide.Words = v.say(text.SampleWords, text.Plain(b.Row().Len()), text.Row(b.Row().Heights()))
	switch guess := s.guess(b).Guessed; {
	case s.solved(b):
		sum, _ := lesson.SaySum(b.Row(), 0)
		v.Slide.Reply = Reply{v.say(text.SampleRight, sum, v.Headline.Answer), Good}
	case guess == nil:
	case *guess == b.Row().Answer()-b.Row().Height(0):
		v.Slide.Reply = Reply{v.say(text.SampleFirst, text.Number(*guess)), Costly}
	default:
		v.Slide.Reply = Reply{v.say(text.SampleRetry, text.Number(*guess)), Costly}
	}
}

func showDrag(_ *Set, b *board.Board, v *Content) {
	v.Scene.Outlined = nil
	sum, _ := lesson.SaySum(b.Row(), 0)
	if edit, found := b.LastEdit(); found {
		v.Slide.Reply = Reply{v.say(text.RisesNow, cmp.Or(sum, "0"), v.Headline.Answer, text.Number(edit.AnswerBefore)), Neutral}
	} else if b.Place().Selected {
		v.Slide.Reply = Reply{v.say(text.NowDrag), Neutral}
	}
}

func showNoFewer(_ *Set, b *board.Board, v *Content) {
	v.Scene.Knob, v.Scene.Grips = chart.Range{}, false
	if _, pointing := b.Pointed(); !pointing && !b.Place().Selected {
		v.Scene.Outlined = nil
		return
	}
	v.Slide.Reply.Mood = Neutral
	for _, part := range v.Panel.(*WhyView).Instance {
		v.Slide.Reply.Text += part.Words
	}
}

func showDifference(_ *Set, b *board.Board, v *Content) {
	v.Scene.Knob, v.Scene.Grips = chart.Range{}, false
	if _, pointing := b.Pointed(); !pointing && !b.Place().Selected {
		return
	}
	column, row := b.Described().Column, b.Row()
	name, height, left, difference := text.Column(column), text.Number(row.Height(column)), text.Number(row.Height(column-1)), text.Signed(row.Difference(column))
	v.Slide.Reply = Reply{v.say(text.DeltaFall, name, height, left, difference), Neutral}
	if row.Difference(column) > 0 {
		v.Slide.Reply.Text = v.say(text.DeltaRise, name, height, left, difference)
	}
	if column == row.Len()-1 {
		v.Slide.Reply.Text = v.Scene.Wording.Join(v.Slide.Reply.Text, v.say(text.DeltaEnd))
	}
}
