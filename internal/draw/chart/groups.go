package chart

import "github.com/risers/risers/internal/problem/skyline"

// Where single cells are too small to count, a group of equal operations is
// drawn as one piece, with a count such as ×47.

// leastCountedHeight is the height in pixels of the thinnest group that has its count written on it.
const leastCountedHeight = 20

const countPadding = 4

// addGroups draws a run as one piece for each of its groups. The plan's runs are
// computed from the columns in view, so one that leaves the view may hold several
// groups that differ only outside it. Those too thin for a count stay merged,
// which bounds the work by the plot's height.
func (d *drawing) addGroups(onto *pieceShapes, r run) {
	near, end := r.near, r.near+r.Count
	addUpTo := func(far int64) {
		if far > near {
			group := d.pieceOf(r, near, far-near)
			d.addPlain(onto, group, group.box, 0)
			d.labelGroup(group)
			near = far
		}
	}
	if d.Stage != Attempted && !(r.opens && r.closes) {
		thin := max(1, int64(leastCountedHeight/d.unitHeight()))
		for near+thin <= end {
			strip, _ := d.Row.StripAt(r.From, r.side.Times(near+thin))
			addUpTo(strip.Base)
			addUpTo(min(end, strip.Base+skyline.Size(strip.Count)))
		}
	}
	addUpTo(end)
}

func (d *drawing) labelGroup(p piece) {
	isLatest := d.latestGroup.Len() > 0 && p.Shows(max(d.latestGroup.From, d.From)) && p.level == d.reachedLevel
	if !d.Legible() || p.height() < leastCountedHeight || isLatest {
		return
	}
	count := p.side.Times(p.count)
	width := func(in *ink) float64 { return p.right - p.left - 2*countPadding - in.width("×") }
	format, fits := chooseFormat(boundsOf(extentOf(count)), smallValueInk,
		numberSpace{ink: valueInk, exact: width(valueInk)},
		numberSpace{ink: smallValueInk, exact: width(smallValueInk), short: width(smallValueInk)},
	)
	if fits {
		d.layout.add(countLabel(format, count, p.box))
	}
}

// countLabel returns a count in the middle of a box.
func countLabel(format numberFormat, count int64, b box) label {
	at := spot{x: (b.left + b.right) / 2, y: b.middle()}
	return label{words: "×" + format.plain(count), at: at, ink: format.ink, background: paperInk, padding: countPadding}
}

// labelLatestGroup gives the count of the group that the plan's latest step laid,
// always in full. If the count does not fit on the group, it goes just past it.
func (d *drawing) labelLatestGroup() {
	if d.Stage != Planned || !d.ByGroups || d.Countable() {
		return
	}
	strip, found := d.Row.StripOf(d.Done)
	side := skyline.SideOf(d.reachedLevel)
	group := Block(Range{strip.Left, strip.Right + 1}, side, strip.Base, skyline.Size(d.reachedLevel))
	left, right, shown := d.edgesOf(group.Range)
	if !found || !shown {
		return
	}
	d.latestGroup = group.Range
	b := box{left, right, d.Y(group.Base + group.Count), d.Y(group.Base)}
	l := countLabel(numberFormat{ink: valueInk}, side.Times(group.Count), b)
	if b.holds(l.box()) && d.layout.add(l) {
		return
	}
	l.at.y = d.Y(d.reachedLevel)
	for _, distance := range [...]float64{11, 30, -11} {
		l.at.dy = -distance * float64(side)
		if d.addInPlot(d.layout.slideInside(l)) {
			return
		}
	}
}
