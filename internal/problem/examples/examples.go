// Package examples holds the rows that the Examples menu offers.
package examples

import (
	"math/rand/v2"
	"slices"

	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// Example is a row with the point it makes.
type Example struct {
	ID          string
	Name, Point text.Phrase
	Heights     func() []int64
	Story       *story.Story // the one story it belongs to, if any
}

// Groups are the official samples, the shapes, and the generated rows.
var Groups = [][]Example{samples(), shapes, generated()}

var shapes = []Example{
	{"staircase", text.Staircase, text.StaircasePoint, fixed(1, 2, 3, 4, 5, 6, 7), nil},
	{"valley", text.Valley, text.ValleyPoint, fixed(6, 4, 2, 1, 2, 4, 6), nil},
	{"plateau", text.Plateau, text.PlateauPoint, fixed(0, 4, 4, 4, 4, 4, 0), nil},
	{"sawtooth", text.Sawtooth, text.SawtoothPoint, fixed(1, 2, 4, 1, 2, 4, 1, 2, 4), nil},
	{"overflow", text.Overflow, text.OverflowPoint, fixed(1e9, 0, 1e9, 0, 1e9, 0, 1e9, 0, 1e9), nil},
}

func samples() (examples []Example) {
	for _, s := range story.All {
		for _, sample := range s.Samples {
			examples = append(examples, Example{sample.ID, sample.Name, sample.Source, fixed(sample.Heights...), s})
		}
	}
	return examples
}

func generated() []Example {
	examples := []Example{{"random", text.Random, text.RandomPoint, random(story.Limits{Columns: 12, Height: 9}, 0), nil}}
	for _, s := range story.All {
		examples = append(examples, Example{s.Key + "-full", s.Full, text.FullPoint, random(s.Limits, max(s.Lowest(), -s.Limits.Height)), s})
	}
	return examples
}

// ByID finds an example.
func ByID(id string) (example Example, found bool) {
	for _, example := range slices.Concat(Groups...) {
		if example.ID == id {
			return example, true
		}
	}
	return Example{}, false
}

func fixed(heights ...int64) func() []int64 { return func() []int64 { return heights } }

// random draws long rows as noise over a wandering ridge, since pure noise
// looks like one solid block until it is zoomed.
func random(size story.Limits, least int64) func() []int64 {
	return func() []int64 {
		heights := make([]int64, size.Columns)
		hill := size.Columns / 25
		var from, to float64 = 0, rand.Float64()
		for i := range heights {
			share := rand.Float64()
			if hill > 0 {
				if i%hill == 0 {
					from, to = to, rand.Float64()
				}
				along := float64(i%hill) / float64(hill)
				share = 0.15*share + 0.85*(from+(to-from)*along*along*(3-2*along))
			}
			heights[i] = min(size.Height, least+int64(share*float64(size.Height-least+1)))
		}
		return heights
	}
}
