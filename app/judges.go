package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/problem/sisters"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
)

// judgesFold lists where the problem is set, and its sisters. Their answers read the whole row, so they wait until the fold is open and a drag is over.
type judgesFold struct {
	app.Compo
	Kit    kit
	Signed bool

	open    bool
	answers []*node
	row     skyline.Fingerprint // that they are for
	wording text.Wording
}

func (c *judgesFold) Render() app.UI {
	k := c.Kit
	var judges, lines []app.UI
	for _, chosen := range story.All {
		for _, judge := range chosen.Judges {
			if chosen.Signed == c.Signed {
				judges = append(judges, element("li").Body(app.Span().Body(words(judge.Name)), app.Span().Class("quiet").Body(words(judge.Title))))
			}
		}
	}
	for i, sister := range sisters.All {
		lines = append(lines, element("li").Body(
			app.Span().Body(words(k.Say(sister.Rule))), app.Span().ID(sisterID(i)).Class("lead"), app.Span().Class("quiet").Body(words(sister.Source)),
		))
	}
	return k.fold("judges", text.JudgesFold,
		element("ul").Class("judges").Body(judges...),
		element("h3").Body(words(k.Say(text.SistersHeading))),
		element("ul").ID("sisters").Body(lines...),
	).On("toggle", c.onToggle)
}

func sisterID(index int) string { return "sister-" + text.Plain(index+1) }

func (c *judgesFold) OnMount(ctx app.Context) {
	for i := range sisters.All {
		c.answers = append(c.answers, nodeIn(c, "#"+sisterID(i)))
	}
	c.Kit.host.attach(ctx, c)
}

func (c *judgesFold) OnDismount() { c.Kit.host.detach(c) }

func (c *judgesFold) onToggle(app.Context, app.Event) {
	c.open = c.JSValue().Get("open").Bool()
	c.Kit.host.show()
}

func (c *judgesFold) paint(view *session.View) {
	row := view.Scene.Row
	if !c.open || view.Proof == nil || c.row == row.Fingerprint() && c.wording == view.Wording {
		return
	}
	if view.Dragging {
		c.row = 0
		for _, answer := range c.answers {
			answer.text("…")
		}
		return
	}
	c.row, c.wording = row.Fingerprint(), view.Wording
	for i, sister := range sisters.All {
		if answer, allowed := sister.Answer(row.Heights()); allowed {
			c.answers[i].text(text.Number(answer))
		} else {
			c.answers[i].text(view.Wording.Say(text.NotForNegative))
		}
	}
}
