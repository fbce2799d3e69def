package homework

import (
	"fmt"
	"strings"
)

// Set identifies a coach's puzzles.
type Set struct {
	ID      uint64 // a hash of the cases, in order
	Puzzles int
}

// Name is a short form of the ID, by which a coach can tell that a student's result is for their set.
func (s Set) Name() string { return fmt.Sprintf("%04X", s.ID>>48) }

// Unbegun is the progress of a student who has done nothing.
func (s Set) Unbegun() Progress { return Progress(strings.Repeat(string(Open), s.Puzzles)) }

func (s Set) key() string { return fmt.Sprintf("risers-homework-%016x", s.ID) }

func (s Set) fits(p Progress) bool {
	return len(p) == s.Puzzles && strings.Trim(string(p), string([]Mark{Open, Solved, Revealed})) == ""
}

// Storage is the browser's lasting storage. It may refuse to store, and may return anything.
type Storage interface {
	Store(key, value string) (done bool)
	Fetch(key string) string
}

// Book keeps the progress through every set. It reads the storage each time, so that two tabs never undo each other's
// marks. The zero value has no storage.
type Book struct {
	Storage  Storage
	unstored map[Set]Progress // what the storage refused
}

// Read returns the progress through a set. If there is no record, or a damaged one, it returns what the tab knows
// instead, which carries progress over a reload where the storage is denied.
func (b *Book) Read(set Set, known Progress) Progress {
	p, found := b.unstored[set]
	if !found && b.Storage != nil {
		p = Progress(b.Storage.Fetch(set.key()))
	}
	switch {
	case set.fits(p):
		return p
	case set.fits(known) && known != set.Unbegun():
		b.Write(set, known)
		return known
	}
	return set.Unbegun()
}

// Write replaces the progress through a set.
func (b *Book) Write(set Set, p Progress) {
	delete(b.unstored, set)
	if b.Storage != nil && b.Storage.Store(set.key(), string(p)) {
		return
	}
	if b.unstored == nil {
		b.unstored = map[Set]Progress{}
	}
	b.unstored[set] = p
}
