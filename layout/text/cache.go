package text

import (
	"hash/maphash"
	"sync"
	"sync/atomic"
)

// A wordCache is a hash table that is read without a lock, because every word
// of a book is looked up in it and only one in ten is added.
type wordCache struct {
	slots atomic.Pointer[[]atomic.Pointer[word]] // a power of two, at most half full
	mutex sync.Mutex                             // for adding
	count int
}

var wordSeed = maphash.MakeSeed()

// slotOf returns the slot that holds a text, or the empty one where it belongs.
func slotOf(slots []atomic.Pointer[word], text string, hash uint64) (*atomic.Pointer[word], *word) {
	for i := hash; ; i++ {
		slot := &slots[i&uint64(len(slots)-1)]
		if w := slot.Load(); w == nil || w.hash == hash && w.text == text {
			return slot, w
		}
	}
}

func (c *wordCache) get(text string) *word {
	slots := c.slots.Load()
	if slots == nil {
		return nil
	}
	_, w := slotOf(*slots, text, maphash.String(wordSeed, text))
	return w
}

// add returns w, or the same word if another goroutine has added it meanwhile.
func (c *wordCache) add(w *word) *word {
	w.hash = maphash.String(wordSeed, w.text)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	var slots []atomic.Pointer[word]
	if current := c.slots.Load(); current != nil {
		slots = *current
	}
	if c.count*2 >= len(slots) {
		larger := make([]atomic.Pointer[word], max(64, 4*len(slots)))
		for i := range slots {
			if old := slots[i].Load(); old != nil {
				slot, _ := slotOf(larger, old.text, old.hash)
				slot.Store(old)
			}
		}
		slots = larger
		c.slots.Store(&larger)
	}
	slot, earlier := slotOf(slots, w.text, w.hash)
	if earlier != nil {
		return earlier
	}
	slot.Store(w)
	c.count++
	return w
}
