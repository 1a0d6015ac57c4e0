package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"golang.org/x/image/font/sfnt"
)

// maxFontBytes limits a font file and each of its tables when unpacked. The
// largest collections for Chinese, Japanese and Korean have about 130 MB.
const maxFontBytes = 256 << 20

func (e *entry) readCoverage() (characters font.Cmap, err error) {
	err = readFontFile(e.files, e.path, func(loaders []*ot.Loader) error {
		table, _, err := tables.ParseCmap(rawTable(loaders[e.index], "cmap"))
		if err == nil {
			characters, _, err = font.ProcessCmap(table, tables.FPNone)
		}
		return err
	})
	return characters, err
}

func (e *entry) parse() (parsed *font.Font, err error) {
	if e.origin != fromBundle {
		err = readFontFile(e.files, e.path, func(loaders []*ot.Loader) (err error) {
			parsed, err = font.NewFont(loaders[e.index])
			return err
		})
		return parsed, err
	}
	// go-text would parse every outline at once, which is most of its cost.
	file, err := e.bundledWithout("glyf", "loca", "name", "post")
	if err != nil {
		return nil, err
	}
	loader, err := ot.NewLoader(file)
	if err != nil {
		return nil, err
	}
	return font.NewFont(loader)
}

// parseOutlines readies a bundled font for reading its outlines one at a time.
func (e *entry) parseOutlines() (*sfnt.Font, error) {
	file, err := e.bundledWithout("GPOS") // which package sfnt can misread
	if err != nil {
		return nil, err
	}
	return sfnt.ParseReaderAt(file)
}

// bundledWithout opens a bundled font with some tables hidden, and copies nothing
// but its directory. There their tags are changed to the next, which keeps the order.
func (e *entry) bundledWithout(tags ...string) (*io.SectionReader, error) {
	file, err := e.files.Open(e.path) // an embedded file needs no closing
	if err != nil {
		return nil, err
	}
	start := make([]byte, directoryBytes)
	if _, err := io.ReadFull(file, start); err != nil {
		return nil, err
	}
	for record := range slices.Chunk(start[12:][:16*binary.BigEndian.Uint16(start[4:])], 16) {
		if slices.Contains(tags, string(record[:4])) {
			record[3]++
		}
	}
	return io.NewSectionReader(bufferedStart{start, file.(io.ReaderAt)}, 0, maxFontBytes), nil
}

// readFontFile calls read with the fonts in a file.
func readFontFile(files fs.FS, name string, read func([]*ot.Loader) error) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() > maxFontBytes {
		return errTooLarge
	}
	content, ok := file.(io.ReaderAt)
	if !ok {
		data, err := io.ReadAll(io.LimitReader(file, maxFontBytes))
		if err != nil {
			return err
		}
		content = bytes.NewReader(data)
	}
	start := make([]byte, min(info.Size(), directoryBytes))
	if n, err := content.ReadAt(start, 0); n < len(start) {
		return err
	}
	resource := io.NewSectionReader(bufferedStart{start, content}, 0, info.Size())
	return guarded(func() error {
		if err := checkDirectory(resource); err != nil {
			return err
		}
		if !bytes.HasPrefix(start, []byte("ttcf")) && endsInGap(resource) {
			return errCutShort
		}
		loaders, err := ot.NewLoaders(resource)
		if err != nil {
			return errDamaged
		}
		return read(loaders)
	})
}

// endsInGap reports whether a font ends in zeros and fails its checksum, as a
// broken download does. Sound fonts may do either. Collections have no such sum.
func endsInGap(file *io.SectionReader) bool {
	const gap, checksum = 1024, 0xB1B0AFBA
	var end [gap]byte
	if n, _ := file.ReadAt(end[:], file.Size()-gap); n < gap || end != [gap]byte{} {
		return false
	}
	data, _ := io.ReadAll(io.NewSectionReader(file, 0, file.Size()))
	var sum uint32
	for ; len(data) >= 4; data = data[4:] {
		sum += binary.BigEndian.Uint32(data)
	}
	return sum != checksum
}

// directoryBytes hold the lists of tables of all but the largest collections.
const directoryBytes = 4096

// A bufferedStart spares go-text a system call for each entry in a list of tables.
type bufferedStart struct {
	start []byte
	file  io.ReaderAt
}

func (b bufferedStart) ReadAt(p []byte, at int64) (int, error) {
	if at+int64(len(p)) <= int64(len(b.start)) {
		return copy(p, b.start[at:]), nil
	}
	return b.file.ReadAt(p, at)
}

var (
	errDamaged   = errors.New("it is damaged, or not a font")
	errWOFF2     = errors.New("WOFF2 files cannot be read")
	errCutShort  = errors.New("it is incomplete")
	errTooLarge  = fmt.Errorf("it is larger than the limit of %d MB", maxFontBytes>>20)
	errNoOutline = errors.New("it is damaged, or has pictures in place of letter shapes")
)

// guarded turns the panics with which go-text meets some damaged fonts into errors.
func guarded(work func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	return work()
}

// checkDirectory refuses tables that reach beyond the file. go-text would
// allocate whatever length they claim, and then go on without them.
func checkDirectory(file *io.SectionReader) (err error) {
	size := file.Size()
	read := func(at, length int64) []byte {
		data := make([]byte, length)
		if n, _ := file.ReadAt(data, at); n < len(data) {
			err = errCutShort
		}
		return data
	}
	number := func(data []byte) int64 { return int64(binary.BigEndian.Uint32(data)) }
	starts := []int64{0}
	if header := read(0, 12); string(header[:4]) == "ttcf" {
		starts = nil
		for offset := range slices.Chunk(read(12, 4*min(number(header[8:]), 2048)), 4) {
			starts = append(starts, number(offset))
		}
	}
	for _, start := range starts {
		header := read(start, 14)
		count, first, recordSize, offsetAt := header[4:], int64(12), 16, 8
		switch string(header[:4]) {
		case "wOF2":
			return errWOFF2
		case "wOFF":
			count, first, recordSize, offsetAt = header[12:], 44, 20, 4
		case "\x00\x01\x00\x00", "OTTO", "true":
		default:
			return errDamaged
		}
		records := read(start+first, int64(binary.BigEndian.Uint16(count))*int64(recordSize))
		for record := range slices.Chunk(records, recordSize) {
			if number(record[offsetAt:])+number(record[offsetAt+4:]) > size {
				return errCutShort
			}
			if unpacked := number(record[12:]); unpacked > maxFontBytes {
				return errTooLarge
			}
		}
	}
	return err
}
