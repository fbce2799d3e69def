package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/session"
	"github.com/risers/risers/internal/text"
)

type menuItem struct {
	id     string
	name   text.Phrase
	action func()
}

// menu is a button that opens groups of items.
func (u *ui) menu(id, label string, groups ...[]menuItem) app.UI {
	var items []app.UI
	for i, group := range groups {
		if i > 0 {
			items = append(items, app.Div().Role("separator"))
		}
		for _, item := range group {
			items = append(items, u.button(item.id, u.Say(item.name), func() {
				if u.popup == id {
					u.closePopup()
					item.action()
				}
			}).Role("menuitem").TabIndex(-1))
		}
	}
	opener := u.button(id, label, func() { u.togglePopup(id, `[role="menuitem"]`) }).Class("opens")
	return u.withPopup(id, "menu", opener, items...)
}

// withPopup puts a menu or a dialog beside the button that opens it.
func (u *ui) withPopup(id, role string, opener app.HTMLButton, content ...app.UI) app.UI {
	return app.Div().Class("anchor").ID(id+"-anchor").Body(
		opener.Aria("haspopup", role).Aria("expanded", u.popup == id).Aria("controls", id+"-popup"),
		app.Div().ID(id+"-popup").Class("popup").Role(role).Aria("labelledby", id).TabIndex(-1).
			DataSet("open", onOff(u.popup == id)).Body(content...),
	)
}

func (u *ui) popupTitle(id string, title text.Phrase) app.UI {
	return row(app.H2().Text(u.Say(title)), u.signButton("close-"+id, "✕", text.Close, u.closePopup).Class("plain")).Class("title")
}

// togglePopup opens a popup with the focus on what a selector finds inside it.
func (u *ui) togglePopup(id, focus string) {
	if u.popup == id {
		u.closePopup()
	} else {
		u.popup, u.focusNext = id, "#"+id+"-popup "+focus
	}
}

// closePopup may find it closed already: a double click is quicker than a render.
func (u *ui) closePopup() {
	if u.popup != "" {
		u.popup, u.focusNext = "", "#"+u.popup
	}
}

func (u *ui) watchPopups() {
	for _, leaving := range []string{"pointerdown", "focusin"} {
		u.listen(document(), leaving, func(event app.Value) {
			if u.popup != "" && !within(event, "#"+u.popup+"-anchor") {
				u.popup = ""
				u.refresh()
			}
		})
	}
}

func (u *ui) popupKey(key session.Key, event app.Value) (used bool) {
	if u.popup == "" {
		if used = (key.Name == "ArrowDown" || key.Name == "ArrowUp") && within(event, `[aria-haspopup="menu"]`); used {
			first := `[role="menuitem"]`
			if key.Name == "ArrowUp" {
				first += ":last-child"
			}
			u.do(func() { u.togglePopup(event.Get("target").Get("id").String(), first) })
		}
		return used
	}
	if key.Name == "Escape" {
		u.do(u.closePopup)
		return true
	}
	items := window().Get("Array").Call("from", byID(u.popup+"-popup").Call("querySelectorAll", `[role="menuitem"]`))
	if items.Length() == 0 {
		return false
	}
	if key.Name == "Tab" { // leaves the menu from its button
		byID(u.popup).Call("focus")
		u.do(func() { u.popup = "" })
		return false
	}
	next, used := stepThrough(key.Name, "ArrowUp", "ArrowDown", items.Call("indexOf", event.Get("target")).Int(), items.Length())
	if used {
		items.Index(next).Call("focus")
	}
	return used
}
