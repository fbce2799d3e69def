package check

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// mostOutput is far more than an answer. A program that prints more is stopped.
const mostOutput = 64 << 10

// Program is a command with its arguments, run with no shell.
type Program struct {
	Command   []string
	TimeLimit time.Duration
}

// Ending is how a run came to an end.
type Ending int

const (
	Finished Ending = iota
	Crashed         // with an exit status other than 0, or by a signal
	TimedOut
	Flooded
)

// Result is one run.
type Result struct {
	Ending
	Status         string // as the system words it
	Stdout, Stderr string // the start of one, and the end of the other
	Took           time.Duration
}

// StartError is a program that could not be started.
type StartError struct{ error }

func (e StartError) Unwrap() error { return e.error }

// Run runs the program on several inputs at once. When it returns, all that they started is stopped.
// Nothing else in this process may start a child meanwhile.
func (p Program) Run(ctx context.Context, inputs ...string) ([]Result, error) {
	stopOrphans := adoptOrphans()
	runs, errs := make([]run, len(inputs)), make([]error, len(inputs))
	var running sync.WaitGroup
	for i, input := range inputs {
		running.Go(func() { errs[i] = runs[i].execute(ctx, p, input) })
	}
	running.Wait()
	stopOrphans()
	results := make([]Result, len(runs))
	for i := range runs {
		results[i] = runs[i].collect()
	}
	return results, cmp.Or(append(errs, ctx.Err())...)
}

type run struct {
	result  Result
	pipes   []*os.File
	reading sync.WaitGroup
	flooded bool
}

func (r *run) execute(ctx context.Context, p Program, input string) error {
	// A file, as judges give: some fast readers map it, and no write can block on a program that ignores it.
	stdin, err := os.CreateTemp("", "risers-*.in")
	if err != nil {
		return err
	}
	defer os.Remove(stdin.Name())
	defer stdin.Close()
	if _, err := stdin.WriteAt([]byte(input), 0); err != nil { // which leaves the offset at the start
		return err
	}
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	stdout, err := r.pipe(func(from io.Reader) {
		printed, _ := io.ReadAll(io.LimitReader(from, mostOutput))
		if r.result.Stdout, r.flooded = string(printed), len(printed) == mostOutput; r.flooded {
			interrupt()
		}
	})
	if err != nil {
		return err
	}
	defer stdout.Close()
	stderr, err := r.pipe(func(from io.Reader) { r.result.Stderr = tail(from) })
	if err != nil {
		return err
	}
	defer stderr.Close()
	command := exec.Command(p.Command[0], p.Command[1:]...)
	command.Stdin, command.Stdout, command.Stderr = stdin, stdout, stderr
	return r.supervise(ctx, command, p.TimeLimit)
}

func (r *run) supervise(ctx context.Context, command *exec.Cmd, limit time.Duration) error {
	stopGroup, err := startInGroup(command)
	if err != nil {
		return StartError{err}
	}
	began, exited := time.Now(), make(chan error, 1)
	go func() { exited <- command.Wait() }()
	select {
	case err := <-exited:
		stopGroup()
		if err != nil {
			r.result.Ending, r.result.Status = Crashed, err.Error()
		}
		r.result.Took = time.Since(began)
		return nil
	case <-time.After(limit):
		r.result.Ending, r.result.Took = TimedOut, limit
	case <-ctx.Done():
	}
	stopGroup()
	command.Process.Kill() // it may have left its own group
	<-exited
	return nil
}

// pipe returns the end to give to the program. Unlike exec's own pipes, it does not make Wait wait for the program's children.
func (r *run) pipe(read func(io.Reader)) (*os.File, error) {
	from, to, err := os.Pipe()
	if err == nil {
		r.pipes = append(r.pipes, from)
		r.reading.Go(func() { read(from) })
	}
	return to, err
}

func (r *run) collect() Result {
	for _, pipe := range r.pipes {
		defer pipe.Close()
		pipe.SetReadDeadline(time.Now().Add(time.Second)) // for a stray that this system could not find
	}
	r.reading.Wait()
	if r.flooded {
		r.result.Ending = Flooded
	}
	return r.result
}

// tail keeps the end of a stream, where a crash says why.
func tail(from io.Reader) string {
	const most = 2 << 10
	var kept []byte
	for chunk := make([]byte, 32<<10); ; {
		n, err := from.Read(chunk)
		kept = append(kept, chunk[:n]...)
		if kept = kept[max(0, len(kept)-most):]; err != nil {
			return string(kept)
		}
	}
}
