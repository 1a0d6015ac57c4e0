package press

import (
	"kitpress/internal/diag"
	"kitpress/layout/parallel"
)

// Each calls work for 0 to n-1 on all cores. A fault in kitpress itself becomes
// a problem, so that the user is told what to do and no result is replaced.
func Each(n int, problems *diag.List, work func(i int)) {
	parallel.Each(n, func(i int) {
		defer problems.Recover()
		work(i)
	})
}
