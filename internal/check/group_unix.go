//go:build unix

package check

import (
	"os/exec"
	"syscall"
)

// startInGroup starts a command in a process group of its own.
func startInGroup(command *exec.Cmd) (stop func(), err error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }, command.Start()
}
