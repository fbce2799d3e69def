package app

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

type checkTab struct {
	app.Compo
	Kit   kit
	Shows mode.CheckView
}

// OnMount is for a link or a judge's report, which opens the tab with a diagnosis.
func (c *checkTab) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

// OnUpdate scrolls a new diagnosis into view, with its field above it if the first mistake's code still fits. It leaves
// the page still under a pointer that is down, since a drag, or leaving the field for a button, can also bring a diagnosis.
func (c *checkTab) OnUpdate(ctx app.Context) {
	before, verdict := c.Kit.host.lastVerdict, c.Shows.Verdict
	c.Kit.host.lastVerdict = verdict
	if verdict == before || verdict.Mood != mode.Good && verdict.Mood != mode.Bad {
		return
	}
	ctx.Defer(func(app.Context) {
		pressing := c.Kit.host.session.PointerDown() || find(document(), "button:active").Truthy()
		if !c.Mounted() || pressing || boxOf("diagnosis").Get("bottom").Int() <= window().Get("innerHeight").Int() {
			return
		}
		scrollIntoView(find(document(), "#my-answer"), "start")
		if first := find(document(), "#diagnosis .mistake"); first.Truthy() {
			scrollIntoView(first, "nearest")
		}
	})
}

func (c *checkTab) Render() app.UI {
	k, check := c.Kit, c.Shows
	printed := k.field(mode.OutputField, k.Say(text.CheckPrompt))
	printed.AnyText, printed.Placeholder, printed.AfterEnter = true, k.Say(text.ProgramsOutput), "#next-test"
	return app.Div().Class("stack", "check").Body(
		element("label").Attr("for", string(mode.OutputField)).Body(words(k.Say(text.CheckPrompt))),
		row(printed, k.button("copy-input", k.Say(text.CopyInput), session.ExportInput{By: session.Copy})),
		row(k.buttonThen("next-test", cmp.Or(check.Next, k.Say(text.NoNextTest)), inMode(mode.NextTest{}), "#my-answer").Class("forward").Disabled(check.Next == "")).Hidden(!check.Begun),
		app.Div().ID("diagnosis").Class("stack").Role("status").Body(c.findings()...),
		row(k.buttonThen("start-over", k.Say(text.StartOver), inMode(mode.ForgetOutputs{}), "#my-answer").Class("small")).Hidden(!check.Begun),
		element("h2").Body(words(k.Say(text.TestsHeading))),
		app.P().Class("quiet").Body(words(k.Say(text.CheckCommand))),
		code(check.Command).ID("check-command"),
		app.P().Class("quiet").Body(words(k.Say(text.GetRisers))),
		code(judge.Install).ID("install-command"),
		app.P().Class("quiet").Body(outwardLink(judge.Releases, k.Say(text.DownloadRisers)).ID("download-risers")),
		app.P().Class("quiet").Body(words(check.Tests)),
		row(k.slowButton("download-tests", k.Say(text.DownloadTests), session.DownloadTests{})),
	)
}

// findings puts the likeliest cause straight after the verdict, since a phone has room for little more.
func (c *checkTab) findings() []app.UI {
	k, check := c.Kit, c.Shows
	var languages, earlier []app.UI
	for i, name := range lesson.LoopLanguages {
		languages = append(languages, control("mistake-language-"+text.Plain(i), name, func() { c.Kit.host.codeLanguage = i }).Aria("pressed", c.Kit.host.codeLanguage == i))
	}
	hasBoth := slices.ContainsFunc(check.Suspects, func(s mode.Suspect) bool { return s.Code.CPlusPlus != "" && s.Code.Python != "" })
	findings := []app.UI{
		reply(check.Verdict),
		row(app.P().Body(words(check.Lead)), app.If(hasBoth, func() app.UI { return k.segments(text.SolutionLabel, languages...) })).Class("causes").Hidden(check.Lead == ""),
	}
	for _, suspect := range check.Suspects {
		findings = append(findings, app.Div().Class("note", "stack").Body(
			app.Div().Class("mistake").Body(app.P().Class("lead").Body(words(suspect.Cause)), c.wrongAndRight(suspect.Code)),
			app.P().Body(words(suspect.Fix)),
			app.P().Class("quiet").Body(words(suspect.Tiny)),
			row(k.buttonThen("load-"+suspect.ID, k.Say(text.LoadTiny), inMode(mode.LoadTiny{Mistake: suspect.ID}), "#my-answer").Class("small")).Hidden(!suspect.CanLoad),
		))
	}
	for _, run := range check.Earlier {
		earlier = append(earlier, app.P().DataSet("mood", run.Mood).Body(words(run.Text)))
	}
	forget := k.buttonThen("forget-earlier", k.Say(text.ProgramChanged), inMode(mode.ForgetEarlier{}), "#my-answer").Class("small")
	return append(findings,
		app.P().Body(words(check.Sister)),
		app.Div().Class("runs").Body(earlier...), row(forget).Hidden(earlier == nil),
		app.P().Body(words(check.Closing)),
	)
}

// wrongAndRight shows a mistake's lines in the chosen language, or in the only one that has them.
func (c *checkTab) wrongAndRight(code judge.Code) app.UI {
	diff := cmp.Or(code.CPlusPlus, code.Python)
	if lesson.LoopLanguages[c.Kit.host.codeLanguage] == "Python" {
		diff = cmp.Or(code.Python, code.CPlusPlus)
	}
	if diff == "" {
		return nil
	}
	var lines []app.UI
	for _, line := range judge.Lines(diff) {
		tag, mark := "div", app.Span()
		switch line.Mark {
		case judge.WrongLine:
			tag, mark = "del", mark.Role("img").Aria("label", c.Kit.Say(text.WrongLine)).Body(words("✗"))
		case judge.RightLine:
			tag, mark = "ins", mark.Role("img").Aria("label", c.Kit.Say(text.RightLine)).Body(words("✓"))
		}
		lines = append(lines, element(tag).Body(mark, words(line.Text)))
	}
	return element("pre").Attr("translate", "no").Body(lines...)
}
