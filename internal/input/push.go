package input

import "github.com/risers/risers/internal/limits"

// push is append, but grows sixteenfold, so that a full-size file leaves little garbage behind.
func push[E int64 | caseEnd | stretch](list *[]E, element E) {
	if len(*list) == cap(*list) {
		grow(list)
	}
	*list = append(*list, element)
}

func grow[E int64 | caseEnd | stretch](list *[]E) {
	const full = limits.Columns + 2 // with two counts
	size := min(max(1024, 16*len(*list)), full)
	if len(*list) >= full {
		size = 2 * len(*list)
	}
	*list = append(make([]E, 0, size), *list...)
}
