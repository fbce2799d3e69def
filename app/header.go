package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
)

type header struct {
	app.Compo
	P props
}

func (c *header) Render() app.UI {
	u := c.P
	var stories []app.UI
	for _, story := range text.Stories {
		name := text.Voice{Language: u.Voice().Language, Story: story}.Tell(text.StoryName)
		stories = append(stories, u.button("story-"+story.String(), name, func() { u.Story = story }).Aria("pressed", u.Story == story))
	}
	return app.Header().Body(
		app.H1().Text("Risers"),
		app.Div().Class("segments").Role("group").Aria("label", u.Say(text.StoryLabel)).Body(stories...),
		u.button("language", u.Say(text.OtherLanguage), func() { u.Language = u.otherLanguage() }).
			Class("plain").Lang(u.otherLanguage().Tag()),
		u.exportMenu(),
		&sharePopover{P: u},
	)
}

func (u *ui) otherLanguage() text.Language {
	if u.Voice().Language == text.Chinese {
		return text.English
	}
	return text.Chinese
}
