package check

import (
	"errors"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// startInGroup starts a command in a job, which its children inherit.
// It starts suspended, so that it has no child before it has joined.
func startInGroup(command *exec.Cmd) (stop func(), err error) {
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	stop = func() { windows.CloseHandle(job) }
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	err = command.Start()
	if err != nil {
		stop()
		return nil, err
	}
	var joinErr error
	err = command.Process.WithHandle(func(process uintptr) { joinErr = joinAndResume(job, process) })
	err = errors.Join(err, joinErr)
	if err != nil {
		command.Process.Kill()
		command.Wait()
		stop()
		return nil, err
	}
	return stop, nil
}

// newJob makes a job whose processes end when it is closed, as it is even if the checker is killed.
func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		windows.CloseHandle(job)
		return 0, err
	}
	return job, nil
}

func joinAndResume(job windows.Handle, process uintptr) error {
	err := windows.AssignProcessToJobObject(job, windows.Handle(process))
	if err != nil {
		return err
	}
	status, _, _ := resumeProcess.Call(process)
	if status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}
