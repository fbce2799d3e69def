package chart

import (
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/solver"
)

// drawPieces stacks operations as they were laid, each with its first column in
// the accent colour. The plan's lie flat; a learner's may drape over steps.
func (d *drawing) drawPieces() {
	if !d.inPieces() {
		return
	}
	// One more column on each side keeps strips from seeming to begin or end at the view's edge.
	from, to := max(0, d.From-1), min(d.Row.Len(), d.To+1)
	groups := d.Laid
	if d.Look == Strips {
		groups = d.stripsOver(from, to)
	}
	var bars, starts, threads path
	var labels []func()
	stacked := make([]int64, to-from)
	for _, group := range groups {
		first, last := max(group.Left, from), min(group.Right, to-1)
		for left, right := first, first; left <= last; left = right {
			base := stacked[left-from]
			for ; right <= last && stacked[right-from] == base; right++ {
				stacked[right-from] += group.Count
			}
			run := View{max(left, d.From), min(right, d.To)}
			if run.Len() <= 0 {
				continue
			}
			x, end := d.X(run.From), d.X(run.To)
			if run.To == group.Right+1 {
				end -= d.gap()
			}
			if run.From == group.Left {
				x += d.gap()
				d.addRows(&starts, x, min(end, d.X(run.From+1)), base, group.Count)
			}
			d.addRows(&bars, x, end, base, group.Count)
			top, bottom := d.Y(base+group.Count), d.Y(base)
			if d.Look == Moves {
				d.addThread(&threads, group, run, (top+bottom)/2)
			}
			words, fits := fit("×"+text.Number(group.Count), end-x-14)
			if fits && !d.showsUnits() && d.hasBadges() && bottom-top >= 22 {
				labels = append(labels, func() {
					d.tag(paperInk, valueInk, spot{x: (x + end) / 2, y: (top + bottom) / 2, dy: 4.5}, words, textWidth(words)+10)
				})
			}
		}
	}
	d.draw(barInk, bars)
	d.draw(riseInk, starts)
	d.draw(threadInk, threads)
	for _, label := range labels {
		label()
	}
}

// stripsOver returns the plan, as far as it is built, for a range of columns alone.
func (d *drawing) stripsOver(from, to int) []solver.Group {
	heights := make([]int64, to-from)
	for i := range heights {
		if heights[i] = d.Row.Height(from + i); d.built != nil {
			_, heights[i] = d.built(from+i, from+i+1)
		}
	}
	plan, _ := solver.Plan(heights) // heights within the limits cannot fail
	for i := range plan {
		plan[i].Left += from
		plan[i].Right += from
	}
	return plan
}

// addRows adds count operations lying on base: one by one where they can be counted.
func (d *drawing) addRows(shape *path, left, right float64, base, count int64) {
	thickness := count
	if d.showsUnits() {
		thickness = 1
	}
	for level := base; level < min(base+count, d.Top+1); level += thickness {
		top, bottom := d.Y(level+thickness), d.Y(level)
		inset := min(1.5, (bottom-top)/8)
		shape.box(left, right, top+inset, bottom-inset)
	}
}

// addThread carries a line through one run of a move, so that a draped move still reads as one.
func (d *drawing) addThread(thread *path, move solver.Group, run View, y float64) {
	margin, end := d.columnWidth()/4, d.X(run.To)
	if run.From == max(move.Left, d.From) {
		thread.move(d.X(run.From)+margin, y)
	}
	if run.To == move.Right+1 {
		end -= margin
	}
	thread.add('V', y)
	thread.add('H', end)
}
