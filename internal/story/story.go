// Package story holds all that differs between the tellings of the problem.
package story

import (
	"time"

	"github.com/risers/risers/internal/text"
)

// Story is one row of the table.
type Story struct {
	Key     string // its name in links and flags
	Words   *text.Telling
	Look    Look
	Limits  Limits
	Samples []Sample
	Full    text.Phrase // the name of its example at full size
	Judges  []Judge
}

// Look is how the chart draws one operation.
type Look string

const (
	Bricks Look = "bricks"
	Prints Look = "prints"
)

// Limits are those of the contest that a story comes from.
type Limits struct {
	Columns int
	Height  int64
	Time    time.Duration
}

// Sample is an official sample.
type Sample struct {
	ID           string
	Name, Source text.Phrase
	Heights      []int64
}

// Judge is a place that sets the problem.
type Judge struct{ Name, Title string }

var (
	Blocks = &Story{
		Key: "blocks", Words: &text.BlocksTelling, Look: Bricks,
		Limits: Limits{Columns: 100_000, Height: 10_000, Time: time.Second},
		Samples: []Sample{
			{"blocks", text.BlocksSample, text.FromNOIP2013, []int64{2, 3, 4, 1, 2}},
			{"roads", text.RoadsSample, text.FromNOIP2018, []int64{4, 3, 2, 5, 3, 5}},
		},
		Full: text.BlocksFull,
		Judges: []Judge{
			{"NOIP 2013, Luogu P1969", "积木大赛"},
			{"NOIP 2018, Luogu P5019", "铺设道路"},
			{"USACO, Luogu P3078", "Poker Hands"},
			{"AtCoder ABC116 C", ""},
			{"LeetCode 1526", ""},
		},
	}
	Photos = &Story{
		Key: "photos", Words: &text.PhotosTelling, Look: Prints,
		Limits: Limits{Columns: 200_000, Height: 1_000_000_000, Time: 2 * time.Second},
		Samples: []Sample{
			{"photos-1", text.PhotosSample1, text.FromGym, []int64{1, 3, 2, 0}},
			{"photos-2", text.PhotosSample2, text.FromGym, []int64{1, 2, 3, 1, 2, 3}},
		},
		Full:   text.PhotosFull,
		Judges: []Judge{{"Codeforces Gym 101149J", "Panoramic Photography"}},
	}

	// All lists the stories in the order the page offers them.
	All = []*Story{Blocks, Photos}

	// Opening is the story of the bare address.
	Opening = Blocks

	// Unnamed is the story of a link or a command that gives heights and names none.
	Unnamed = Photos
)

// ByKey returns nil for a name that no story has.
func ByKey(key string) *Story {
	for _, s := range All {
		if s.Key == key {
			return s
		}
	}
	return nil
}

func (s *Story) String() string { return s.Key }

// In is the story's voice in a language.
func (s *Story) In(language text.Language) text.Voice {
	return text.Voice{Language: language, Story: s.Words}
}
