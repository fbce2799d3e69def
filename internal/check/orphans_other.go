//go:build !linux

package check

// adoptOrphans has nothing to do where no process can leave its job, or none can be found once it has.
func adoptOrphans() (stop func()) { return func() {} }
