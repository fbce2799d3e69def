package check

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// startInGroup starts a command in a job, which its children inherit.
func startInGroup(command *exec.Cmd) (stop func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	stop = func() {
		windows.TerminateJobObject(job, 1)
		windows.CloseHandle(job)
	}
	if err := command.Start(); err != nil {
		stop()
		return nil, err
	}
	// This fails only for a program that has already ended.
	command.Process.WithHandle(func(process uintptr) { windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	return stop, nil
}
