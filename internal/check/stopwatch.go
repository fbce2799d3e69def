package check

import "time"

// longestStep is the most that counts between two readings, which are one poll apart.
// A longer gap means that the checker was suspended, or the computer asleep.
const longestStep = 10 * pollInterval

// stopwatch times a run on the clock, less the time that was not the program's to use.
type stopwatch struct {
	pid         int
	limit       time.Duration
	lastReading time.Time
	elapsed     time.Duration
	queued      time.Duration // spent waiting for a processor
}

func startStopwatch(pid int, limit time.Duration) *stopwatch {
	return &stopwatch{pid: pid, limit: limit, lastReading: time.Now()}
}

func (s *stopwatch) read() time.Duration { return s.readAt(time.Now()) }

func (s *stopwatch) readAt(now time.Time) time.Duration {
	s.elapsed += min(now.Sub(s.lastReading), longestStep)
	s.lastReading = now
	if s.elapsed-s.queued >= s.limit { // asking is slow, so only when it matters
		s.queued = max(s.queued, timeQueued(s.pid))
	}
	return max(0, s.elapsed-s.queued)
}
