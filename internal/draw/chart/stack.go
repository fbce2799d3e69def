package chart

import (
	"cmp"
	"slices"

	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/solver"
)

// run is a part of a group that lies at one level. Each group of the plan is a single run, but a
// learner's move may lie over uneven columns and so have several.
type run struct {
	Cells
	side          skyline.Side
	near          int64 // the distance from the axis to its nearer edge
	group         int   // the index of its group
	opens, closes bool  // whether it holds the group's first column, and its last
}

// layGroups stacks groups on one another, and returns their runs within some columns. It stacks them
// in the plan's order, leftmost and then longest first, whatever order they were laid in. A long group
// therefore lies flat under the ones that it spans, and only groups that partly overlap have
// several runs.
func layGroups(groups []solver.Group, columns Range) (runs []run) {
	stacked := make([]int64, columns.Len())
	order := make([]int, len(groups))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(groups[a].Left, groups[b].Left), cmp.Compare(groups[b].Right, groups[a].Right))
	})
	for _, index := range order {
		group := groups[index]
		side, count := skyline.SideOf(group.Count), skyline.Size(group.Count) // all the groups over one column lie on the same side of the axis
		end := min(group.Right+1, columns.To)
		for from := max(group.Left, columns.From); from < end; {
			base, to := stacked[from-columns.From], from
			for ; to < end && stacked[to-columns.From] == base; to++ {
				stacked[to-columns.From] += count
			}
			runs = append(runs, run{Block(Range{from, to}, side, base, base+count), side, base, index, from == group.Left, to == group.Right+1})
			from = to
		}
	}
	return runs
}

// groupsInView returns the operations to draw: the learner's moves, or the plan for what is built of
// the columns in view.
func (d *drawing) groupsInView() []solver.Group {
	if d.Stage == Attempted {
		return d.Laid
	}
	// One more column on each side keeps strips from seeming to begin or end at the view's edge.
	from := d.From - 1
	heights := make([]int64, d.Len()+2)
	for i := range heights {
		heights[i] = d.builtAt(from + i)
	}
	plan, _ := solver.SignedPlan(heights) // heights within the limits cannot fail
	for i := range plan {
		plan[i].Left += from
		plan[i].Right += from
	}
	return plan
}

// laidBefore counts the operations that come before a run's group.
func (d *drawing) laidBefore(r run) (count int64) {
	if d.Stage != Attempted {
		return d.Row.Summary(0, r.From).Rises + r.near - r.side.Of(d.Row.Height(r.From-1))
	}
	for _, move := range d.Laid[:r.group] {
		count += skyline.Size(move.Count)
	}
	return count
}
