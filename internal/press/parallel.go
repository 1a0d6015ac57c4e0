package press

import (
	"runtime"
	"sync"
	"sync/atomic"

	"kitpress/internal/diag"
)

// Each calls work for 0 to n-1 on all cores. A fault in kitpress itself becomes
// a problem, so that the user is told what to do and no result is replaced.
func Each(n int, problems *diag.List, work func(i int)) {
	var next atomic.Int64
	worker := func() {
		defer problems.Recover()
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	var group sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		group.Go(worker)
	}
	worker()
	group.Wait()
}
