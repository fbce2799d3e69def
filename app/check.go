package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

type checkTab struct {
	app.Compo
	Kit   kit
	Shows mode.CheckView

	verdict mode.Reply // as last rendered
}

// OnUpdate scrolls a new diagnosis into view, with its field above it. It leaves the page still under a pointer that is
// down, since a drag, or leaving the field for a button, can also bring a diagnosis.
func (c *checkTab) OnUpdate(ctx app.Context) {
	before := c.verdict
	c.verdict = c.Shows.Verdict
	if c.verdict == before || c.verdict.Mood != mode.Good && c.verdict.Mood != mode.Bad {
		return
	}
	ctx.Defer(func(app.Context) {
		pressing := c.Kit.host.session.PointerDown() || find(document(), "button:active").Truthy()
		if c.Mounted() && !pressing && boxOf("diagnosis").Get("bottom").Int() > window().Get("innerHeight").Int() {
			scrollIntoView(find(document(), "#my-answer"), "start")
		}
	})
}

func (c *checkTab) Render() app.UI {
	k, check := c.Kit, c.Shows
	printed := k.field(mode.OutputField, k.Say(text.CheckPrompt))
	printed.AnyText, printed.AfterEnter = true, "#"+"next-test"
	return app.Div().Class("stack", "check").Body(
		element("label").Attr("for", string(mode.OutputField)).Body(words(k.Say(text.CheckPrompt))),
		row(printed, k.button("copy-input", k.Say(text.CopyInput), session.ExportInput{By: session.Copy})),
		row(
			k.buttonThen("next-test", cmp.Or(check.Next, k.Say(text.NoNextTest)), inMode(mode.NextTest{}), "#my-answer").Class("forward").Disabled(check.Next == ""),
			k.buttonThen("start-over", k.Say(text.StartOver), inMode(mode.ForgetOutputs{}), "#my-answer"),
		).Class("spread-out").Hidden(!check.Begun),
		app.Div().ID("diagnosis").Class("stack").Role("status").Body(c.findings()...),
		element("h2").Body(words(k.Say(text.TestsHeading))),
		app.P().Class("quiet").Body(words(k.Say(text.CheckCommand))),
		code(check.Command).ID("check-command"),
		app.P().Body(outwardLink(judge.Releases, k.Say(text.DownloadRisers)).ID("download-risers")),
		app.P().Class("quiet").Body(words(k.Say(text.GetRisers))),
		code(judge.Install).ID("install-command"),
		app.P().Class("quiet").Body(words(check.Tests)),
		row(k.slowButton("download-tests", k.Say(text.DownloadTests), session.DownloadTests{})),
	)
}

func (c *checkTab) findings() []app.UI {
	k, check := c.Kit, c.Shows
	var earlier []app.UI
	for _, run := range check.Earlier {
		earlier = append(earlier, app.P().DataSet("mood", run.Mood).Body(words(run.Text)))
	}
	forget := k.buttonThen("forget-earlier", k.Say(text.ProgramChanged), inMode(mode.ForgetEarlier{}), "#my-answer").Class("small")
	findings := []app.UI{reply(check.Verdict), app.Div().Class("runs").Body(earlier...), row(forget).Hidden(earlier == nil), app.P().Body(words(check.Lead))}
	for _, suspect := range check.Suspects {
		findings = append(findings, app.Div().Class("note", "stack").Body(
			app.P().Class("lead").Body(words(suspect.Cause)),
			app.P().Body(words(suspect.Fix)),
			app.P().Class("quiet").Body(words(suspect.Tiny)),
			row(k.buttonThen("load-"+suspect.ID, k.Say(text.LoadTiny), inMode(mode.LoadTiny{Mistake: suspect.ID}), "#my-answer").Class("small")).Hidden(!suspect.CanLoad),
		))
	}
	return append(findings, app.P().Body(words(check.Sister)), app.P().Body(words(check.Closing)))
}
