package app

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

type planTab struct {
	app.Compo
	Kit   kit
	Shows mode.PlanView
}

func (c *planTab) Render() app.UI {
	k, plan := c.Kit, c.Shows
	if plan.Total == "" {
		return app.P().Body(words(plan.Sentence))
	}
	step := k.field(mode.StepField, k.Say(text.Step))
	step.Longest = strings.ReplaceAll(plan.Total, ",", "") // A field that grew would move the slider during a drag.
	var groups []app.UI
	for _, group := range plan.Groups {
		groups = append(groups, k.button("group-"+text.Plain(group.Through), group.Name, inMode(mode.StopAt{Step: group.Through})).Aria("pressed", group.Current))
	}
	return app.Div().Class("stack", "plan").Body(
		row(
			k.button("previous-step", k.Say(text.Previous), inMode(mode.Step{Direction: -1})).Class("back").Disabled(!plan.HasPrevious),
			k.button("next-step", k.Say(text.Next), inMode(mode.Step{Direction: +1})).Class("forward").Disabled(!plan.HasNext),
		).Class("even"),
		row(
			&scrubber{Kit: k, Said: plan.Sentence},
			labelled(k.Say(text.Step), step),
		).Class("roomy"),
		// The sentence comes after the slider, which its changing length would otherwise move during a drag.
		app.Div().ID("step-said").Class("note").Role("status").Body(
			app.P().Class("lead").Body(words(plan.Sentence)),
			app.P().Class("quiet").Body(words(k.Join(plan.Changes, plan.Advice))),
		),
		app.Div().ID("groups").Class("roomy").Role("group").Aria("label", k.Say(text.GroupsLabel)).Body(groups...),
		app.P().Class("quiet", "roomy").Body(words(k.Say(text.PlanAbout))),
		row(k.button("copy-plan", k.Say(text.CopyPlan), session.ExportPlan{By: session.Copy}), k.button("download-plan", k.Say(text.DownloadPlan), session.ExportPlan{By: session.Download})).Class("even", "roomy"),
	)
}

// scrubber is the plan's slider. It sets max and value itself, because go-app sets attributes in no fixed order, and
// the browser clamps a value that comes before its max.
type scrubber struct {
	app.Compo
	Kit  kit
	Said string

	input *node
}

func (c *scrubber) Render() app.UI {
	return app.Input().ID("scrubber").Type("range").Aria("label", c.Kit.Say(text.Scrubber)).Aria("valuetext", c.Said).OnInput(c.onInput)
}

func (c *scrubber) OnMount(ctx app.Context) {
	c.input = newNode(c.JSValue())
	c.Kit.host.addControl(ctx, c)
}

func (c *scrubber) OnDismount() { delete(c.Kit.host.controls, c) }

func (c *scrubber) setValue(view *session.View) {
	if plan, open := view.Panel.(*mode.PlanView); open {
		c.input.element.Set("max", text.Plain(plan.Notches))
		c.input.element.Set("value", text.Plain(plan.Notch))
	}
}

func (c *scrubber) onInput(_ app.Context, event app.Event) {
	notch, _ := strconv.ParseInt(valueOf(event), 10, 64) // a range input holds only its notches
	c.Kit.host.do(inMode(mode.Scrub{Notch: notch}))
}
