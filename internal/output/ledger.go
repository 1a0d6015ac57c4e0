package output

import (
	"encoding/json"
	"hash/crc32"
	"maps"
	"slices"
)

const (
	ledgerPath   = StateFolder + "/files.json"
	stagedLedger = stagingFolder + "/files.json" // it is moved last
)

// A ledger lists, by path, the files that kitpress wrote in a folder. Only
// these are ever removed, and only while they are as it left them.
type ledger map[string]written

type written struct {
	Owner    string `json:"owner"`
	Checksum uint32 `json:"checksum"`
}

// ledger first clears up after a killed build: it enters the files that were
// already in place, and removes the folders that were left empty.
func (f *folder) ledger() (ledger, error) {
	l, unfinished := f.readLedger(ledgerPath), f.readLedger(stagedLedger)
	if len(unfinished) > 0 {
		for _, path := range slices.Concat(slices.Sorted(maps.Keys(l)), slices.Sorted(maps.Keys(unfinished))) {
			f.prune(path)
		}
	}
	maps.DeleteFunc(unfinished, func(path string, entry written) bool { return !f.holds(path, entry) })
	if len(unfinished) == 0 {
		return l, nil
	}
	maps.Copy(l, unfinished)
	const mended = stagingFolder + "/mended"
	if err := f.stage(mended, l.file().Data); err != nil {
		return nil, err
	}
	return l, f.move(mended, ledgerPath)
}

// readLedger takes a missing or damaged ledger as empty, which removes nothing.
func (f *folder) readLedger(name string) ledger {
	var l ledger
	if data, err := f.read(name); err != nil || json.Unmarshal(data, &l) != nil || l == nil {
		return ledger{}
	}
	return l
}

func (f *folder) holds(path string, entry written) bool {
	data, err := f.read(path)
	return err == nil && crc32.ChecksumIEEE(data) == entry.Checksum
}

// stale returns the files that a batch supersedes and does not make again.
func (l ledger) stale(f *folder, b Batch) (paths []string) {
	if b.Supersedes == nil {
		return nil
	}
	made := map[string]bool{}
	for _, file := range b.Files {
		made[file.Path] = true
	}
	for _, path := range slices.Sorted(maps.Keys(l)) {
		if !made[path] && l[path].Owner == b.Owner && b.Supersedes(path) && f.holds(path, l[path]) && !f.isSource(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// updated returns the ledger's own file as it stands after a batch.
func (l ledger) updated(b Batch, removed []string) File {
	l = maps.Clone(l)
	for _, path := range removed {
		delete(l, path)
	}
	for _, file := range b.Files {
		l[file.Path] = written{b.Owner, crc32.ChecksumIEEE(file.Data)}
	}
	return l.file()
}

func (l ledger) file() File {
	data, _ := json.Marshal(l) // strings and numbers cannot fail
	return File{ledgerPath, data}
}
