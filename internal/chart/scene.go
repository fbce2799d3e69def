package chart

import (
	"slices"

	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/solver"
)

// Look is a way to show the row.
type Look int

const (
	Rises  Look = iota // bars, with the part above the left neighbour in the accent colour
	Plain              // bars that give nothing away
	Strips             // the plan's strips, as far as Done, over an outline
	Moves              // a learner's moves, over an outline
)

// Scene is all that a chart shows.
type Scene struct {
	Frame
	Row  *skyline.Skyline
	Look Look

	Done        int64            // for Strips: how many operations are laid
	Laid        []solver.Group   // for Moves
	Missing     *skyline.Skyline // for Moves: it takes the place of the differences
	MissingName string

	Marks
}

// Marks are drawn over the bars, and left out of figures. Columns are -1 for none.
type Marks struct {
	Selected, Pointed, Refused int
	Handles                    bool
	Sweep                      View
	Strip                      skyline.Strip
}

// NoMarks marks nothing.
var NoMarks = Marks{Selected: -1, Pointed: -1, Refused: -1}

// The bars are cut into tiles, so that changing one column changes one tile,
// and the browser repaints only that.
const tiles = 24

// Drawer draws one scene after another, and reuses the tiles that would come out the same.
type Drawer struct {
	Medium Medium
	tiles  [tiles]tile
}

// tile is a layer of bars, with everything that it was drawn from.
type tile struct {
	setting setting
	slots   []skyline.Summary // the first is the slot before the tile
	layer   Layer
}

type setting struct {
	frame     Frame
	look      Look
	handles   bool
	wholeRows [3]bool
}

// Layers draws a scene, bottom layer first.
func (w *Drawer) Layers(s Scene) []Layer {
	d := drawing{Scene: s, canvas: canvas{medium: w.Medium, width: s.Width, height: s.Height}}
	if s.Look == Strips && s.Done < s.Row.Answer() {
		d.built = s.Row.Built(s.Done)
	}
	d.chooseRows()

	now := setting{frame: s.Frame, look: s.Look, handles: s.Handles}
	for i, r := range d.rows {
		now.wholeRows[i] = r.whole
	}

	d.drawAxes()
	layers := []Layer{d.finish()}
	var slots []skyline.Summary
	for i := range w.tiles {
		first, kept := i*s.slots()/tiles, &w.tiles[i]
		slots = s.summarise(slots[:0], first, (i+1)*s.slots()/tiles)
		if d.unfinished() || kept.setting != now || !slices.Equal(kept.slots, slots) {
			d.drawSlots(first, slots[0].Max, slots[1:])
			*kept = tile{now, append(kept.slots[:0], slots...), d.finish()}
		}
		if layers = append(layers, kept.layer); d.unfinished() { // drawn from more than the setting says
			kept.setting = setting{}
		}
	}
	d.drawPieces()
	layers = append(layers, d.finish())
	d.drawMarks()
	return append(layers, d.finish())
}

// summarise appends the slots from the one before first up to end.
func (s Scene) summarise(slots []skyline.Summary, first, end int) []skyline.Summary {
	if first == 0 {
		slots = append(slots, skyline.Summary{Max: s.Row.Height(s.From - 1)})
	}
	for index := max(0, first-1); index < end; index++ {
		slot := s.slot(index)
		slots = append(slots, s.Row.Summary(slot.From, slot.To))
	}
	return slots
}

// unfinished reports whether the row is only an outline to be filled.
func (d *drawing) unfinished() bool { return d.built != nil || d.Look == Moves }

// drawing is a scene on its way to a canvas.
type drawing struct {
	Scene
	canvas
	built skyline.Profile // nil once the plan is complete
	rows  []row
}

// CanShowStrips reports whether columns are wide enough for strips to be told apart.
func (f Frame) CanShowStrips() bool { return f.columnWidth() >= 3 }

// inPieces reports whether strips or moves take the place of bars.
func (s Scene) inPieces() bool { return s.Look == Moves || s.Look == Strips && s.CanShowStrips() }

// showsUnits reports whether single cells are large enough to count.
func (f Frame) showsUnits() bool { return f.Top <= 30 && f.columnWidth() >= 12 && f.unitHeight() >= 6 }

// gap is the space on each side of a bar.
func (f Frame) gap() float64 {
	if width := f.columnWidth(); width >= 6 {
		return max(0.5, width*0.045)
	}
	return 0
}
