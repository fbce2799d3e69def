package check

import (
	"testing"
	"time"
)

func TestTheStopwatchLeavesOutASuspension(t *testing.T) {
	const noProcess = -1
	clock := startStopwatch(noProcess, time.Hour)
	now := clock.lastReading
	for range 50 {
		now = now.Add(pollInterval)
		clock.readAt(now)
	}
	got := clock.readAt(now.Add(time.Minute))
	if got != 600*time.Millisecond {
		t.Errorf("half a second of running and a minute's suspension count as %v", got)
	}
}
