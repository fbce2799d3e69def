package check

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// adoptOrphans makes this process the parent of any descendant that loses its own, such as
// one that has left its process group. Stop ends the children that it has gained since.
func adoptOrphans() (stop func()) {
	unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	earlier := children()
	return func() {
		for stopped := true; stopped; { // each one's end may bring its own children
			stopped = false
			for _, pid := range children() {
				if !slices.Contains(earlier, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					unix.Wait4(pid, nil, 0, nil)
					stopped = true
				}
			}
		}
	}
}

func children() (pids []int) {
	err := unix.Waitid(unix.P_ALL, 0, &unix.Siginfo{}, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil)
	if err == unix.ECHILD { // the usual case, which needs no search
		return nil
	}
	return childrenOf(os.Getpid())
}

func childrenOf(parent int) (pids []int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path)
		afterName := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:])) // the state, and then the parent
		if len(afterName) > 1 && afterName[1] == strconv.Itoa(parent) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			pids = append(pids, pid)
		}
	}
	return pids
}
