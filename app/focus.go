package app

// moveFocus runs after a render, when the element to go to exists.
func (u *ui) moveFocus() {
	focused := document().Get("activeElement")
	switch {
	case u.focusNext != "":
		if element := document().Call("querySelector", u.focusNext); element.Truthy() {
			element.Call("focus")
		}
	case focused.Truthy() && focused.Get("disabled").Truthy():
		// A button that disabled itself would drop the keyboard's place.
		refuge := focused.Call("closest", "#tab-body")
		if !refuge.Truthy() {
			refuge = byID("chart")
		}
		refuge.Call("focus", map[string]any{"preventScroll": true})
	}
	if u.showPanel && window().Call("getComputedStyle", byID("chart").Get("parentElement")).Get("position").String() == "sticky" {
		byID("panel").Call("scrollIntoView")
	}
	u.focusNext, u.showPanel = "", false
}
