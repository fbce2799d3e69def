package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

type header struct {
	app.Compo
	Kit   kit
	Shows headerShows
}

type headerShows struct {
	Story                                             *story.Story
	Popup                                             string
	Share                                             session.ShareView
	Edits, Drawing, NarrowFigures, FigureSheet, InSet bool
}

func (c *header) Render() app.UI {
	k, other := c.Kit, c.Kit.Language.Next()
	var stories []app.UI
	for _, chosen := range story.All {
		stories = append(stories, k.button("story-"+chosen.Key, k.Say(chosen.Words.Name), session.SetStory{Story: chosen}).Aria("pressed", chosen == c.Shows.Story))
	}
	return element("header").Body(
		app.P().Class("brand").Body(words("Risers")),
		row(
			k.segments(text.StoryLabel, stories...),
			control("start-lesson", k.Say(text.StartLesson), k.host.startLesson).Class("plain", "forward"),
		).Class("ways-in"),
		k.button("language", other.Name(), session.SetLanguage{Language: other}).Class("plain").Lang(other.Tag()),
		c.moreMenu(),
		control("present-lesson", k.Say(text.Present), k.host.present).Class("plain"),
		k.helpDialog(c.Shows.Popup),
		c.figureDialog(),
		&sharePopover{Kit: k, Popup: c.Shows.Popup, Shows: c.Shows.Share},
		app.Input().ID("file").Type("file").Hidden(true).OnChange(c.openChosenFile),
	)
}

func (c *header) moreMenu() app.UI {
	k, shows := c.Kit, c.Shows
	item := func(id string, name text.Phrase, action session.Action) app.HTMLButton {
		return k.menuItem(id, name, func() { k.host.do(action) })
	}
	checked := func(item app.HTMLButton, on bool) app.HTMLButton {
		return item.Role("menuitemcheckbox").Aria("checked", on)
	}
	hide := func() { k.host.do(session.HideAnswer{On: !c.Shows.Share.Hidden}) }
	return k.menu("more", text.More, shows.Popup, []app.UI{
		k.menuItem("present", text.Present, k.host.present),
		checked(k.menuItem("hide", text.HideAnswer, hide), shows.Share.Hidden),
		item("new-puzzle", text.NewPuzzle, session.NewPuzzle{}).Hidden(shows.InSet), // It would replace the set.
	}, []app.UI{
		k.menuItem("open-file", text.OpenFile, func() { find(c.JSValue(), "#file").Call("click") }),
		checked(item("draw", text.Draw, inMode(mode.ToggleDrawing{})), shows.Drawing).Hidden(!shows.Edits),
	}, []app.UI{
		control("save-figure", k.Say(text.SaveFigure), func() { k.host.openPopup(figurePopup, ".primary") }).Role("menuitem").TabIndex(-1),
		item("copy-table", text.CopyTable, session.CopyTable{}),
		item("download-input", text.DownloadInput, session.ExportInput{By: session.Download}),
	}, []app.UI{
		control("help", k.Say(text.Help), func() { k.host.openPopup(helpPopup, "button") }).Role("menuitem").TabIndex(-1),
	})
}

func (c *header) openChosenFile(_ app.Context, event app.Event) {
	chooser := event.Get("target")
	c.Kit.host.openFiles(chooser.Get("files"))
	chooser.Set("value", "") // Otherwise choosing the same file again would fire no event.
}
