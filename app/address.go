package app

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/session"
)

const (
	// writeInterval stays well clear of the rate at which Safari throws.
	writeInterval = 600 * time.Millisecond

	// quickColumns is the most that can be packed between two keystrokes without a stutter.
	quickColumns = 5000

	unsavedKey = "risers-unsaved"
)

// address keeps the address bar and the session in step.
type address struct {
	href     string        // as last read or written
	replaced string        // the one before the last write, which a reload that had already begun still opens
	stamp    session.Stamp // the state that it stands for
	wrote    time.Time
	waiting  bool
	ownMove  bool // the next popstate is this page's own doing
}

func currentHref() string { return window().Get("location").Get("href").String() }

func pageAddress() string {
	base, _, _ := strings.Cut(currentHref(), "#")
	return base
}

func fragmentOf(href string) string {
	_, fragment, _ := strings.Cut(href, "#")
	return fragment
}

// stowed returns the heights that the history keeps beside an address too short for them.
func stowed() (packed []byte) {
	if state := window().Get("history").Get("state"); state.InstanceOf(window().Get("Uint8Array")) {
		packed = make([]byte, state.Length())
		app.CopyBytesToGo(packed, state)
	}
	return packed
}

// arrive opens the address, or what a reload interrupted on its way there.
func (u *ui) arrive() {
	href := currentHref()
	opened := href
	attempt(func() {
		storage := window().Get("sessionStorage")
		unsaved := storage.Call("getItem", unsavedKey).String()
		storage.Call("removeItem", unsavedKey)
		arrival := window().Get("performance").Call("getEntriesByType", "navigation").Index(0).Get("type").String()
		lines := strings.Split(unsaved, "\n")
		if len(lines) == 3 && (href == lines[1] && arrival != "navigate" || href == lines[2] && arrival == "reload") {
			opened = lines[0]
		}
	})
	u.Arrive(fragmentOf(opened), stowed())
	if u.address.href = href; opened == href {
		u.address.stamp = u.Stamp()
	} else {
		u.address.stamp.Revision = 0
	}
}

func (u *ui) watchAddress() {
	a := &u.address
	open := func() {
		u.finish(func() {
			a.href, a.replaced = currentHref(), ""
			u.OpenLink(fragmentOf(a.href), stowed())
			a.stamp = u.Stamp()
			if !strings.Contains(a.href, "lang=") { // a chosen language outlives the link, and has to be written
				a.stamp.Language = ""
			}
		})
	}
	// Only popstate comes when the same link is entered again before an edit is written.
	u.listen(window(), "popstate", func(app.Value) {
		if own := a.ownMove && currentHref() == a.href; !own {
			open()
		}
		a.ownMove = false
	})
	u.listen(window(), "hashchange", func(app.Value) {
		if currentHref() != a.href {
			open()
		}
	})
	u.listen(window(), "pagehide", func(app.Value) {
		if u.addressBehind() || a.replaced != "" {
			latest, _ := u.addressWith(u.Stamp().Options)
			attempt(func() { window().Get("sessionStorage").Call("setItem", unsavedKey, latest+"\n"+a.href+"\n"+a.replaced) })
		}
	})
	// The address of oversized heights stays the same, so their last edit can be saved in place.
	u.listen(window(), "beforeunload", func(app.Value) {
		if u.addressBehind() && len(u.Heights()) > quickColumns {
			if latest, packed := u.latestAddress(); packed != nil {
				u.replaceAddress(latest, packed)
			}
		}
	})
}

// followState writes the address soon. A long row waits until its edits pause.
func (u *ui) followState() {
	a, stamp := &u.address, u.Stamp()
	if a.waiting || !u.addressBehind() {
		return
	}
	wait, long := writeInterval-time.Since(a.wrote), len(u.Heights()) > quickColumns
	if long {
		wait = writeInterval
	}
	a.waiting = true
	u.after(wait, func() {
		a.waiting = false
		switch {
		case u.Gesturing() || !u.addressBehind(): // a gesture's end calls again
		case long && u.Stamp() != stamp:
			u.followState()
		default:
			u.replaceAddress(u.latestAddress())
			a.stamp, a.wrote = u.Stamp(), time.Now()
		}
	})
}

// addressBehind is false for a link that did not open, which stays in the address bar to be mended.
func (u *ui) addressBehind() bool { return u.Stamp() != u.address.stamp && !u.LinkFailed() }

func (u *ui) addressWith(options link.Options) (href string, fits bool) {
	if href, fits = u.Link(pageAddress(), options); !fits {
		href = link.WriteOmitted(pageAddress(), options)
	}
	return href, fits
}

// latestAddress also returns the heights, packed, if the address had to leave them out.
func (u *ui) latestAddress() (href string, packed []byte) {
	href, fits := u.addressWith(u.Stamp().Options)
	if !fits {
		packed = link.Stow(u.Heights())
	}
	return href, packed
}

func (u *ui) replaceAddress(href string, packed []byte) {
	replaceState := func(state app.Value) bool {
		return attempt(func() { window().Get("history").Call("replaceState", state, "", href) })
	}
	if !(packed != nil && replaceState(toBytesArray(packed))) && !replaceState(app.Null()) {
		u.address.ownMove = attempt(func() { window().Get("location").Call("replace", href) })
	}
	u.address.replaced, u.address.href = u.address.href, currentHref()
}

// fullPageLink opens an embed's heights in the whole playground.
func (u *ui) fullPageLink() string {
	options := u.Stamp().Options
	options.Embed = false
	href, _ := u.addressWith(options)
	return href
}
