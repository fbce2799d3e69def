package app

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/ui/address"
)

// browserTab implements address.Browser for this browser tab. A history entry's state is an array of four: the entry's
// small fields as JSON, then the link, the heights and the cases. Those three can be large, so they are kept out of the
// JSON.
type browserTab struct {
	host *host
	storage
	base string
}

func (browserTab) Current() (fragment string, entry address.Entry) {
	_, fragment, _ = strings.Cut(currentHref(), "#")
	state := window().Get("history").Get("state")
	if !window().Get("Array").Call("isArray", state).Bool() {
		entry.Heights = fromBytesArray(state)
		return fragment, entry
	}
	if json.Unmarshal([]byte(state.Index(0).String()), &entry) != nil {
		return fragment, address.Entry{}
	}
	entry.Link, entry.Heights, entry.Cases = state.Index(1).String(), fromBytesArray(state.Index(2)), fromBytesArray(state.Index(3))
	return fragment, entry
}

func (t browserTab) href(fragment string) string {
	if fragment == "" {
		return t.base
	}
	return t.base + "#" + fragment
}

func (t browserTab) Replace(fragment string, entry address.Entry) (done bool) {
	state := []any{nil, entry.Link, nil, nil}
	for i, bulk := range [...][]byte{entry.Heights, entry.Cases} {
		if bulk != nil {
			state[2+i] = toBytesArray(bulk)
		}
	}
	entry.Link, entry.Heights, entry.Cases = "", nil, nil
	small, _ := json.Marshal(entry) // The entry holds nothing that JSON cannot.
	state[0] = string(small)
	return tryJS(func() { window().Get("history").Call("replaceState", state, "", t.href(fragment)) })
}

func (t browserTab) Redirect(fragment string) {
	tryJS(func() { window().Get("location").Call("replace", t.href(fragment)) })
}

func (browserTab) Push() (done bool) {
	return tryJS(func() { window().Get("history").Call("pushState", nil, "") })
}

func (browserTab) Reloaded() (reloaded bool) {
	tryJS(func() {
		reloaded = window().Get("performance").Call("getEntriesByType", "navigation").Index(0).Get("type").String() == "reload"
	})
	return reloaded
}

func (browserTab) Now() time.Time                         { return time.Now() }
func (t browserTab) After(wait time.Duration, run func()) { t.host.after(wait, run) }

func (h *host) watchAddress() {
	// Entering the same link again fires popstate but not hashchange, so both are needed.
	for event, entered := range map[string]bool{"popstate": true, "hashchange": false} {
		h.listen(window(), event, func(app.Value) {
			if h.address.Navigated(entered) {
				h.stopReading()
				h.show()
			}
		})
	}
	h.listen(window(), "beforeunload", func(app.Value) { h.address.Unloading() })
	h.listen(window(), "pagehide", func(app.Value) { h.address.Hidden() })
}
