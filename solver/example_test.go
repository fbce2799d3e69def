package solver_test

import (
	"errors"
	"fmt"

	"github.com/risers/risers/solver"
)

func ExampleMinimum() {
	fmt.Println(solver.Minimum([]int64{2, 3, 4, 1, 2}))
	// Output: 5 <nil>
}

func ExampleMinimum_negative() {
	_, err := solver.Minimum([]int64{1, -2})
	fmt.Println(errors.Is(err, solver.ErrNegative), err)
	// Output: true solver: index 1: height is negative
}

func ExampleStarts() {
	starts, _ := solver.Starts([]int64{1, 3, 2, 0})
	fmt.Printf("%+v\n", starts)
	// Output: [{Column:0 Count:1} {Column:1 Count:2}]
}

func ExamplePlan() {
	plan, _ := solver.Plan([]int64{4, 3, 2, 5, 3, 5})
	for _, group := range plan {
		fmt.Printf("[%d, %d] × %d\n", group.Left+1, group.Right+1, group.Count)
	}
	// Output:
	// [1, 6] × 2
	// [1, 2] × 1
	// [1, 1] × 1
	// [4, 6] × 1
	// [4, 4] × 2
	// [6, 6] × 2
}

func ExampleSignedMinimum() {
	from, to := []int64{1, 3, 2}, []int64{2, 1, 4}
	difference := make([]int64, len(from))
	for i := range from {
		difference[i] = to[i] - from[i]
	}
	fmt.Println(solver.SignedMinimum(difference))
	// Output: 5 <nil>
}

func ExampleSignedPlan() {
	plan, _ := solver.SignedPlan([]int64{1, -2, -1, 2})
	fmt.Printf("%+v\n", plan)
	// Output: [{Left:0 Right:0 Count:1} {Left:1 Right:2 Count:-1} {Left:1 Right:1 Count:-1} {Left:3 Right:3 Count:2}]
}
