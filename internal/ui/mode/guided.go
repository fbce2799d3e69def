package mode

import (
	"slices"
	"strings"
	"sync"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/solver"
)

// guidedLesson lists the slides of the guided lesson. Links name a slide by its number, so a new one goes at the end.
var guidedLesson func() []slide

// The list is made on first use, and assigned in init because its functions refer back to it.
func init() { guidedLesson = sync.OnceValue(guidedSlides) }

// LessonStory is the story that the guided lesson is told in.
var LessonStory = story.Blocks

var (
	// openGround is the target of the slides on which the learner builds freely. It is never drawn, and only bounds the towers.
	openGround = []int64{4, 4, 4, 4, 4, 4}

	fourTowers = []int64{1, 4, 2, 4}

	// judgeSample is the sample whose answer is none of the numbers in its question, so that copying one cannot pass.
	judgeSample = LessonStory.Samples[1].Heights
)

// lessonEditing changes heights by a drag or an arrow key alone. The lesson has no room for the height field, and its
// words count on the towers that they name.
type lessonEditing struct{ Editing }

func editingInLesson(*Set) Mode { return lessonEditing{} }

func (lessonEditing) fields(*board.Board) []Field { return nil }

func (e lessonEditing) Bind(b *board.Board, key Key) Action {
	if strings.HasPrefix(key.Name, "Arrow") {
		return e.Editing.Bind(b, key)
	}
	return navigationKey(b, key)
}

func guidedSlides() []slide {
	const plain = chart.Rises | chart.Differences
	return []slide{{
		title: text.BrickTitle, words: text.BrickWords, heights: openGround, tab: link.Try, omit: plain,
		show: showFirstBrick, done: hasLaid, demo: layDemo(lesson.Brick{First: 2, Last: 5}),
	}, {
		title: text.BuildTitle, words: text.BuildWords, heights: []int64{1, 3, 2}, tab: link.Try, omit: plain,
		show: showBuilding, done: hasBuiltBest, demo: layDemo([]lesson.Brick{{First: 1, Last: 3}, {First: 2, Last: 3}, {First: 2, Last: 2}}...),
	}, {
		title: text.GuessTitle, words: text.GuessWords, heights: []int64{3, 1, 3}, hidden: true, omit: plain,
		show: showFirstGuess, done: (*Set).solved, demo: guessDemo,
	}, {
		title: text.RisesTitle, words: text.RisesWords, heights: fourTowers, mode: editingInLesson, omit: chart.Differences,
		show: showDrag, done: changedFrom(fourTowers), demo: []demoStep{then(Select{2}, Nudge{-1}), then(Select{3}, Nudge{-1})},
	}, {
		title: text.NoFewerSlideTitle, words: text.NoFewerWords, heights: fourTowers, whyStep: noFewer, omit: chart.Differences,
		show: showNoFewer, done: hasPicked, demo: pickDemo(0, 1, 2, 3),
	}, {
		title: text.DeltaTitle, words: text.DeltaWords, heights: fourTowers, mode: editingInLesson, omit: chart.Pieces,
		show: showDifference, done: hasPicked, demo: pickDemo(1, 2),
	}, {
		title: text.EndsTitle, words: text.EndsWords, heights: openGround, tab: link.Try,
		show: showBrickEnds, done: hasLaid, demo: layDemo([]lesson.Brick{{First: 2, Last: 4}, {First: 1, Last: 6}}...),
	},
		reverseSlide(),
		traceSlide(text.BackToLoop, []int64{2, 1, 3}),
		{
			title: text.SampleTitle, heights: judgeSample, hidden: true, omit: chart.Differences,
			show: showSampleGuess, done: (*Set).solved, demo: guessDemo,
		}, {
			title: text.SubmitTitle, words: text.SubmitWords, heights: judgeSample, omit: chart.Differences,
			mode: func(*Set) Mode { return passive{} },
			show: func(_ *Set, _ *board.Board, v *Content) { v.Slide.Submit = true },
		}}
}

// Lesson returns the modes for a slide of the guided lesson, counted from 1, and puts its heights on a scratch board.
func Lesson(scratch *board.Board, number int) Set {
	modes := Set{Player: Player{Deck: GuidedLesson}}
	modes.openSlide(scratch, number-1)
	return modes
}

// then combines some actions into one step of a demonstration.
func then(actions ...Action) demoStep {
	return func(s *Set, b *board.Board) {
		for _, action := range actions {
			action.apply(s, b)
		}
	}
}

// layDemo lays one brick in each step.
func layDemo(bricks ...lesson.Brick) (demo []demoStep) {
	for _, brick := range bricks {
		demo = append(demo, func(s *Set, b *board.Board) {
			s.try.setMoves(b, append(slices.Clip(b.Moves()), solver.Group{Left: brick.First - 1, Right: brick.Last - 1, Count: 1}))
		})
	}
	return demo
}

func pickDemo(columns ...int) (demo []demoStep) {
	for _, column := range columns {
		demo = append(demo, then(Select{column}))
	}
	return demo
}

var guessDemo = []demoStep{func(s *Set, b *board.Board) {
	s.changeGuess(b, func(guess *board.Guess) { guess.Guessed = new(b.Row().Answer()) })
}}

func hasLaid(_ *Set, b *board.Board) bool      { return len(b.Moves()) > 0 }
func hasBuiltBest(_ *Set, b *board.Board) bool { return builtBest(b) }
func hasPicked(_ *Set, b *board.Board) bool    { return b.Place().Selected }

func changedFrom(heights []int64) func(*Set, *board.Board) bool {
	return func(_ *Set, b *board.Board) bool { return !slices.Equal(b.Row().Heights(), heights) }
}
