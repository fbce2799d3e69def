// Package address keeps the address bar and the tab's history entry in step with a session, so that Reload, Back and
// Forward restore a visit.
//
// The address holds the link, and the history entry holds the whole visit. History writes are throttled. If the
// visitor navigates away before the next write, the unsaved state is stashed in storage under the entry's id, and is
// restored when they return.
package address

import (
	"hash/crc32"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/session"
)

// Interval is the least time between two history writes. Safari throws an exception if they come much faster.
const Interval = 600 * time.Millisecond

// unloadTime is how long after Unloading the page is assumed to be going away. If it is still running after that, the
// navigation was cancelled.
const unloadTime = 20 * time.Second

// Browser is what a Keeper needs from a browser tab: its history, its storage and a clock.
type Browser interface {
	// Current returns the address's fragment and the current history entry.
	Current() (fragment string, entry Entry)
	// Replace rewrites the fragment and the entry, and reports whether the browser allowed it.
	Replace(fragment string, entry Entry) (done bool)
	// Redirect changes the fragment by navigating, for when Replace is refused. Navigated is then called, as for any
	// other navigation.
	Redirect(fragment string)
	// Push adds an empty history entry with the same address, and reports whether the browser allowed it.
	Push() (done bool)
	// Reloaded reports whether the page was loaded by a reload.
	Reloaded() bool

	Storage
	Now() time.Time
	After(wait time.Duration, run func())
}

// Entry is what a history entry holds beside its address.
type Entry struct {
	ID    string `json:"ID"`
	From  uint32 `json:"From,omitempty"` // in an entry that was added for the lesson, the digest of the one before it
	Under uint32 `json:"Under"`          // a hash of the fragment that the entry was written with
	session.Saved
}

func digest(fragment string) uint32 { return crc32.ChecksumIEEE([]byte(fragment)) }

func (e Entry) digest() uint32 { return digest(e.ID + e.Link + e.Notes) }

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// A reload opens the address that the tab had when the reload began. If the page writes a new address after that, the
// reloaded page gets no history entry. The visit is then stashed under lostEntryID, and the tags of the fragments
// that the reload may open are stored under lostFragmentsKey.
const lostEntryID, lostFragmentsKey = "overtaken", "risers-overtaken-under"

// reloadLead is how long before Unloading the browser may already have chosen the address to reload.
const reloadLead = 2 * time.Second

// fragmentTag returns a short hash of a fragment, in brackets so that it can be searched for in a joined list.
func fragmentTag(fragment string) string {
	return "(" + strconv.FormatUint(uint64(digest(fragment)), 36) + ")"
}

// Keeper saves the session to the address and the history entry, and restores it from them after a navigation.
type Keeper struct {
	browser Browser
	session *session.Session
	stash   stash

	id                  string
	from                uint32        // see Entry
	fragment            string        // as last read or written
	written             session.Stamp // the state last written to the address and its entry
	flushed             session.Stamp // the state that Unloading wrote to the entry alone
	previous            string        // the fragment before the last write
	reloadFragments     []string      // the fragments that a reload in progress may open
	wroteAt, unloadedAt time.Time

	waiting, redirecting bool
}

// Arrive creates a Keeper, and opens the address that the page was loaded with.
func Arrive(browser Browser, s *session.Session) *Keeper {
	k := &Keeper{browser: browser, session: s, stash: stash{storage: browser}}
	fragment, _ := browser.Current()
	saved, found := k.stash.take(lostEntryID)
	if found && browser.Reloaded() && strings.Contains(browser.Fetch(lostFragmentsKey), fragmentTag(fragment)) {
		entry := Entry{ID: newID(), Under: digest(fragment)}
		browser.Replace(fragment, entry)
		k.stash.put(entry.ID, saved)
	}
	k.open(s.Arrive)
	return k
}

// open passes the current entry's visit to show. It prefers a stashed visit, which is newer than the one in the
// entry.
func (k *Keeper) open(show func(session.Saved)) {
	fragment, entry := k.browser.Current()
	if entry.ID == "" || entry.Under != digest(fragment) {
		// The first release kept oversized heights, and nothing else, in the entry.
		entry = Entry{ID: newID(), Under: digest(fragment), Saved: session.Saved{Heights: entry.Heights}}
		k.browser.Replace(fragment, entry)
	}
	saved, stashed := k.stash.take(entry.ID)
	if !stashed {
		saved = entry.Saved
	}
	if saved.Link == "" {
		saved.Link = fragment
	}
	show(saved)

	k.id, k.from, k.fragment = entry.ID, entry.From, fragment
	k.written = k.session.Stamp()
	if !strings.Contains(fragment, "lang=") { // A language that was chosen earlier must still be added to this link.
		k.written.Language = ""
	}
	// A lesson's link, or a broken one, leaves the visitor's work in place, and a new entry does not hold that yet.
	keptWork := saved.Notes == "" && (k.written.Lesson > 0 || k.written.BrokenLink != "")
	if stashed || saved.Link != fragment || keptWork {
		k.written = session.Stamp{}
	}
}

