package check

import (
	"os"
	"testing"
	"time"
)

// Every process has waited a little for a processor, so this one will do.
func TestTheStopwatchLeavesOutTheWaitForAProcessor(t *testing.T) {
	_, err := os.Stat("/proc/self/schedstat")
	if err != nil {
		t.Skip("this kernel does not count the wait")
	}
	const limit = 50 * time.Millisecond
	clock := startStopwatch(os.Getpid(), limit)
	got := clock.readAt(clock.lastReading.Add(limit))
	if got >= limit {
		t.Errorf("%v on the clock count as %v", limit, got)
	}
}
