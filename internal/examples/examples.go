// Package examples holds the rows that the Examples menu offers.
package examples

import (
	"math/rand/v2"

	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/text"
)

// Example is a row with the point it makes.
type Example struct {
	ID          string
	Name, Point text.Phrase
	Heights     func() []int64
	Story       *text.Story // the one story it belongs to, if any
}

// Opening is what the page shows without a link.
func Opening() []int64 { return []int64{2, 4, 3, 6, 6, 2, 5, 1} }

var photos, blocks = new(text.Photos), new(text.Blocks)

// Groups are the official samples, the shapes, and the generated rows.
var Groups = [][]Example{{
	{"photos-1", text.PhotosSample1, text.FromGym, fixed(1, 3, 2, 0), photos},
	{"photos-2", text.PhotosSample2, text.FromGym, fixed(1, 2, 3, 1, 2, 3), photos},
	{"blocks", text.BlocksSample, text.FromNOIP2013, fixed(2, 3, 4, 1, 2), blocks},
	{"roads", text.RoadsSample, text.FromNOIP2018, fixed(4, 3, 2, 5, 3, 5), blocks},
}, {
	{"staircase", text.Staircase, text.StaircasePoint, fixed(1, 2, 3, 4, 5, 6, 7), nil},
	{"valley", text.Valley, text.ValleyPoint, fixed(6, 4, 2, 1, 2, 4, 6), nil},
	{"plateau", text.Plateau, text.PlateauPoint, fixed(0, 4, 4, 4, 4, 4, 0), nil},
	{"sawtooth", text.Sawtooth, text.SawtoothPoint, fixed(1, 2, 4, 1, 2, 4, 1, 2, 4), nil},
	{"overflow", text.Overflow, text.OverflowPoint, fixed(1e9, 0, 1e9, 0, 1e9, 0, 1e9, 0, 1e9), nil},
}, {
	{"random", text.Random, text.RandomPoint, random(lesson.Contest{Columns: 12, Height: 9}), nil},
	{"photos-full", text.PhotosFull, text.FullPoint, random(lesson.ContestOf(text.Photos)), photos},
	{"blocks-full", text.BlocksFull, text.FullPoint, random(lesson.ContestOf(text.Blocks)), blocks},
}}

func fixed(heights ...int64) func() []int64 { return func() []int64 { return heights } }

// random draws long rows as noise over a wandering ridge, since pure noise
// looks like one solid block until it is zoomed.
func random(size lesson.Contest) func() []int64 {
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
			heights[i] = min(size.Height, int64(share*float64(size.Height+1)))
		}
		return heights
	}
}
