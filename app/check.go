package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/text"
)

type checkTab struct {
	app.Compo
	P props
}

func (c *checkTab) Render() app.UI {
	u := c.P
	diagnosis, contest := u.Diagnose(), u.Story.Limits
	findings := []app.UI{
		app.P().Class("verdict").DataSet("mood", diagnosis.Mood).Text(diagnosis.Verdict),
		app.P().Text(diagnosis.Lead),
	}
	for _, mistake := range diagnosis.Suspects {
		findings = append(findings, u.suspect(mistake))
	}
	return u.tabBody(
		app.Label().For("my-answer").Text(u.Say(text.CheckPrompt)),
		row(
			u.field("my-answer", u.TypePrinted),
			u.button("copy-input", u.Say(text.CopyInput), func() { u.copyOrSave(inputFile, input.AsJudge(u.Heights())) }),
		),
		app.Div().ID("diagnosis").Class("stack").Role("status").Body(findings...),
		app.H2().Text(u.Say(text.TestsHeading)),
		app.P().Class("quiet").Text(u.Say(text.TestsAbout, text.Number(contest.Columns), text.Number(contest.Height))),
		row(u.button("download-tests", u.Say(text.DownloadTests), func() { u.slowly(u.downloadTests) })),
	)
}

func (u *ui) suspect(mistake lesson.Mistake) app.UI {
	wrong, right := mistake.Prints(mistake.Tiny), lesson.Answer(mistake.Tiny)
	return app.Div().Class("suspect").Body(
		app.H3().Text(u.Say(mistake.Cause)),
		app.P().Text(u.Say(mistake.Fix)),
		app.P().Class("quiet").Text(u.Say(text.TinyResult, input.AsList(mistake.Tiny), text.Number(wrong), text.Number(right))),
		row(
			u.button("load-"+mistake.ID, u.Say(text.LoadTiny), func() {
				u.LoadTiny(mistake)
				u.focusNext = "#my-answer"
			}).Class("small"),
		),
	)
}

func (u *ui) downloadTests() {
	archive, err := lesson.JudgeArchive(u.Story.Limits, time.Now())
	if err != nil {
		u.flash(err.Error())
		return
	}
	u.save("risers-"+u.Story.String()+"-tests.zip", archive)
}
