package output

import (
	"encoding/json"
	"hash/crc32"
	"maps"
	"os"
	"slices"
)

const ledgerPath = StateFolder + "/files.json"

// A ledger lists, by path, the files that kitpress wrote in a folder. Only
// these are ever removed, and only while they are as it left them.
type ledger map[string]written

type written struct {
	Owner    string `json:"owner"`
	Checksum uint32 `json:"checksum"`
}

// readLedger takes a missing or damaged ledger as empty, which removes nothing.
func readLedger(root *os.Root) ledger {
	var l ledger
	if data, err := root.ReadFile(ledgerPath); err != nil || json.Unmarshal(data, &l) != nil || l == nil {
		return ledger{}
	}
	return l
}

// stale returns the files that a batch supersedes and does not make again.
func (l ledger) stale(root *os.Root, b Batch) (paths []string) {
	if b.Supersedes == nil {
		return nil
	}
	made := map[string]bool{}
	for _, file := range b.Files {
		made[file.Path] = true
	}
	for _, path := range slices.Sorted(maps.Keys(l)) {
		if made[path] || l[path].Owner != b.Owner || !b.Supersedes(path) {
			continue
		}
		if data, err := root.ReadFile(path); err == nil && crc32.ChecksumIEEE(data) == l[path].Checksum {
			paths = append(paths, path)
		}
	}
	return paths
}

// updated returns the ledger's own file as it stands after a batch.
func (l ledger) updated(b Batch, removed []string) File {
	for _, path := range removed {
		delete(l, path)
	}
	for _, file := range b.Files {
		l[file.Path] = written{b.Owner, crc32.ChecksumIEEE(file.Data)}
	}
	data, _ := json.Marshal(l) // strings and numbers cannot fail
	return File{ledgerPath, data}
}
