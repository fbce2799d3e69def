//go:build unix

package check

import "syscall"

// raiseStackLimit gives the programs started from now on a judge's stack, as far as the system allows.
func raiseStackLimit() {
	var limit syscall.Rlimit
	err := syscall.Getrlimit(syscall.RLIMIT_STACK, &limit)
	if err == nil && limit.Cur < stackSize {
		limit.Cur = min(stackSize, limit.Max)
		syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
	}
}

// stackSize is the largest of the judges' memory limits, all of which a judge lets the stack take.
const stackSize = 256 << 20
