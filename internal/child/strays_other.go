//go:build !linux

package child

// adoptStrays has nothing to do where no process can leave its job, or none can be found once it has.
func adoptStrays() (stop func()) { return func() {} }
