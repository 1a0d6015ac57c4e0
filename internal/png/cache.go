package png

import "sync"

// cacheBytes is what each cache may hold before it starts afresh.
const cacheBytes = 128 << 20

type cache[K comparable, V any] struct {
	mu      sync.RWMutex
	entries map[K]V
	bytes   int
}

func (c *cache[K, V]) get(key K) (V, bool) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	value, ok := c.entries[key]
	return value, ok
}

func (c *cache[K, V]) put(key K, value V, bytes int) {
	const overhead = 160
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil || c.bytes > cacheBytes {
		c.entries, c.bytes = map[K]V{}, 0
	}
	c.entries[key] = value
	c.bytes += bytes + overhead
}
