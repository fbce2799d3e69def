package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

type tryTab struct {
	app.Compo
	Kit    kit
	Shows  mode.TryView
	Puzzle *mode.PuzzleView
}

func (c *tryTab) Render() app.UI {
	k, try := c.Kit, c.Shows
	if try.TooMany != "" {
		return element("section").Class("stack").Body(
			app.P().Body(words(try.TooMany)),
			k.buttonThen("borrow-example", k.Say(text.BorrowExample), inMode(mode.PractiseOnExample{}), "#chart").Class("primary"),
		)
	}
	score := func(id string, name text.Phrase, number string) app.HTMLDiv {
		return app.Div().Hidden(number == "").Body(element("dt").Body(words(k.Say(name))), element("dd").ID(id).Body(words(number)))
	}
	part := func(id mode.FieldID, name text.Phrase) app.UI { return labelled(k.Say(name), k.field(id, k.Say(name))) }
	hint := k.button("hint", k.Say(text.Hint), inMode(mode.SuggestMove{})).Disabled(try.Finished)
	if c.Puzzle != nil {
		hint = k.hintButton(c.Puzzle)
	}
	var howToMove string
	if !try.Moved { // On a phone a hint replaces the instructions, so the hint repeats them.
		howToMove = k.Say(text.SweepTip)
	}
	return app.Div().Class("stack", "try").DataSet("hinted", onOff(c.Puzzle != nil && len(c.Puzzle.Hints) > 0 && !try.Anchored)).Body(
		app.P().ID("try-about").Class("roomy").Body(words(k.Say(text.TryAbout))),
		element("dl").Class("score").DataSet("size", sizeOf(cmp.Or(try.Best, try.Used))).Body(
			score("moves-used", text.MovesUsed, try.Used),
			score("best-possible", text.BestPossible, try.Best).Class("roomy"),
		),
		row(k.button("undo-move", k.Say(text.UndoMove), inMode(mode.UndoMove{})).Disabled(!try.Moved), hint, k.button("restart", k.Say(text.Restart), inMode(mode.Restart{})).Disabled(!try.Moved)).Class("even"),
		k.fold("type-move", text.TypeMove, app.Div().ID("move").Body(
			part(mode.FromField, text.From),
			part(mode.ToField, text.To),
			part(mode.TimesField, text.Times),
			k.button("lay", k.Say(text.Lay), inMode(mode.Lay{})).Disabled(try.Finished),
		)).Class("roomy").Attr("open", try.NeedsTimes).On("toggle", c.onToggle),
		// The feedback comes after the buttons, so that its changing length cannot move them.
		reply(cmp.Or(try.Verdict, try.Report)).ID("feedback").Role("status"),
		row(k.button("lay-hint", k.Say(text.LayHint), inMode(mode.Lay{}))).Hidden(!try.Hinted),
		hintList(c.Puzzle, howToMove),
	)
}

// onToggle empties Times when its fold is closed, so that a count which cannot be seen never applies to a sweep.
func (c *tryTab) onToggle(_ app.Context, event app.Event) {
	if !event.Get("target").Get("open").Bool() && !c.Shows.Hinted {
		c.Kit.host.act(func(s *session.Session) {
			s.TypeInField(mode.TimesField, "")
			s.LeaveField(mode.TimesField)
		})
	}
}
