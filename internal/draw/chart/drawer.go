package chart

import (
	"slices"

	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
)

// The slots are cut into tiles, so that changing one column changes one tile,
// and the browser repaints only that.
const mostTiles = 24

// Drawer draws one scene after another, and reuses what would come out the same.
type Drawer struct {
	Medium      Medium
	slotCache   slotCache
	plot, delta [mostTiles]tile
}

// Picture is a drawn scene: the plot with its rows of numbers, and the chart of differences. Bottom layers come first.
type Picture struct{ Plot, Delta []Layer }

// tile is a layer of slots, with everything that it was drawn from.
type tile struct {
	setting setting
	slots   []slot
	layer   Layer
}

type setting struct {
	frame      Frame
	look       story.Look
	stage      Stage
	emphasis   Emphasis
	secret     bool
	wholeRows  [2]bool
	deltaScale deltaScale
}

// drawing is a scene on its way to a canvas.
type drawing struct {
	Scene
	canvas
	style   style
	built   skyline.Profile // while Planned
	reached int             // and the column where its latest operation begins
	rows    [2]row
	slots   []slot
	revised Range // among the slots
}

// Draw draws a scene.
func (w *Drawer) Draw(s Scene) Picture {
	d := drawing{Scene: s, canvas: canvas{medium: w.Medium, width: s.Width, height: s.Height}, style: styles[s.Look]}
	if s.Stage == Planned {
		d.built = s.Row.Built(s.Done)
		d.reached, _ = s.Row.Reach(s.Done)
	}
	d.chooseRows()
	d.slots, d.revised = w.slotCache.of(&d)
	now := setting{s.Frame, s.Look, s.Stage, s.Emphasis, s.Secret, [2]bool{d.rows[0].whole, d.rows[1].whole}, deltaScale{}}

	var picture Picture
	picture.Plot = append([]Layer{d.layerOf(d.drawAxes)}, d.tiled(&w.plot, now, d.drawSlots)...)
	picture.Plot = append(picture.Plot, d.pieceLayers()...)
	picture.Plot = append(picture.Plot, d.layerOf(d.drawMarks))
	if !s.Secret && s.DeltaHeight > 0 {
		d.height = s.DeltaHeight
		delta := newDeltaChart(&d)
		now.deltaScale = delta.deltaScale
		picture.Delta = append([]Layer{d.layerOf(delta.drawAxis)}, d.tiled(&w.delta, now, delta.drawSlots)...)
		picture.Delta = append(picture.Delta, d.layerOf(delta.drawMarks))
	} else {
		clear(w.delta[:]) // they miss this scene's revisions
	}
	return picture
}

func (d *drawing) tiled(kept *[mostTiles]tile, now setting, draw func(first int, slots []slot)) []Layer {
	layers := make([]Layer, min(mostTiles, len(d.slots)))
	for i := range layers {
		first, end := i*len(d.slots)/len(layers), (i+1)*len(d.slots)/len(layers)
		revised := first < d.revised.To && d.revised.From < end
		if t, slots := &kept[i], d.slots[first:end]; t.setting != now || revised && !slices.Equal(t.slots, slots) {
			draw(first, slots)
			*t = tile{now, append(t.slots[:0], slots...), d.finish()}
		}
		layers[i] = kept[i].layer
	}
	return layers
}
