//go:build !unix && !windows

package check

import (
	"errors"
	"os/exec"
)

func startInGroup(*exec.Cmd) (stop func(), err error) { return nil, errors.ErrUnsupported }
