package app

import (
	"context"
	"reflect"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/address"
	"github.com/risers/risers/internal/ui/session"
)

// host carries input to the session, and its view back to the components.
type host struct {
	session *session.Session
	address *address.Keeper
	ctx     app.Context

	view     session.View
	layout   layout
	painters map[painter]bool

	transient     transient
	focus         focus
	language      text.Language      // that the document was last given
	reading       context.CancelFunc // while a long text is read
	catchingUp    bool
	ticking       bool
	toasts        int
	answerChanged bool // and is not yet announced
}

// painter is a component that paints some nodes of its own as soon as the view changes.
type painter interface{ paint(view *session.View) }

// urgentPainter is one that follows every step of a drag. The others follow within a few frames.
type urgentPainter interface{ isUrgent() }

// transient is what the page says for a moment, and the session has no part in.
type transient struct {
	Toast, Announced string
	Busy             bool
	Reading          string // how far a long text is read
}

func newHost(s *session.Session) *host { return &host{session: s, painters: map[painter]bool{}} }

// takeView takes the session's view, and reports whether go-app has anything to render.
func (h *host) takeView() (changed bool) {
	spoken := h.view.Headline.Spoken
	h.view = h.session.View()
	if h.view.Headline.Spoken != spoken && h.ctx.Context != nil {
		h.answerChanged = true
	}
	if h.answerChanged && !h.session.Pointer.Down() {
		h.transient.Announced, h.answerChanged = h.view.Headline.Spoken, false
	}
	before := h.layout
	h.layout = layoutOf(&h.view, h.transient)
	if h.view.Dragging && !h.view.Tools.Drawing && before.Toolbar.Column != "" {
		h.layout.Toolbar = before.Toolbar // no button can be pressed now, so none is worth a render
	}
	return !reflect.DeepEqual(before, h.layout)
}

// show is a whole drag step. Its cost does not grow with the number of columns.
func (h *host) show() {
	changed := h.takeView()
	for p := range h.painters {
		if _, urgent := p.(urgentPainter); urgent || !h.view.Dragging {
			p.paint(&h.view)
		}
	}
	pending.apply()
	if h.view.Dragging {
		h.catchUpSoon()
	}
	if changed {
		h.render(func() {})
	}
}

// catchUpSoon paints the words around the chart, which nobody can read as fast as a drag would change them.
func (h *host) catchUpSoon() {
	if h.catchingUp {
		return
	}
	h.catchingUp = true
	h.after(40*time.Millisecond, func() {
		h.catchingUp = false
		for p := range h.painters {
			if _, urgent := p.(urgentPainter); !urgent {
				p.paint(&h.view)
			}
		}
		pending.apply()
	})
}

// render has go-app render the page, and then goes on.
func (h *host) render(then func()) {
	h.ctx.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) {
			h.updateDocument()
			h.focus.move()
			then()
		})
	})
}

// act gives the session some input, and shows what comes of it.
func (h *host) act(input func(*session.Session)) {
	input(h.session)
	h.show()
	h.address.Follow()
	if h.focus.next != "" {
		h.render(func() {})
	}
	if !h.ticking {
		h.tick(time.Now())
	}
}

// hover is act for input that only marks something in passing.
func (h *host) hover(input func(*session.Session)) {
	input(h.session)
	h.show()
}

func (h *host) do(action session.Action) {
	h.act(func(s *session.Session) { h.deliver(s.Do(action)) })
}

// slowly shows that the page is working before it starts something long.
func (h *host) slowly(work func()) {
	h.transient.Busy = true
	h.takeView()
	h.render(func() {
		h.afterFrame(func() {
			h.transient.Busy = false
			work()
		})
	})
}

// tick plays the plan on. With reduced motion the chart changes once a second, in still steps.
// Time counts from the last tick, so that drawing does not make the plan last longer.
func (h *host) tick(last time.Time) {
	h.ticking = h.session.Playing()
	if !h.ticking {
		return
	}
	interval := 50 * time.Millisecond
	if window().Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool() {
		interval = time.Second
	}
	h.after(interval, func() {
		now := time.Now()
		if h.session.Advance(now.Sub(last)) {
			h.show()
			h.address.Follow()
		}
		h.tick(now)
	})
}

// flash shows a short message for a moment.
func (h *host) flash(message string) {
	h.toasts++
	h.transient.Toast = message
	shown := h.toasts
	h.after(5*time.Second, func() {
		if h.toasts == shown {
			h.transient.Toast = ""
			h.show()
		}
	})
}

// attach has a mounted component paint now, and after every change.
func (h *host) attach(ctx app.Context, f painter) {
	ctx.PreventUpdate()
	h.painters[f] = true
	f.paint(&h.view)
	pending.apply()
}

func (h *host) detach(f painter) { delete(h.painters, f) }
