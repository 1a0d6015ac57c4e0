package heap

import (
	"runtime"
	"syscall"
)

// mostInHugePages is twice the heap of a kit for forty players.
const mostInHugePages = 512 << 20

// askForHugePages has the next part of the heap mapped in pages of 2 MB. Faults
// on pages of 4 kB would take a sixth of a build's time. Nothing is touched
// here, so only what the build goes on to use takes memory.
func askForHugePages() {
	// Linux refuses even untouched memory that the machine could not hold.
	var machine syscall.Sysinfo_t
	_ = syscall.Sysinfo(&machine)
	size := min(uint64(machine.Totalram)*uint64(machine.Unit)/8, mostInHugePages)
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // it is only advice
	runtime.GC()                                                   // frees the addresses for use
}
