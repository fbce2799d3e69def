package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// slide is the words and controls of the current slide, in the guided lesson or a presentation.
// It takes the place of the tabs. tabBody is what a tab would show, for a slide that has no words of its own.
func (k kit) slide(shows mode.SlideView, tabBody app.UI) app.UI {
	forward := k.button("lesson-next", k.Say(text.SlideNext), inMode(mode.TurnSlide{Direction: +1})).Disabled(!shows.HasNext)
	if shows.Lesson && !shows.Presented && !shows.HasNext {
		forward = k.buttonThen("lesson-next", k.Say(text.Finish), session.LeaveDetour{}, "#start-lesson")
	}
	forward = forward.Class("forward")
	if shows.Done {
		forward = forward.Class("primary")
	}
	tools := row(
		k.stepButton(shows).Class("plain"),
		k.button("lesson-reset", k.Say(text.StartAgain), inMode(mode.ResetSlide{})).Class("plain").Hidden(!shows.CanReset || !shows.Lesson),
	)
	if shows.Example { // Its step button is beside its code.
		yourTurn := k.buttonThen("your-turn", k.Say(text.YourTurn), inMode(mode.ResetSlide{}), "#"+differenceButtonID(0, +1))
		if shows.CanStep {
			tools = row(yourTurn.Class("plain"))
		} else {
			tools = row(yourTurn.Class("primary"))
		}
	}
	return app.Div().ID("lesson").DataSet("code", onOff(shows.Code != nil)).Body(
		row(
			element("h1").ID("slide-title").TabIndex(-1).Body(words(shows.Title)).Hidden(!shows.Lesson),
			app.Span().ID("slide-number").Body(words(k.Say(text.SlideOf, text.Plain(shows.Number), text.Plain(shows.Count)))),
			k.buttonThen("lesson-exit", "✕", session.LeaveDetour{}, "#start-lesson").Class("sign", "plain").
				Aria("label", k.Say(text.ExitLesson)).Title(k.Say(text.ExitLesson)).Hidden(!shows.Lesson),
		).Class("slide-top"),
		app.Div().ID("tab-body").Body(app.If(shows.Words == "", func() app.UI { return tabBody }).Else(func() app.UI { return k.slideBody(shows) })),
		row(
			k.button("lesson-back", k.Say(text.SlideBack), inMode(mode.TurnSlide{Direction: -1})).Class("back").Disabled(!shows.HasBack),
			tools.Class("slide-tools"),
			forward,
		).Class("slide-turn"),
	)
}

// stepButton hands the focus on to Your turn, since it is disabled after its last step.
func (k kit) stepButton(shows mode.SlideView) app.HTMLButton {
	return k.buttonThen("lesson-step", shows.Step, inMode(mode.StepSlide{}), "#your-turn.primary").
		Disabled(!shows.CanStep).Hidden(shows.Step == "" || shows.Presented)
}

func (k kit) slideBody(shows mode.SlideView) app.UI {
	return app.Div().Class("slide-body").Body(
		app.P().ID("slide-words").Aria("live", "polite").Body(words(shows.Words)),
		app.If(shows.Guess, func() app.UI {
			guess := k.field(mode.GuessField, k.Say(text.YourGuess))
			guess.Placeholder = guess.Name
			return row(guess, k.button("submit-guess", k.Say(text.Guess), inMode(mode.Guess{})).Class("primary")).ID("slide-guess").Hidden(shows.Done)
		}),
		app.If(shows.Lines != nil, func() app.UI {
			step := app.If(shows.Example, func() app.UI { return k.stepButton(shows).Class("primary") })
			return row(code(strings.Join(shows.Lines, "\n")), step).ID("slide-lines")
		}),
		app.If(shows.Code != nil, func() app.UI { return k.loop(shows) }),
		app.If(shows.Submit, func() app.UI { return k.submission(shows) }),
		reply(shows.Reply).ID("slide-reply").Role("status"),
	)
}

func (k kit) codeLanguages(shows mode.SlideView) app.UI {
	var languages []app.UI
	for i, name := range lesson.LoopLanguages {
		languages = append(languages, k.button("slide-language-"+text.Plain(i), name, inMode(mode.SetCodeLanguage{Index: i})).Aria("pressed", i == shows.Language))
	}
	return k.segments(text.SolutionLabel, languages...)
}

// loop is the solution's loop, with the line that has just run marked, and its variables.
func (k kit) loop(shows mode.SlideView) app.UI {
	var lines, variables []app.UI
	for _, line := range shows.Code.Lines {
		lines = append(lines, app.Div().Aria("current", line.Statement == shows.Code.Current).Body(words(line.Text)))
	}
	for i, name := range [...]string{"h", "left", "total"} {
		variables = append(variables, app.Span().Body(words(name+" = "+shows.Code.Variables[i])))
	}
	return app.Div().ID("loop").Attr("translate", "no").Body(
		row(k.codeLanguages(shows), row(variables...).ID("variables")).Class("spread-out"), // The code's length must not move the switch.
		element("pre").Body(lines...),
	)
}

func (h *host) startLesson() {
	h.focus.next = "#slide-title"
	if h.view.Slide == nil {
		h.act(func(*session.Session) { h.address.StartLesson() })
	}
}
