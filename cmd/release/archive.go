package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
	"time"

	"kitpress/internal/licenses"
)

// A member is a file in an archive.
type member struct {
	name string
	mode fs.FileMode
	data []byte
}

// packedOn is fixed, so that one commit always gives the same archives.
var packedOn = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// papers returns all that goes beside the program.
func papers() ([]member, error) {
	dir, err := checkout()
	if err != nil {
		return nil, err
	}
	members := []member{{"THIRD-PARTY-LICENSES.txt", 0o644, []byte(licenses.Text())}}
	files := os.DirFS(dir)
	for _, pattern := range []string{"LICENSE", "README.md", "CHANGELOG.md", "docs/*.md", "docs/*/*.png"} {
		names, _ := fs.Glob(files, pattern)
		if names == nil {
			return nil, errors.New("the checkout has no " + pattern)
		}
		for _, name := range names {
			data, err := fs.ReadFile(files, name)
			if err != nil {
				return nil, err
			}
			members = append(members, member{name, 0o644, data})
		}
	}
	return members, nil
}

// archive packs files in one folder, in the format that the target opens by itself.
func archive(version, target string, members []member) (name string, data []byte, err error) {
	folder := "kitpress-" + version + "-" + strings.NewReplacer("/", "-", "darwin", "macos").Replace(target)
	ending, pack := ".tar.gz", packTar
	if strings.HasPrefix(target, "windows/") {
		ending, pack = ".zip", packZip
	}
	var packed bytes.Buffer
	err = pack(&packed, folder, members)
	return folder + ending, packed.Bytes(), err
}

func packTar(w io.Writer, folder string, members []member) error {
	compressed := gzip.NewWriter(w)
	packed := tar.NewWriter(compressed)
	for _, m := range members {
		if err := packed.WriteHeader(&tar.Header{Name: folder + "/" + m.name,
			Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: packedOn}); err != nil {
			return err
		}
		if _, err := packed.Write(m.data); err != nil {
			return err
		}
	}
	return errors.Join(packed.Close(), compressed.Close())
}

func packZip(w io.Writer, folder string, members []member) error {
	packed := zip.NewWriter(w)
	for _, m := range members {
		header := &zip.FileHeader{Name: folder + "/" + m.name, Method: zip.Deflate, Modified: packedOn}
		header.SetMode(m.mode)
		file, err := packed.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return packed.Close()
}
