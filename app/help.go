package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
)

func (u *ui) helpPopover() app.UI {
	opener := u.button("help", u.Say(text.Help), func() { u.togglePopup("help", "button") })
	return u.withPopup("help", "dialog", opener,
		u.popupTitle("help", text.Help),
		app.H3().Text(u.Say(text.HelpKeys)),
		u.helpList(text.KeyLines),
		app.H3().Text(u.Say(text.HelpInput)),
		u.helpList(text.InputLines),
		app.P().Class("quiet").Text(u.Say(text.HelpLimits)),
	)
}

func (u *ui) helpList(lines []text.HelpLine) app.UI {
	var entries []app.UI
	for _, line := range lines {
		entries = append(entries, app.Elem("dt").Text(line.Typed), app.Elem("dd").Text(u.Say(line.Meaning)))
	}
	return app.Elem("dl").Body(entries...)
}
