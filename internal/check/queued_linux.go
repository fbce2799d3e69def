package check

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// timeQueued is the longest that any thread of a process, or of its descendants, has waited for a processor.
func timeQueued(pid int) (longest time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
	for _, thread := range threads {
		var running, queued time.Duration
		schedule, _ := os.ReadFile(thread + "/schedstat") // empty if the thread has just ended
		fmt.Sscan(string(schedule), &running, &queued)
		longest = max(longest, queued)
	}
	for _, child := range childrenOf(pid) {
		longest = max(longest, timeQueued(child))
	}
	return longest
}
