package parallel

import (
	"maps"
	"slices"
	"sync"
)

// A Memo works out each key's value once, however many goroutines ask, and lets
// other keys proceed meanwhile. The zero Memo is ready to use.
type Memo[K comparable, V any] struct {
	mu      sync.RWMutex
	entries map[K]*entry[V]
}

type entry[V any] struct {
	once  sync.Once
	value V
	err   error
}

// Get returns the value of a key. compute must not ask for the same key.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	e := m.entry(key)
	e.once.Do(func() { e.value = compute() })
	return e.value
}

// Try is like Get, for work that may fail. An error is remembered too.
func (m *Memo[K, V]) Try(key K, compute func() (V, error)) (V, error) {
	e := m.entry(key)
	e.once.Do(func() { e.value, e.err = compute() })
	return e.value, e.err
}

// Keys returns, in no order, those that have been asked for.
func (m *Memo[K, V]) Keys() []K {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return slices.Collect(maps.Keys(m.entries))
}

func (m *Memo[K, V]) entry(key K) *entry[V] {
	m.mu.RLock()
	e := m.entries[key]
	m.mu.RUnlock()
	if e != nil {
		return e
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil {
		m.entries = map[K]*entry[V]{}
	}
	if m.entries[key] == nil {
		m.entries[key] = new(entry[V])
	}
	return m.entries[key]
}
