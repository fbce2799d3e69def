package mode

import (
	"fmt"
	"slices"
	"strings"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// This file is the lesson's slide that goes from bricks to heights. Its first steps work through an example, one tower
// in each. The learner then answers a question alone, by changing a difference array and dragging the towers.

const (
	reverseTowers = 5
	questionStep  = reverseTowers + 1
)

var (
	exampleBricks = []lesson.Brick{{First: 1, Last: 4}, {First: 2, Last: 5}}

	// In the question no place gets both +1 and −1, and no brick's last tower gets either. A wrong change is therefore
	// known to be wrong as soon as it is made.
	questionBricks = []lesson.Brick{{First: 1, Last: 3}, {First: 2, Last: 5}, {First: 2, Last: 3}}
)

// OwnDifferences is the difference array that the learner fills in.
type OwnDifferences [reverseTowers + 1]int64

func reverseSlide() slide {
	demo := slices.Repeat([]demoStep{then()}, questionStep) // The example is drawn from the count of steps alone.
	for count := range questionBricks {
		demo = append(demo, func(s *Set, _ *board.Board) { s.Player.Differences = differencesOf(questionBricks[:count+1]) })
	}
	demo = append(demo, func(_ *Set, b *board.Board) { b.SetHeights(0, lesson.Heights(reverseTowers, questionBricks...)...) })
	return slide{
		title: text.PrefixTitle, heights: make([]int64, reverseTowers), omit: chart.Pieces | chart.Rises,
		demo: demo, taskStep: questionStep, done: hasAnsweredReverse,
		stepsByHand: func(s *Set) int { return bricksWritten(s.Player.Differences) },
		mode: func(s *Set) Mode {
			if s.asksReverse() {
				return lessonEditing{}
			}
			return passive{}
		},
		show: func(s *Set, b *board.Board, v *Content) {
			v.Slide.Reverse = true
			if s.asksReverse() {
				showReverseQuestion(s, b, v)
			} else {
				showRunningSum(s.Player.Demos, v)
			}
		},
	}
}

func (s *Set) asksReverse() bool { return s.Player.Demos >= questionStep }

// bricksWritten counts the question's first few bricks, if the learner's array holds just those.
func bricksWritten(own OwnDifferences) int {
	for count := len(questionBricks); count > 0; count-- {
		if own == differencesOf(questionBricks[:count]) {
			return count
		}
	}
	return 0
}

func differencesOf(bricks []lesson.Brick) OwnDifferences {
	return OwnDifferences(lesson.Differences(reverseTowers, bricks...))
}

func hasReverseHeights(b *board.Board) bool {
	return slices.Equal(b.Row().Heights(), lesson.Heights(reverseTowers, questionBricks...))
}

func hasAnsweredReverse(s *Set, b *board.Board) bool {
	return s.Player.Differences == differencesOf(questionBricks) && hasReverseHeights(b)
}

// ChangeDifference adds 1 or −1 to a place in the learner's own difference array.
type ChangeDifference struct{ Place, Direction int }

func (a ChangeDifference) apply(s *Set, _ *board.Board) {
	if s.slide() != nil && s.asksReverse() && 0 <= a.Place && a.Place < len(s.Player.Differences) {
		s.Player.Differences[a.Place] += int64(a.Direction)
	}
}

func sayBricks(v *Content, bricks []lesson.Brick) string {
	var ranges []string
	for _, brick := range bricks {
		ranges = append(ranges, text.Plain(brick.First)+"\u2060–\u2060"+text.Plain(brick.Last)) // Word joiners keep a range on one line.
	}
	last := len(ranges) - 1
	return v.say(text.AndLast, strings.Join(ranges[:last], v.say(text.ListComma)), ranges[last])
}

// showRunningSum shows the example, with the heights of its first few towers found.
func showRunningSum(found int, v *Content) {
	row := skyline.New(lesson.Heights(reverseTowers, exampleBricks...))
	v.Scene.Row, v.Scene.Unknown, v.Scene.Marks = row, chart.Range{From: found, To: reverseTowers}, chart.Marks{}
	v.Slide.Words, v.Slide.Lines = v.say(text.PrefixWords, sayBricks(v, exampleBricks)), []string{"h[i] = h[i - 1] + d[i]"}
	v.Slide.Step, v.Slide.CanStep, v.Slide.CanReset, v.Slide.Example = v.say(text.AddUp), found < reverseTowers, false, true
	v.Spoken = Spoken{Height: "0", Text: v.Slide.Words}
	if found <= 0 {
		return
	}
	column := found - 1
	difference, meaning := row.Difference(column), text.PrefixCarries
	term := text.Number(difference)
	if difference > 0 {
		meaning = text.PrefixBegins
	} else if difference < 0 {
		meaning, term = text.PrefixEnded, "("+term+")"
	}
	sum := fmt.Sprintf("h[%d] = h[%d] + d[%d] = %d + %s = %d", found, found-1, found, row.Height(column-1), term, row.Height(column))
	v.Scene.Selected, v.Slide.Reply = chart.Column(column), Reply{v.say(text.PrefixStep, sum, v.say(meaning)), Neutral}
}

func showReverseQuestion(s *Set, b *board.Board, v *Content) {
	own := s.Player.Differences
	v.Scene.Omit = chart.AllParts
	v.Slide.Words, v.Slide.Differences = v.say(text.ReverseWords, sayBricks(v, questionBricks)), own[:]
	if !v.Slide.Done { // The last reply needs the room.
		v.Slide.Words = v.Scene.Wording.Join(v.Slide.Words, v.say(text.ReverseTask))
	}
	v.Slide.Reply = replyToDifferences(own, b, v)
	if written := bricksWritten(own); written == len(questionBricks) {
		v.Slide.Reply = replyToHeights(b, v)
	} else if written > 0 && s.Player.Demos == questionStep+written { // Show me has just made these changes.
		brick := questionBricks[written-1]
		v.Slide.Reply.Text = v.say(text.ReverseShown, text.Plain(brick.First), text.Plain(brick.Last), text.Plain(brick.Last+1))
	}
}

// replyToDifferences names the first wrong change, or else counts the right ones.
func replyToDifferences(own OwnDifferences, b *board.Board, v *Content) Reply {
	var made int64
	for place, wanted := range differencesOf(questionBricks) {
		endsHere := slices.ContainsFunc(questionBricks, func(brick lesson.Brick) bool { return brick.Last == place+1 })
		switch {
		case own[place] < 0 && endsHere:
			return Reply{v.say(text.ReverseTooEarly, text.Column(place), text.Column(place+1)), Costly}
		case own[place] < min(0, wanted) || own[place] > max(0, wanted):
			return Reply{v.say(text.ReverseWrongChange, text.Column(place), text.Signed(own[place])), Costly}
		}
		made += skyline.Size(own[place])
	}
	switch {
	case made > 0:
		return Reply{v.say(text.ReverseSoFar, text.Number(made), text.Number(2*len(questionBricks))), Neutral}
	case hasReverseHeights(b):
		return Reply{v.say(text.ReverseHeightsFirst), Neutral}
	}
	return Reply{}
}

// replyToHeights names a wrong tower only once the learner has gone past it, so that a drag cannot feel for its height.
func replyToHeights(b *board.Board, v *Content) Reply {
	for column, wanted := range lesson.Heights(reverseTowers, questionBricks...) {
		later := b.Row().Heights()[column+1:]
		switch {
		case b.Row().Height(column) == wanted:
		case len(later) > 0 && slices.Max(later) == 0:
			return Reply{v.say(text.ReverseNowHeights), Neutral}
		default:
			return Reply{v.say(text.ReverseWrongHeight, text.Column(column)), Costly}
		}
	}
	return Reply{v.say(text.ReverseRight), Good}
}
