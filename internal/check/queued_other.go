//go:build !linux

package check

import "time"

// timeQueued is not known on this system.
func timeQueued(int) time.Duration { return 0 }
