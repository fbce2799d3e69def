package app

import (
	"reflect"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/ui/session"
)

// dragRenderInterval throttles the words around the chart during a drag. Rendering them on every step costs a slow
// phone its frame rate, and nobody can read them that fast.
const dragRenderInterval = 200 * time.Millisecond

// painter is a component that patches its own nodes as soon as the view changes, because go-app renders on a timer and
// would often miss the next frame. Only components that must keep up with a drag are painters.
type painter interface{ paint(view *session.View) }

// valueSetter is a component with a form control, whose value is set after each render. go-app can neither
// empty a control nor leave alone one that is being typed in.
type valueSetter interface{ setValue(view *session.View) }

// renderer is the host's state for getting a view on screen.
type renderer struct {
	view     session.View
	layout   layout
	painters map[painter]bool
	controls map[valueSetter]bool

	throttled bool   // the words are waiting for the end of dragRenderInterval
	answer    string // the last answer that no pointer was still changing, as a screen reader says it
}

// show brings the page up to date with the session. Its cost does not grow with the number of columns.
func (h *host) show() {
	dragging := h.session.Dragging()
	if dragging && h.view.Dragging {
		h.session.UpdateChart(&h.view)
	} else {
		h.updateView()
	}
	for p := range h.painters {
		p.paint(&h.view)
	}
	pending.apply()
	switch {
	case !dragging:
		h.renderIfChanged()
	case !h.throttled:
		h.throttled = true
		h.after(dragRenderInterval, func() {
			h.throttled = false
			h.updateView()
			h.renderIfChanged()
		})
	}
}

func (h *host) updateView() {
	edit := h.view.Edit
	h.view = h.session.View()
	if h.view.Slide != nil {
		h.codeLanguage = h.view.Slide.Language
	}
	selected := h.view.Tools.Column != "" && !h.session.PointerDown()
	h.status.ColumnRoom = h.view.Tools.Edits && (h.status.ColumnRoom || selected)
	h.status.TellsKeys = h.status.TellsKeys && h.view.Edit == edit && !h.session.PointerDown()
	if spoken := h.view.Headline.Spoken; spoken != h.answer && !h.session.PointerDown() {
		h.answer = spoken
		if h.ctx.Context != nil { // The answer that the page opens with is not announced.
			h.status.Announced = spoken
		}
	}
}

// updateLayout recomputes the layout from the view, and reports whether it has changed.
func (h *host) updateLayout() (changed bool) {
	before := h.layout
	h.layout = layoutOf(&h.view, h.status)
	return !reflect.DeepEqual(before, h.layout)
}

func (h *host) renderIfChanged() {
	if h.updateLayout() {
		h.render(func() {})
	}
}

// render asks go-app to render the page. Once the DOM is up to date, it calls the function then.
func (h *host) render(then func()) {
	h.ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) {
			for control := range h.controls {
				control.setValue(&h.view)
			}
			pending.apply()
			if !h.view.Dragging {
				// A drag changes neither the document's classes nor the focus, and checking the focus would force a
				// layout.
				h.updateDocument()
				h.focus.move()
			}
			then()
		})
	})
}

// addPainter has a mounted component paint now, and after every change.
func (h *host) addPainter(ctx app.Context, p painter) {
	ctx.PreventUpdate()
	h.painters[p] = true
	p.paint(&h.view)
	pending.apply()
}

// addControl has a mounted component set its value now, and after every render.
func (h *host) addControl(ctx app.Context, control valueSetter) {
	ctx.PreventUpdate()
	h.controls[control] = true
	control.setValue(&h.view)
	pending.apply()
}
