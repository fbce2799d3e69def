package app

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/session"
)

// textFields keep their own paste and undo.
const textFields = `input[type="text"]:not([readonly]), textarea:not([readonly])`

func (u *ui) watchKeys() {
	u.listen(document(), "keydown", func(event app.Value) {
		// Autofill sends events that have no key.
		if event.Get("key").Truthy() && u.pressKey(event) {
			event.Call("preventDefault")
		}
	})
	u.listen(byID("chart"), "keyup", func(app.Value) { u.finish(u.ReleaseKey) })
	u.listen(byID("chart"), "blur", func(app.Value) { u.EndEdit() })
}

func (u *ui) pressKey(event app.Value) (used bool) {
	key := session.Key{
		Name:  event.Get("key").String(),
		Shift: event.Get("shiftKey").Bool(),
		At:    time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond)),
	}
	// AltGr, which some layouts need for [ and ], reports as Ctrl and Alt together.
	control, alt := event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool(), event.Get("altKey").Bool()
	switch {
	case control && !alt:
		return !within(event, textFields) && u.historyKey(key)
	case alt && len(key.Name) > 1:
		return false
	case u.popupKey(key, event) || u.tabKey(key, event):
		return true
	case key.Name == "Escape":
		u.finish(u.Cancel)
	case within(event, "#chart"):
		u.do(func() { used = u.PressKey(key) })
	case key.Name == "PageUp" || key.Name == "PageDown":
		if within(event, "#panel") {
			u.do(func() { used = u.PressKey(key) })
		}
	case key.Name == "Enter" && within(event, "#height, #column"):
		u.focusNext = "#chart"
		u.finish(u.EndEdit)
	}
	return used
}

func (u *ui) historyKey(key session.Key) (used bool) {
	switch name := strings.ToLower(key.Name); {
	case name == "y" || name == "z" && key.Shift:
		u.finish(u.Redo)
	case name == "z":
		u.finish(u.Undo)
	default:
		return false
	}
	return true
}

// stepThrough returns where a key moves the focus among count items, as menus and tabs do.
func stepThrough(key, back, forward string, at, count int) (next int, used bool) {
	switch key {
	case back:
		return (max(at, 0) + count - 1) % count, true
	case forward:
		return (at + 1) % count, true
	case "Home":
		return 0, true
	case "End":
		return count - 1, true
	}
	return at, false
}
