package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
)

const helpPopup = "help"

func (k kit) helpDialog(open string) app.UI {
	return app.Div().Class("anchor").ID(helpPopup + "-anchor").Body(k.dialog(helpPopup, text.Help, open,
		element("h3").Body(words(k.Say(text.HelpInput))),
		k.helpList(text.InputLines),
		app.P().Class("quiet").Body(words(k.Say(text.HelpLimits))),
		element("h3").Body(words(k.Say(text.MakeHomework))),
		app.Div().Class("stack").Body(k.homeworkHow()...),
		element("h3").Body(words(k.Say(text.HelpKeys))),
		k.helpList(text.KeyLines),
		app.P().Class("quiet").Body(outwardLink("third-party-notices.txt", k.Say(text.Licences)).ID("licences")),
	))
}

// homeworkHow tells a coach how to make a set, in Help and in Share.
func (k kit) homeworkHow() []app.UI {
	return []app.UI{app.P().Body(words(k.Say(text.HomeworkHow))), element("pre").Attr("translate", "no").Body(words(text.HomeworkExample))}
}

func (k kit) helpList(lines []text.HelpLine) app.UI {
	var entries []app.UI
	for _, line := range lines {
		entries = append(entries, element("dt").Body(words(line.Typed)), element("dd").Body(words(k.Say(line.Meaning))))
	}
	return element("dl").Body(entries...)
}
