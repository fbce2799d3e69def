package app

import (
	"context"
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/session"
	"github.com/risers/risers/internal/ui/source"
)

// read loads a text. A long text is parsed in a goroutine, while the page shows its progress and can cancel it.
func (h *host) read(t source.Text) {
	h.stopReading()
	t = h.session.InStory(t)
	if t.Size < source.Long {
		h.load(func(s *session.Session) { s.Load(t.Parse()) })
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	h.reading = stop
	whileWanted := func(run func()) {
		h.ctx.Dispatch(func(page app.Context) {
			page.PreventUpdate()
			if ctx.Err() == nil {
				run()
			}
		})
	}
	paced := &pacedReader{ctx: ctx, source: t.Open(), report: func(bytes int64) {
		whileWanted(func() {
			h.status.Reading = text.Plain(100*bytes/t.Size) + "%"
			h.show()
		})
	}}
	readAll := func() {
		reading := t.ParseFrom(paced)
		whileWanted(func() {
			h.stopReading()
			h.load(func(s *session.Session) { s.Load(reading) })
		})
	}
	h.status.Reading = "0%"
	h.updateLayout()
	h.render(func() { h.afterFrame(func() { go readAll() }) })
}

// stopReading abandons any long read without telling the visitor, and reports whether there was one.
func (h *host) stopReading() (stopped bool) {
	stopped = h.reading != nil
	if stopped {
		h.reading()
		h.reading, h.status.Reading = nil, ""
	}
	return stopped
}

// cancelReading stops any long read at the visitor's request, and says so.
func (h *host) cancelReading() (cancelled bool) {
	cancelled = h.stopReading()
	if cancelled {
		h.showToast(h.view.Wording.Say(text.ReadingStopped))
		h.show()
	}
	return cancelled
}

// pacedReader yields to the browser every so often, since Go runs on the page's only thread. It also reports
// progress, and fails once the read is cancelled.
type pacedReader struct {
	ctx     context.Context
	source  io.Reader
	report  func(bytes int64)
	bytes   int64
	resumed time.Time
}

func (r *pacedReader) Read(into []byte) (int, error) {
	const turn = 60 * time.Millisecond
	// A hidden tab does not yield, since the browser would stretch each sleep to a second.
	if time.Since(r.resumed) > turn && !document().Get("hidden").Bool() {
		r.report(r.bytes)
		time.Sleep(5 * time.Millisecond)
		r.resumed = time.Now()
	}
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	read, err := r.source.Read(into)
	r.bytes += int64(read)
	return read, err
}
