package chart

import (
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
// and the browser repaints a twelfth of the chart.
const (
	tiles = 12

	// LayerCount is the length of every result of Layers.
	LayerCount = tiles + 3
)

// Layers draws the scene, bottom layer first.
func (s Scene) Layers(medium Medium) []string {
	d := drawing{Scene: s, canvas: canvas{medium: medium, width: s.Width, height: s.Height}}
	if s.Look == Strips && s.Done < s.Row.Answer() {
		d.built = s.Row.Built(s.Done)
	}
	d.chooseRows()

	layers := make([]string, 0, LayerCount)
	d.drawAxes()
	layers = append(layers, d.finish())
	for tile := range tiles {
		d.drawSlots(tile*s.slots()/tiles, (tile+1)*s.slots()/tiles)
		layers = append(layers, d.finish())
	}
	d.drawPieces()
	layers = append(layers, d.finish())
	d.drawMarks()
	return append(layers, d.finish())
}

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
