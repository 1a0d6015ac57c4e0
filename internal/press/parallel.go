package press

import (
	"kitpress/internal/diag"
	"kitpress/layout/parallel"
)

// Each calls work for 0 to n-1 on all cores, until the build is stopped. A fault
// in kitpress itself becomes a problem, so that no result is replaced.
func Each(n int, problems *diag.List, work func(i int)) {
	parallel.Each(n, func(i int) {
		defer problems.Recover()
		if !problems.Stopped() {
			work(i)
		}
	})
}
