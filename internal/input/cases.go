package input

// Case is one row of heights, with its sample's output if it came with one.
type Case struct {
	Heights     []int64
	Expected    int64
	HasExpected bool
}

// Cases keeps rows end to end, so that two million small ones cost little more than their heights.
type Cases struct {
	heights, outputs []int64
	ends             []caseEnd
}

// caseEnd counts the heights and the outputs up to and with a case.
type caseEnd struct{ heights, outputs int32 }

// Len is the number of cases.
func (c *Cases) Len() int { return len(c.ends) }

// At returns a case, whose heights are not a copy.
func (c *Cases) At(index int) Case {
	from, to := caseEnd{}, c.ends[index]
	if index > 0 {
		from = c.ends[index-1]
	}
	heights := c.heights[from.heights:to.heights:to.heights]
	if to.outputs == from.outputs {
		return Case{Heights: heights}
	}
	return Case{heights, c.outputs[from.outputs], true}
}

// Slice returns all the cases.
func (c *Cases) Slice() []Case {
	all := make([]Case, c.Len())
	for index := range all {
		all[index] = c.At(index)
	}
	return all
}

// add takes a section's cases, with an output for each or for none.
func (c *Cases) add(found cut, outputs []int64) {
	if c.ends == nil { // the first section's memory is taken over, as it may hold all the heights
		c.heights, c.outputs, c.ends = found.values[:0], outputs[:0], make([]caseEnd, 0, found.count)
	}
	for index, heights := range found.all {
		for _, height := range heights {
			push(&c.heights, height)
		}
		if outputs != nil {
			push(&c.outputs, outputs[index])
		}
		push(&c.ends, caseEnd{int32(len(c.heights)), int32(len(c.outputs))})
	}
}
