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

// Read returns the progress through a set, and whether any is on record. A damaged record counts as none.
func (b *Book) Read(set Set) (p Progress, found bool) {
	p, found = b.unstored[set]
	if !found && b.Storage != nil {
		p = Progress(b.Storage.Fetch(set.key()))
	}
	if !set.fits(p) {
		return set.Unbegun(), false
	}
	return p, true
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

// Adopt takes the progress that a tab has kept, unless some is on record. That carries it over a reload where the
// storage is denied.
func (b *Book) Adopt(set Set, p Progress) {
	if _, found := b.Read(set); !found && set.fits(p) && p != set.Unbegun() {
		b.Write(set, p)
	}
}

// Mark records how a puzzle went, unless it has a mark already, and returns the progress.
func (b *Book) Mark(set Set, index int, mark Mark) Progress {
	p, _ := b.Read(set)
	if p.Of(index) == Open && mark != Open {
		p = p[:index] + Progress(mark) + p[index+1:]
		b.Write(set, p)
	}
	return p
}
