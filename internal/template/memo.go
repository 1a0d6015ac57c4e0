package template

import (
	"sync"
)

// A memo keeps one value for each key. Unlike a parallel.Memo it never waits, and
// can be asked without computing. The zero memo is ready to use.
type memo[K comparable, V any] struct {
	mu     sync.Mutex
	values map[K]V
}

func (m *memo[K, V]) find(key K) (V, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	v, ok := m.values[key]
	return v, ok
}

// get may compute a value twice, but gives all callers the same one.
func (m *memo[K, V]) get(key K, compute func() V) V {
	if v, ok := m.find(key); ok {
		return v
	}
	computed := compute()
	m.mu.Lock()
	defer m.mu.Unlock()
	if v, ok := m.values[key]; ok {
		return v
	}
	if m.values == nil {
		m.values = map[K]V{}
	}
	m.values[key] = computed
	return computed
}
