// Package parallel shares work among the cores, and keeps them from doing it twice.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"

	"kitpress/internal/diag"
)

// Each calls work for 0 to n-1 in any order, and returns when all are done. A
// panic on any core goes on in the caller, where it can be recovered.
func Each(n int, work func(i int)) {
	var next atomic.Int64
	var fault atomic.Value
	worker := func() {
		defer func() {
			if cause := recover(); cause != nil {
				fault.Store(diag.FaultOf(cause))
			}
		}()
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
	if cause := fault.Load(); cause != nil {
		panic(cause)
	}
}

// Steps is like Each, for work whose progress is shown as so many of what. A
// panic becomes a problem, and the other steps go on. Once the list is stopped,
// those that remain are skipped.
func Steps(problems *diag.List, what string, n int, work func(i int)) {
	work = problems.Track(what, n, work)
	Each(n, func(i int) {
		defer problems.Recover()
		if !problems.Stopped() {
			work(i)
		}
	})
}
