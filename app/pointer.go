package app

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// pointerOf converts an event to the plot's coordinates. The SVG inside ignores pointer events, so the offsets are
// always relative to the plot.
func (c *chartCard) pointerOf(event app.Value) mode.Pointer {
	return mode.Pointer{
		ID: event.Get("pointerId").Int(), Touch: event.Get("pointerType").String() == "touch",
		X: event.Get("offsetX").Float() / c.zoom, Y: event.Get("offsetY").Float() / c.zoom,
	}
}

// capture captures the pointer for a press of the main button, so that the element gets its moves even outside its box.
func capture(element, event app.Value) (taken bool) {
	if event.Get("button").Int() != 0 {
		return false
	}
	tryJS(func() { element.Call("setPointerCapture", event.Get("pointerId")) })
	return true
}

// move handles a pointermove, whose fields risersOnMove in start.js has read. It saves time by not dispatching to
// go-app's goroutine, which is safe because a render reads the layout and never the session.
func (c *chartCard) move(_ app.Value, fields []app.Value) any {
	h := c.Kit.host
	pointer := mode.Pointer{ID: fields[0].Int(), Touch: fields[1].Bool(), X: fields[2].Float() / c.zoom, Y: fields[3].Float() / c.zoom}
	if pressed := fields[4].Bool(); !pressed { // The pointerup event can be lost, for example when a context menu opens.
		c.release(pointer.ID)
	}
	if h.session.MovePointer(pointer) {
		h.show()
	}
	return nil
}

func (c *chartCard) release(pointerID int) {
	if h := c.Kit.host; h.session.PointerDown() {
		h.act(func(s *session.Session) { s.ReleasePointer(pointerID) })
	}
}

func (c *chartCard) watchPointer() {
	h, plot := c.Kit.host, c.plot.element
	release := func(event app.Value) { c.release(event.Get("pointerId").Int()) }
	h.listen(plot, "pointerdown", func(event app.Value) {
		if pointer := c.pointerOf(event); capture(plot, event) {
			h.act(func(s *session.Session) { s.PressPointer(pointer) })
		}
	})
	// In a presentation the chart must not take the focus, or the arrow keys would stop turning slides.
	h.listen(plot, "mousedown", func(event app.Value) {
		if h.view.Present {
			event.Call("preventDefault")
			document().Get("activeElement").Call("blur")
		}
	})
	window().Call("risersOnMove", plot, app.FuncOf(c.move))
	// The stylesheet lets a finger scroll the page, so scrolling is prevented here for a finger that is on a bar.
	h.listen(plot, "touchmove", func(event app.Value) {
		if h.session.BlocksScrolling() && event.Get("cancelable").Bool() {
			event.Call("preventDefault")
		}
	})
	h.listen(plot, "pointerup", release)
	h.listen(plot, "lostpointercapture", release)
	h.listen(plot, "pointercancel", func(event app.Value) {
		h.act(func(s *session.Session) { s.LosePointer(event.Get("pointerId").Int()) })
	})
	h.listen(window(), "blur", func(app.Value) {
		if h.session.PointerDown() {
			h.act(func(s *session.Session) { s.CancelGesture() })
		}
	})
	h.listen(plot, "pointerleave", func(app.Value) { h.actWithoutSaving(func(s *session.Session) { s.PointAt(-1) }) })
	h.listen(plot, "wheel", c.wheel)
	h.listen(c.delta.element, "click", func(event app.Value) {
		x := (event.Get("clientX").Float() - plot.Call("getBoundingClientRect").Get("left").Float()) / c.zoom
		h.do(inMode(mode.Select{Column: h.view.Scene.ColumnAt(x)}))
	})
}

// wheel zooms with Ctrl, and pans a zoomed chart sideways. Other scrolling is left to the page, or to the page around
// an embed.
func (c *chartCard) wheel(event app.Value) {
	const pixelsPerLine, pixelsPerDoubling = 33, 120
	h, across, down := c.Kit.host, event.Get("deltaX").Float(), event.Get("deltaY").Float()
	if event.Get("deltaMode").Int() != 0 {
		across, down = across*pixelsPerLine, down*pixelsPerLine
	}
	if event.Get("shiftKey").Bool() && across == 0 {
		across, down = down, 0
	}
	switch {
	case event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool():
		h.act(func(s *session.Session) {
			s.ZoomAt(event.Get("offsetX").Float()/c.zoom, math.Exp2(-down/pixelsPerDoubling))
		})
	case h.view.Tools.Zoomed && math.Abs(across) > math.Abs(down):
		h.act(func(s *session.Session) { s.Pan(across / c.plot.element.Get("clientWidth").Float()) })
	default:
		return
	}
	event.Call("preventDefault")
}
