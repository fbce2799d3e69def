package app

import (
	"context"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/address"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/internal/ui/session"
)

// host carries input to the session, and the session's view back to the components.
type host struct {
	session *session.Session
	address *address.Keeper
	ctx     app.Context
	renderer

	lastVerdict  mode.Reply // in Check my answer; it outlasts the tab, so that coming back does not scroll to it again
	codeLanguage int        // the latest choice between lesson.LoopLanguages, on a slide or in Check my answer

	status   pageStatus
	focus    focus
	language text.Language      // the language that the document was last given
	reading  context.CancelFunc // set while a long text is being parsed
	ticking  bool               // the plan is playing, and its next tick is scheduled
	toasts   int                // counts toasts, so that an old one's timer does not hide a new one
}

// pageStatus is the page's passing state, which the session knows nothing about.
type pageStatus struct {
	Toast, Announced string
	Busy             bool
	Reading          string // the progress of a long read, as a percentage
	TellsKeys        bool   // the keyboard has brought the focus to the chart, and has edited nothing yet
	ColumnRoom       bool   // see toolbarShows
}

func newHost(s *session.Session) *host {
	return &host{session: s, renderer: renderer{painters: map[painter]bool{}, controls: map[valueSetter]bool{}}}
}

// act gives the session some input, shows the result, and schedules a save.
func (h *host) act(input func(*session.Session)) {
	input(h.session)
	h.show()
	h.address.ScheduleSave()
	if h.focus.next != "" {
		h.render(func() {})
	}
	if !h.ticking {
		h.tick(time.Now())
	}
}

// actWithoutSaving is act for input that the address does not record, such as a hover or a resize.
func (h *host) actWithoutSaving(input func(*session.Session)) {
	input(h.session)
	h.show()
}

func (h *host) do(action session.Action) {
	h.act(func(s *session.Session) { h.deliver(s.Do(action)) })
}

// showBusyThen shows the busy indicator, and runs the work once that has been painted.
func (h *host) showBusyThen(work func()) {
	h.status.Busy = true
	h.updateLayout()
	h.render(func() {
		h.afterFrame(func() {
			h.status.Busy = false
			work()
		})
	})
}

// tick advances the plan's playback on a timer, once a second if the visitor prefers reduced motion. It passes on the
// time that has really elapsed, so slow drawing does not make the playback last longer.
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
			h.address.ScheduleSave()
		}
		h.tick(now)
	})
}

// showToast shows a short message for a moment.
func (h *host) showToast(message string) {
	h.toasts++
	h.status.Toast = message
	shown := h.toasts
	h.after(5*time.Second, func() {
		if h.toasts == shown {
			h.status.Toast = ""
			h.show()
		}
	})
}
