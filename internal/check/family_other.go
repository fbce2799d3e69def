//go:build !unix && !windows

package check

import (
	"errors"
	"os/exec"
)

func startFamily(*exec.Cmd) (stop func(), err error) { return nil, errors.ErrUnsupported }
