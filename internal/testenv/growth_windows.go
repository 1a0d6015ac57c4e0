package testenv

import (
	"syscall"
	"time"
)

func processorTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess()
	syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	return time.Duration(int64(user.HighDateTime)<<32|int64(user.LowDateTime)) * 100
}
