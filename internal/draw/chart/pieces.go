package chart

import (
	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
)

// box is a rectangle of the plot.
type box struct{ left, right, top, bottom float64 }

func (b box) height() float64 { return b.bottom - b.top }
func (b box) middle() float64 { return (b.top + b.bottom) / 2 }

func (b box) shrunk(by float64) box {
	return box{b.left + by, b.right - by, b.top + by, b.bottom - by}
}

// piece is one operation as it is drawn, or a whole group where cells are too small to count.
type piece struct {
	box
	run
	count    int64 // how many operations it stands for
	level    int64 // the height of its edge that is further from the axis
	accented bool
}

// pieceShapes collects the paths of many pieces, one path for each ink, and their heads' numbers.
type pieceShapes struct {
	mount, body, head, shade, gloss, seam, hatch, bend, bendGap path
	labels                                                      []label
}

// pieceLayers returns three layers: the pieces at rest, their labels, and the piece that has just been
// laid, which the stylesheet animates.
func (d *drawing) pieceLayers(heads *labelCache) []Layer {
	var resting, landing pieceShapes
	if d.InPieces() {
		d.labelLatestGroup()
		runs := layGroups(d.groupsInView(), d.Range)
		for i, r := range runs {
			d.addRun(r, &resting, &landing)
			if i > 0 && runs[i-1].group == r.group {
				d.addBend(&resting, runs[i-1], r)
			}
		}
	}
	layers := []Layer{d.layerOfPieces(resting), heads.layerOf(&d.canvas, append(d.layout.take(), resting.labels...)), nil}
	if len(landing.head) > 0 {
		// A CSS animation restarts only when its name changes, so steps alternate between two classes.
		class := "landing-" + text.Plain(d.Done%2)
		if d.Row.Side(d.reachedColumn) == skyline.Below {
			class += " dug"
		}
		layers[2] = Layer{markup.New("g", "class", class).Holding(append(d.layerOfPieces(landing), new(labelCache).layerOf(&d.canvas, landing.labels)...)...)}
	}
	return layers
}

func (d *drawing) layerOfPieces(p pieceShapes) Layer {
	d.draw(mountInk, p.mount)
	d.draw(d.paledForRises(bodyInk), p.body)
	d.draw(headInk, p.head)
	d.draw(shadeInk, p.shade)
	d.draw(glossInk, p.gloss)
	d.draw(seamInk, p.seam)
	d.draw(hatchInk, p.hatch)
	d.draw(bendGapInk, p.bendGap)
	d.draw(bodyInk, p.bend)
	return d.finish()
}

func (d *drawing) addRun(r run, resting, landing *pieceShapes) {
	if !d.Countable() {
		d.addGroups(resting, r)
		return
	}
	number := d.laidBefore(r)
	for near := r.near; near < r.near+r.Count; near++ {
		number++
		p, onto := d.pieceOf(r, near, 1), resting
		if d.Landing && r.opens && number == d.Done {
			onto = landing
		}
		if d.detailed() {
			d.style.addPiece(d, onto, p)
			d.labelHead(onto, p, number)
		} else {
			d.addPlain(onto, p, p.box, 0)
		}
	}
}

func (d *drawing) pieceOf(r run, near, count int64) piece {
	top, bottom := d.band(r.side, near, near+count)
	b := box{d.X(r.From), d.X(r.To), top, bottom}
	across, down := min(1.5, d.columnWidth()/12), min(1, b.height()/10)
	if d.Emphasis == OnStrips {
		across, down = min(4, d.columnWidth()/10), min(5, b.height()/7)
	}
	if r.opens {
		b.left += across
	} else if r.From > d.From {
		b.left += d.bendReach()
	}
	if r.closes {
		b.right -= across
	} else if r.To < d.To {
		b.right -= d.bendReach()
	}
	b.top, b.bottom = b.top+down, b.bottom-down
	return piece{b, r, count, r.side.Times(near + count), r.opens && !d.Omits(Rises)}
}

// addPlain fills a box with a piece's blue body and orange head. If there is room, the head is an
// arrow that points into the body, so that it does not look like a separate piece.
func (d *drawing) addPlain(onto *pieceShapes, p piece, b box, radius float64) {
	if p.accented && p.Len() == 1 && p.closes {
		onto.head.rounded(b, radius)
		return
	}
	onto.body.rounded(b, radius)
	if !p.accented {
		return
	}
	edge := min(d.X(p.From+1), b.right)
	if d.detailed() {
		tip := min(b.height()*0.16, d.columnWidth()*0.1)
		onto.head.arrow(box{b.left, min(edge, b.right-radius-tip), b.top, b.bottom}, radius, tip)
	} else {
		onto.head.rect(b.left, edge, b.top, b.bottom)
	}
}

// headNumberInset is the space left of a head's number, in a column that is wide enough to keep its middle free.
const headNumberInset = 8

// headNumberWidth returns the width of the highest number that a head can have.
func (d *drawing) headNumberWidth() float64 {
	laid := d.Row.Answer()
	if d.Stage == Attempted {
		laid = max(laid, lesson.Used(d.Laid))
	}
	return numberInk.width(text.Plain(laid))
}

// numbersHeads reports whether heads show their operations' numbers. Either all of them do, or none.
func (d *drawing) numbersHeads() bool {
	return !d.Secret && d.detailed() && d.unitHeight() >= numberInk.size*lineHeight && d.headNumberWidth()+4 <= d.columnWidth()
}

func (d *drawing) labelHead(onto *pieceShapes, p piece, number int64) {
	if !p.opens || !d.numbersHeads() {
		return
	}
	l := label{words: text.Plain(number), at: spot{x: d.middle(p.From), y: p.middle()}, ink: numberInk}
	if d.roomBesideNumber() {
		l.at.x = p.left + headNumberInset + numberInk.width(l.words)/2
	}
	if d.layout.isFree(l.box()) { // no need to reserve the box: heads never overlap, and there may be many
		onto.labels = append(onto.labels, l)
	}
}

// roomBesideNumber reports whether columns are wide enough to put a head's number on the left, which
// leaves the middle for the knob or a picture.
func (d *drawing) roomBesideNumber() bool { return d.columnWidth() >= 64 }
