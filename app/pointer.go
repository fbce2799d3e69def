package app

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/session"
)

// pointerOf places an event in its target's own pixels. The drawing inside takes no events.
func pointerOf(event app.Value) session.Pointer {
	return session.Pointer{
		ID: event.Get("pointerId").Int(), Touch: event.Get("pointerType").String() == "touch",
		X: event.Get("offsetX").Float(), Y: event.Get("offsetY").Float(),
	}
}

// capture takes a press of the main button, and keeps its pointer even outside the element.
func capture(element, event app.Value) (taken bool) {
	if event.Get("button").Int() != 0 {
		return false
	}
	attempt(func() { element.Call("setPointerCapture", event.Get("pointerId")) })
	return true
}

func (u *ui) watchChart() {
	plot := byID("chart")
	measure := func() {
		box := plot.Call("getBoundingClientRect")
		u.Resize(box.Get("width").Float(), box.Get("height").Float())
	}
	measure()
	window().Get("ResizeObserver").New(u.callback(func(app.Value) {
		measure()
		u.refresh()
	})).Call("observe", plot)

	release := func(event app.Value) {
		if u.Gesturing() {
			u.finish(func() { u.Release(event.Get("pointerId").Int()) })
		}
	}
	cancel := func(app.Value) {
		if u.Gesturing() {
			u.finish(u.Cancel)
		}
	}
	u.listen(plot, "pointerdown", func(event app.Value) {
		if pointer := pointerOf(event); capture(plot, event) {
			plot.Call("focus", map[string]any{"preventScroll": true, "focusVisible": false})
			u.do(func() { u.Press(pointer) })
		}
	})
	u.listenClosely(plot, "pointermove", func(event app.Value) {
		// The button can come up unseen, as under a context menu.
		if event.Get("buttons").Int()&1 == 0 {
			release(event)
		}
		u.Move(pointerOf(event))
		u.paint()
	})
	u.listen(plot, "pointerup", release)
	u.listen(plot, "lostpointercapture", release)
	u.listen(plot, "pointercancel", cancel)
	u.listen(window(), "blur", cancel)
	u.listen(plot, "pointerleave", u.stopPointing)
	u.listen(plot, "wheel", func(event app.Value) { u.wheel(plot, event) })
}

func (u *ui) stopPointing(app.Value) {
	u.Point(-1)
	u.paint()
}

// wheel leaves plain scrolling to the page, or to the page around an embed.
func (u *ui) wheel(plot, event app.Value) {
	const pixelsPerLine, pixelsPerDoubling = 33, 120
	across, down := event.Get("deltaX").Float(), event.Get("deltaY").Float()
	if event.Get("deltaMode").Int() != 0 {
		across, down = across*pixelsPerLine, down*pixelsPerLine
	}
	if event.Get("shiftKey").Bool() && across == 0 {
		across, down = down, 0
	}
	switch {
	case event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool():
		u.do(func() { u.ZoomAt(event.Get("offsetX").Float(), math.Exp2(-down/pixelsPerDoubling)) })
	case u.Zoomed() && math.Abs(across) > math.Abs(down):
		u.do(func() { u.Pan(across / plot.Get("clientWidth").Float()) })
	default:
		return
	}
	event.Call("preventDefault")
}

func (u *ui) watchOverview() {
	overview := byID("overview")
	pan := func(event app.Value) {
		u.do(func() { u.PanTo(pointerOf(event).X / overview.Get("clientWidth").Float()) })
	}
	u.listen(overview, "pointerdown", func(event app.Value) {
		if capture(overview, event) {
			pan(event)
		}
	})
	u.listen(overview, "pointermove", func(event app.Value) {
		if overview.Call("hasPointerCapture", event.Get("pointerId")).Bool() {
			pan(event)
		}
	})
}