// Navigated is called when the tab may have moved to another history entry of this page, and reports whether it
// opened one. The argument entered is true if the tab certainly navigated, even if to the same address.
func (k *Keeper) Navigated(entered bool) (opened bool) {
	fragment, entry := k.browser.Current()
	same := fragment == k.fragment
	switch {
	case same && (!entered || k.redirecting):
		k.redirecting = k.redirecting && !entered
		return false
	case same && entry.ID == "" && k.matchesPage(fragment):
		k.written = session.Stamp{} // The visitor entered the same address again, which emptied the entry.
		k.ScheduleSave()
		return false
	}
	k.stashUnsaved()
	if k.from != 0 && k.from == entry.digest() { // Back from the lesson's entry keeps the work, which may have gone on there.
		k.session.Do(session.LeaveDetour{})
		k.id, k.from, k.fragment, k.written = entry.ID, entry.From, fragment, session.Stamp{}
	} else {
		k.open(k.session.Open)
	}
	k.ScheduleSave()
	return true
}

// StartLesson opens the lesson in a history entry of its own, so that a phone's Back leaves the lesson and not the site.
func (k *Keeper) StartLesson() {
	if k.hasUnsaved() {
		k.write()
	}
	if _, entry := k.browser.Current(); k.from == 0 && k.browser.Push() {
		k.id, k.from = newID(), entry.digest()
	}
	k.session.Do(session.StartLesson{})
	k.write()
}

// matchesPage reports whether the page's own fragment has nothing to add to what the page shows, so that it need not
// be opened again.
func (k *Keeper) matchesPage(fragment string) bool {
	_, err := link.Read(fragment)
	return k.session.Stamp().BrokenLink == "" && (!k.hasUnsaved() || err != nil && err.Omitted())
}

// hasUnsaved reports whether the visit has changed since it was last written.
func (k *Keeper) hasUnsaved() bool { return k.session.Stamp() != k.written }

func (k *Keeper) stashUnsaved() {
	if k.hasUnsaved() {
		k.stash.put(k.id, k.session.Save())
	}
}

// ScheduleSave schedules a write of the visit, if it has changed. Writes are throttled, and those of a heavy visit,
// which is slow to save, are debounced until the edits pause.
func (k *Keeper) ScheduleSave() {
	if k.waiting || k.session.PointerDown() || !k.hasUnsaved() { // ScheduleSave is called again when a gesture ends.
		return
	}
	wait, heavy := Interval-k.browser.Now().Sub(k.wroteAt), k.session.Heavy()
	if heavy {
		wait = Interval
	}
	before := k.session.Stamp()
	k.waiting = true
	k.browser.After(max(0, wait), func() {
		k.waiting = false
		if now := k.session.Stamp(); heavy && (now != before || k.mayBeReloading()) {
			k.ScheduleSave()
		} else if !k.session.PointerDown() && k.hasUnsaved() {
			k.write()
		}
	})
}

// mayBeReloading reports whether a reload may be under way. A write during a reload loses the entry, and a heavy
// visit is too large to be stashed instead.
func (k *Keeper) mayBeReloading() bool { return k.browser.Now().Sub(k.unloadedAt) < unloadTime }

func (k *Keeper) write() {
	// The tab may have moved to another entry before Navigated is called, and that entry must not be overwritten.
	if fragment, entry := k.browser.Current(); fragment != k.fragment || entry.ID != "" && entry.ID != k.id {
		return
	}
	saved := k.session.Save()
	k.stash.drop(k.id)
	k.previous = k.fragment
	switch whole, done := k.replace(saved.Link, saved); {
	case !done && saved.Link != k.fragment:
		k.redirecting, k.fragment = true, saved.Link
		k.browser.Redirect(saved.Link)
	case done && !whole:
		k.stash.put(k.id, saved)
	}
	k.fragment, _ = k.browser.Current()
	k.written = k.session.Stamp()
	k.wroteAt = k.browser.Now()
}

// replace writes the fragment and as much of the visit as the browser accepts: all of it, all but its cases, or none.
// The result whole is true if all of it was written, and done if the fragment was.
func (k *Keeper) replace(fragment string, saved session.Saved) (whole, done bool) {
	entry := Entry{ID: k.id, From: k.from, Under: digest(fragment)}
	withoutCases := saved
	withoutCases.Cases = nil
	for attempt, kept := range []session.Saved{saved, withoutCases, {}} {
		entry.Saved = kept
		if k.browser.Replace(fragment, entry) {
			return attempt == 0, true
		}
	}
	return false, false
}

// Unloading is called when the page begins to unload. It writes the latest visit to the entry but leaves the address
// as it is, since a reload has already chosen the address to open.
func (k *Keeper) Unloading() {
	k.reloadFragments, k.unloadedAt = []string{k.fragment}, k.browser.Now()
	if k.unloadedAt.Sub(k.wroteAt) < reloadLead {
		k.reloadFragments = append(k.reloadFragments, k.previous)
	}
	if !k.hasUnsaved() {
		return
	}
	if whole, _ := k.replace(k.fragment, k.session.Save()); whole {
		k.flushed = k.session.Stamp()
	}
}

// Hidden is called as the page goes away. The entry can no longer be written, so any unsaved state is stashed.
func (k *Keeper) Hidden() {
	var stale string
	for _, fragment := range k.reloadFragments {
		if fragment != k.fragment {
			stale += fragmentTag(fragment)
		}
	}
	if stale != "" && k.browser.Store(lostFragmentsKey, stale) {
		k.stash.put(lostEntryID, k.session.Save())
	}
	if stamp := k.session.Stamp(); stamp != k.flushed || !k.session.Heavy() {
		k.stashUnsaved()
	}
}
