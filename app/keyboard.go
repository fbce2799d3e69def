package app

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

func (h *host) watchKeys() {
	h.listen(document(), "keydown", func(event app.Value) {
		// Autofill sends events that have no key.
		if event.Get("key").Truthy() && !event.Get("defaultPrevented").Bool() && h.pressKey(event) {
			event.Call("preventDefault")
		}
	})
	h.listen(document(), "keyup", func(app.Value) { h.actWithoutSaving(func(s *session.Session) { s.ReleaseKey() }) })
}

func (h *host) pressKey(event app.Value) (used bool) {
	key := mode.Key{Name: event.Get("key").String(), Shift: event.Get("shiftKey").Bool()}
	// AltGr, which some layouts need for [ and ], reports as Ctrl and Alt together.
	control, alt := event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool(), event.Get("altKey").Bool()
	switch {
	case control && !alt:
		return !h.hasOwnUndo(event) && h.historyKey(key, event.Get("code").String())
	case alt && len(key.Name) > 1:
		return false
	case h.view.Slide != nil && h.clickerKey(key, event):
		return true
	case h.popupKey(key.Name, event):
		return true
	case key.Name == "Escape" && h.cancelReading():
		return true
	case key.Name == "Escape":
		h.act(func(s *session.Session) { used = s.Escape() })
		return used
	case within(event, "#chart"):
		h.act(func(s *session.Session) { used = s.PressKey(key) })
	}
	if !used && strings.HasPrefix(key.Name, "Page") && h.view.Popup == "" {
		// Page Up and Page Down step through the plan wherever the focus is.
		h.act(func(s *session.Session) { used = s.PressKey(key) })
	}
	return used
}

// clickerKey turns a slide for a key that a presentation remote sends. The arrow keys are left to the chart or the code
// when that has the focus, and to a field that is being typed in. Space is left to any field. Outside a presentation, it
// also ignores Space, Up and Down, and any key while a popup is open.
func (h *host) clickerKey(key mode.Key, event app.Value) (used bool) {
	if strings.HasPrefix(key.Name, "Arrow") && (within(event, "#chart, #solution") || h.hasOwnUndo(event)) {
		return false
	}
	if key.Name == " " && within(event, textFields) {
		return false
	}
	if !h.view.Present && (h.view.Popup != "" || slices.Contains([]string{" ", "ArrowUp", "ArrowDown"}, key.Name)) {
		return false
	}
	h.act(func(s *session.Session) { used = s.PressClicker(key) })
	if used && key.Name == " " && within(event, "button") { // Some browsers would click the button when Space is released.
		event.Get("target").Call("blur")
	}
	return used
}

// hasOwnUndo is true in a number field that has been typed in. Anywhere else, Ctrl+Z is the page's Undo.
func (h *host) hasOwnUndo(event app.Value) bool {
	return h.view.Fields[mode.FieldID(event.Get("target").Get("id").String())].Typed
}

func (h *host) historyKey(key mode.Key, code string) (used bool) {
	name := strings.ToLower(key.Name)
	if len(name) > 1 { // On a layout without Latin letters, the physical key decides.
		name = strings.ToLower(strings.TrimPrefix(code, "Key"))
	}
	switch {
	case name == "y" || name == "z" && key.Shift:
		h.do(session.Redo{})
	case name == "z":
		h.do(session.Undo{})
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
