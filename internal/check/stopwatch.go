package check

import "time"

// longestStep is the most that counts between two readings, which are one poll apart.
// A longer gap means that the checker was suspended, or the computer asleep.
const longestStep = 10 * pollInterval

// queueInterval is how often the wait for a processor is looked up, which is too slow to do at every poll.
const queueInterval = 100 * time.Millisecond

// stopwatch times a run on the clock, less the time that was not the program's to use.
type stopwatch struct {
	pid         int
	limit       time.Duration
	lastReading time.Time
	elapsed     time.Duration
	queued      time.Duration // spent waiting for a processor
	queuedAt    time.Duration // what had elapsed when that was looked up
}

func startStopwatch(pid int, limit time.Duration) *stopwatch {
	return &stopwatch{pid: pid, limit: limit, lastReading: time.Now()}
}

func (s *stopwatch) read() time.Duration { return s.readAt(time.Now()) }

func (s *stopwatch) readAt(now time.Time) time.Duration {
	s.elapsed += min(now.Sub(s.lastReading), longestStep)
	s.lastReading = now
	if s.elapsed-s.queuedAt >= queueInterval || s.elapsed-s.queued >= s.limit {
		s.queued, s.queuedAt = max(s.queued, timeQueued(s.pid)), s.elapsed
	}
	return max(0, s.elapsed-s.queued)
}
