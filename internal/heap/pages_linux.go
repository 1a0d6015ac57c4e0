package heap

import (
	"runtime"
	"syscall"
)

// askForHugePages has the next part of the heap mapped in pages of 2 MB. Faults
// on pages of 4 kB would take a sixth of a build's time. Nothing is touched
// here, so only what the build goes on to use takes memory.
func askForHugePages(size int) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // it is only advice
	runtime.GC()                                                   // frees the addresses for use
}
