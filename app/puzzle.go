package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// guessBar is the guess field beside a hidden answer. Once the puzzle is solved it offers the proof and the next
// puzzle.
type guessBar struct {
	app.Compo
	Kit   kit
	Shows mode.PuzzleView
	Next  string
}

func (c *guessBar) Render() app.UI {
	k, solved := c.Kit, c.Shows.Solved
	guess := k.field(mode.GuessField, k.Say(text.YourGuess))
	guess.Placeholder, guess.AfterEnter = guess.Name, "#see-why"
	return app.Div().ID("puzzle").DataSet("solved", onOff(solved)).Body(
		row(
			guess,
			k.buttonThen("submit-guess", k.Say(text.Guess), inMode(mode.Guess{}), "#see-why").Class("primary"),
			k.button("reveal", k.Say(text.Reveal), inMode(mode.Reveal{})).Class("plain"),
		).Hidden(solved),
		app.P().ID("guessed").Role("status").DataSet("mood", c.Shows.Reply.Mood).Body(words(c.Shows.Reply.Text)),
		row(
			k.button("see-why", k.Say(text.SeeWhy), inMode(mode.SeeWhy{})).Class("primary"),
			k.buttonThen("next-puzzle", c.Next, session.NextPuzzle{}, "#guess"),
		).Class("onward").Hidden(!solved),
	)
}

// puzzleTab takes Why's place while the answer is hidden.
type puzzleTab struct {
	app.Compo
	Kit   kit
	Shows mode.PuzzleView
}

func (c *puzzleTab) Render() app.UI {
	k := c.Kit
	return app.Div().Class("stack", "guessing").DataSet("hinted", onOff(len(c.Shows.Hints) > 0)).Body(
		app.P().Class("rule-again", "quiet", "roomy").Body(words(k.Say(k.Story.Rule))),
		app.P().Class("roomy").Body(words(k.Say(text.PuzzleAbout))),
		row(k.hintButton(&c.Shows)),
		hintList(&c.Shows, ""),
	)
}

func (k kit) hintButton(puzzle *mode.PuzzleView) app.HTMLButton {
	name := text.Hint
	if len(puzzle.Hints) > 0 {
		name = text.AnotherHint
	}
	return k.button("hint", k.Say(name), inMode(mode.PuzzleHint{})).Disabled(!puzzle.MoreHints)
}

// hintList lists the hints newest first, so that the newest is visible on a phone. The reminder goes after that hint.
func hintList(puzzle *mode.PuzzleView, reminder string) app.UI {
	var hints []app.UI
	if puzzle != nil {
		for _, hint := range slices.Backward(puzzle.Hints) {
			hints = append(hints, app.P().Body(words(hint), app.Span().Class("reminder").Body(words(reminder))))
			reminder = ""
		}
	}
	return app.Div().ID("hints").Class("stack").Aria("live", "polite").Body(hints...)
}
