package output

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// WriteFile replaces one file, all at once, unless it is one of the sources.
func WriteFile(name string, data []byte, sources []string) error {
	if present, err := os.ReadFile(name); err == nil {
		if err := replaceable(name, present, statAll(sources)); err != nil {
			return err
		}
	}
	return Replace(name, data)
}

// Replace writes a file all at once, so that it is never half written.
func Replace(name string, data []byte) error {
	folder := filepath.Dir(name)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return cannotWrite(name, err)
	}
	prefix := "." + filepath.Base(name) + ".part-"
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			os.Remove(filepath.Join(folder, entry.Name())) // left by a run that was killed
		}
	}
	part := filepath.Join(folder, fmt.Sprint(prefix, os.Getpid()))
	defer os.Remove(part)
	if err := writeThrough(part, data); err != nil {
		return cannotWrite(name, err)
	}
	if err := os.Rename(part, name); err != nil {
		return heldOpen(name, err)
	}
	return nil
}

// writeThrough returns once the data is on the disk.
func writeThrough(name string, data []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}
