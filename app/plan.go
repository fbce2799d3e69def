package app

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/text"
)

const planFile = "plan.txt"

type planTab struct {
	app.Compo
	P props
}

func (c *planTab) Render() app.UI {
	u := c.P
	groups, answer := u.Groups(), u.Row().Answer()
	if answer == 0 {
		return u.tabBody(app.Section().Text(u.Say(text.PlanEmpty)))
	}
	picked, _ := u.PickedStrip()
	var items []app.UI
	for _, strip := range groups {
		step := strip.Through()
		items = append(items, u.button("group-"+text.Plain(step), text.Interval(strip.Group), func() { u.StopAt(step) }).
			Aria("pressed", strip == picked))
	}
	play := text.Play
	if u.Playing() {
		play = text.Pause
	}
	_, notches := u.Scrubber()
	first, last := groups[0].Before == 0, groups[len(groups)-1].Through() == answer
	return u.tabBody(
		app.P().Class("quiet").Text(u.Say(text.PlanAbout, text.Number(answer))),
		row(
			u.button("play", u.Say(play), u.togglePlay).Class("primary"),
			u.button("previous-group", u.Say(text.Previous), u.PreviousGroup).Disabled(u.Step() == 0),
			u.button("next-group", u.Say(text.Next), u.NextGroup).Disabled(!u.HasNextGroup()),
		).Class("even"),
		app.Input().ID("scrubber").Type("range").Min(0).Max(notches).Aria("label", u.Say(text.Scrubber)).
			Aria("valuetext", u.Say(text.StepOf, text.Number(u.Step()), text.Number(answer))).
			OnInput(u.typingHandler("scrubber", u.scrub), app.EventScope("scrubber")),
		row(
			labelled(u.Say(text.Step), u.numberField("step", u.TypeStep).DataSet("size", answerSize(text.Number(answer)))),
			app.Span().Text(u.Say(text.OfCount, text.Number(answer))),
		),
		app.Div().ID("groups").Role("group").Aria("label", u.Say(text.GroupsLabel)).Body(items...),
		row(
			u.button("earlier-groups", u.Say(text.EarlierGroups), u.EarlierGroups).Disabled(first),
			u.button("later-groups", u.Say(text.LaterGroups), u.LaterGroups).Disabled(last),
		).Class("even").Hidden(first && last),
		u.stripsAdvice(true),
		row(
			u.button("copy-plan", u.Say(text.CopyPlan), func() { u.copyOrSave(planFile, string(lesson.PlanText(u.Heights()))) }),
			u.button("download-plan", u.Say(text.DownloadPlan), func() { u.save(planFile, lesson.PlanText(u.Heights())) }),
		).Class("even"),
	)
}

func (u *ui) scrub(value string) {
	notch, _ := strconv.ParseInt(value, 10, 64) // a range input holds only its notches
	u.Scrub(notch)
}

func (u *ui) togglePlay() {
	if u.TogglePlay(); !u.ticking {
		u.tick()
	}
}

// tick plays on. With reduced motion the chart changes once a second, in still steps.
func (u *ui) tick() {
	if u.ticking = u.Playing(); !u.ticking {
		return
	}
	interval, began := 50*time.Millisecond, time.Now()
	if window().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool() {
		interval = time.Second
	}
	u.after(interval, func() {
		before := u.Step()
		if u.Advance(time.Since(began)); u.Step() != before {
			u.refresh()
		}
		u.tick()
	})
}
