package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/story"
	"github.com/risers/risers/internal/text"
)

type header struct {
	app.Compo
	P props
}

func (c *header) Render() app.UI {
	u := c.P
	var stories []app.UI
	for _, story := range story.All {
		name := u.Say(story.Words.Name)
		stories = append(stories, u.button("story-"+story.String(), name, func() { u.Story = story }).Aria("pressed", u.Story == story))
	}
	return app.Header().Body(
		app.H1().Text("Risers"),
		app.Div().Class("segments").Role("group").Aria("label", u.Say(text.StoryLabel)).Body(stories...),
		u.button("language", u.otherLanguage().Name(), func() { u.Language = u.otherLanguage() }).
			Class("plain").Lang(u.otherLanguage().Tag()),
		u.exportMenu(),
		&sharePopover{P: u},
	)
}

func (u *ui) otherLanguage() text.Language { return u.Voice().Language.Next() }
