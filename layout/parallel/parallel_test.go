package parallel

import (
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"kitpress/internal/diag"
)

func TestAPanicOnAnyCoreBecomesAProblem(t *testing.T) {
	var problems diag.List
	var finished atomic.Int32
	Steps(&problems, "files", 4, func(file int) {
		Each(50, func(int) {
			if file == 2 {
				panic("a fault")
			}
		})
		finished.Add(1)
	})
	all := problems.All()
	if len(all) != 1 || !strings.HasPrefix(all[0].Message, "kitpress itself has failed: a fault (parallel_test.go:") {
		t.Errorf("got %v, want one fault that names its place", all)
	}
	if finished.Load() != 3 {
		t.Errorf("%d other steps finished, want 3", finished.Load())
	}
}

func TestMemoWorksEachKeyOutOnce(t *testing.T) {
	var memo Memo[int, int]
	var computed atomic.Int32
	Each(1000, func(i int) {
		key := i % 10
		got, err := memo.Try(key, func() (int, error) {
			computed.Add(1)
			if key == 7 {
				return 7, errors.ErrUnsupported
			}
			return key, nil
		})
		if got != key || (err != nil) != (key == 7) {
			t.Errorf("key %d: got %d, %v", key, got, err)
		}
	})
	if computed.Load() != 10 || len(memo.Keys()) != 10 {
		t.Errorf("computed %d values for %d keys, want 10", computed.Load(), len(memo.Keys()))
	}
}

func TestStepsEndWhenAQuotaIsPassed(t *testing.T) {
	var problems diag.List
	var begun atomic.Int32
	quota := &diag.Quota{Most: 10, What: "rows"}
	Steps(&problems, "rows", 100_000, func(int) {
		begun.Add(1)
		problems.Spend(quota, 1, diag.Pos{})
	})
	if n := int(begun.Load()); n <= quota.Most || n > quota.Most+runtime.GOMAXPROCS(0) || len(problems.All()) != 1 {
		t.Errorf("%d steps were begun, with the problems %v", n, problems.All())
	}
}
