package chart

import (
	"slices"

	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
)

// mostTiles is the most tiles that a chart's slots are divided into. Each tile has paths of its own,
// so after a change to one column only that tile's are written, parsed and repainted.
const mostTiles = 24

// Drawer draws one scene after another. It caches slots, tiles and labels, and redraws only those that
// changed.
type Drawer struct {
	Medium                                 Medium
	slotCache                              slotCache
	layout                                 labelLayout
	plot, delta                            [mostTiles]tile
	axis, rows, badges, heads, differences labelCache
}

// Picture is a drawn scene: the plot with its rows of numbers, and the Δ chart. The bottom layer of
// each comes first.
type Picture struct {
	Plot, Delta []Layer
	below       float64 // the pixels that the rows of numbers take under the plot
	everyRise   bool    // see Standalone.EveryRise
	everyHeight bool    // see Standalone.EveryHeight
}

// tile is the cached layer of some neighbouring slots. It is reused while its key and its slots stay
// the same.
type tile struct {
	key   tileKey
	slots []slot
	layer Layer
}

// tileKey is everything besides its slots that affects how a tile looks.
type tileKey struct {
	frame      Frame
	look       story.Look
	stage      Stage
	emphasis   Emphasis
	secret     bool
	omit       Parts
	unknown    Range
	everyIndex bool
	deltaScale deltaScale
}

// drawing holds the state of one call to Draw: the scene, the canvas, and what has been worked out
// from the scene.
type drawing struct {
	Scene
	canvas
	style   style
	slots   []slot
	revised Range // the indexes of the slots that may have changed since the last scene

	// These are set only while Planned.
	built         skyline.Profile // the heights built so far
	reachedColumn int             // the column in which the latest operation begins
	reachedLevel  int64           // the level at which that operation lies
	latestGroup   Range           // the columns of its group, if labelLatestGroup gives the count

	layout           *labelLayout
	indexes, heights numberRow
	exactHeight      func(column int) string
	steepest         Range // the column that has the "largest rise" label, if any
}

// Draw draws a scene.
func (dr *Drawer) Draw(s Scene) (picture Picture) {
	d := drawing{Scene: s, canvas: canvas{medium: dr.Medium, width: s.Width, height: s.Height}, style: styles[s.Look], layout: &dr.layout}
	if s.Stage == Planned {
		d.built = s.Row.Built(s.Done)
		d.reachedColumn, d.reachedLevel = s.Row.Reach(s.Done)
	}
	d.chooseRows()
	d.slots, d.revised = dr.slotCache.update(&d)
	key := tileKey{s.Frame, s.Look, s.Stage, s.Emphasis, s.Secret, s.Omit, s.Unknown, d.indexes.complete, deltaScale{}}

	// Labels are laid out in order of importance, since a later one gives way to an earlier one.
	picture.below = d.depthBelow()
	d.layout.begin(d.plotBounds(picture.below))
	labelled := func(cache *labelCache) Layer { return cache.layerOf(&d.canvas, d.layout.take()) }
	picture.everyHeight = d.addRows()
	rows := labelled(&dr.rows)
	d.addAxisLabels()
	axis := labelled(&dr.axis)
	d.reserveControls()
	picture.everyRise = d.addBadges()
	d.addRefusal()
	badges := labelled(&dr.badges)

	picture.Plot = slices.Concat(
		[]Layer{d.layerOf(d.drawGrid), axis},
		d.tiled(&dr.plot, key, d.drawSlots),
		d.pieceLayers(&dr.heads),
		[]Layer{d.layerOf(d.drawMarks), rows, badges},
	)
	if !s.showsDifferences() {
		clear(dr.delta[:]) // these tiles will not see this scene's changes, so they would go stale
		return picture
	}
	d.height = s.DeltaHeight
	d.layout.begin(box{-s.Gutter, s.Width + 2*endOffset, 0, s.DeltaHeight})
	delta := newDeltaChart(&d)
	delta.addLabels()
	key.deltaScale = delta.deltaScale
	picture.Delta = slices.Concat(
		[]Layer{d.layerOf(delta.drawAxis)},
		d.tiled(&dr.delta, key, delta.drawSlots),
		[]Layer{d.layerOf(delta.drawMarks), labelled(&dr.differences)},
	)
	return picture
}

// plotBounds returns the plot with its margins. below is the height of the bottom margin.
func (d *drawing) plotBounds(below float64) box {
	bounds := box{-d.Gutter, d.Width + 2*endOffset, -headroom, d.Height + below}
	if d.medium == standalone {
		bounds.top = -figureHeadroom
	}
	return bounds
}

// reserveControls keeps labels away from the knob, and from the page's Look closer and Add buttons.
func (d *drawing) reserveControls() {
	const lookCloserWidth, addHeight = 104, 35
	if at, shown := d.knob(); shown {
		d.layout.taken = append(d.layout.taken, box{at.x, at.x, at.y, at.y}.shrunk(1-knobRadius))
	}
	if d.medium == standalone {
		return
	}
	if d.Row.Height(d.To-1) < 0 { // only then does a badge stand in the margin
		d.layout.taken = append(d.layout.taken, box{d.Width + 4, d.Width + 2*endOffset, d.Height - addHeight, d.Height})
	}
	if !d.Legible() {
		d.layout.taken = append(d.layout.taken, box{d.Width + 2*endOffset - lookCloserWidth, d.Width + 2*endOffset, -headroom, 0})
	}
}

// tiled returns one layer for each tile. It calls draw only for the tiles whose cached layer is out of
// date.
func (d *drawing) tiled(kept *[mostTiles]tile, key tileKey, draw func(first int, slots []slot)) []Layer {
	layers := make([]Layer, min(mostTiles, 1+len(d.slots)/8))
	for i := range layers {
		first, end := i*len(d.slots)/len(layers), (i+1)*len(d.slots)/len(layers)
		revised := first < d.revised.To && d.revised.From < end
		if t, slots := &kept[i], d.slots[first:end]; t.key != key || revised && !slices.Equal(t.slots, slots) {
			draw(first, slots)
			*t = tile{key, append(t.slots[:0], slots...), d.finish()}
		}
		layers[i] = kept[i].layer
	}
	return layers
}
