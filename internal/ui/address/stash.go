package address

import (
	"encoding/json"
	"slices"

	"github.com/risers/risers/internal/ui/session"
)

// Storage outlasts the page, in its own tab. The browser may refuse any of it.
type Storage interface {
	Store(key, value string) (done bool)
	Fetch(key string) string
	Remove(key string)
}

// stash holds the visits that their entries lack. One that storage refuses lasts as long as the page.
type stash struct {
	storage Storage
	refused []stashed
}

type stashed struct {
	id string
	session.Saved
}

const (
	keyPrefix = "risers-visit-"

	// mostStored is about where browsers refuse, and spares encoding what they would.
	mostStored  = 3 << 20
	mostRefused = 3
)

func (s *stash) put(id string, saved session.Saved) {
	s.drop(id)
	if len(saved.Heights)+len(saved.Cases) < mostStored {
		written, _ := json.Marshal(saved) // strings and bytes cannot fail
		if s.storage.Store(keyPrefix+id, string(written)) {
			return
		}
	}
	s.refused = append(s.refused, stashed{id, saved})
	s.refused = slices.Delete(s.refused, 0, max(0, len(s.refused)-mostRefused))
}

func (s *stash) take(id string) (saved session.Saved, found bool) {
	defer s.drop(id)
	for _, visit := range s.refused {
		if visit.id == id {
			return visit.Saved, true
		}
	}
	err := json.Unmarshal([]byte(s.storage.Fetch(keyPrefix+id)), &saved)
	return saved, err == nil
}

func (s *stash) drop(id string) {
	s.storage.Remove(keyPrefix + id)
	s.refused = slices.DeleteFunc(s.refused, func(visit stashed) bool { return visit.id == id })
}
