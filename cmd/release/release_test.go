package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"runtime"
	"testing"
)

func TestTheProgramCarriesEveryModulesLicence(t *testing.T) {
	if err := checkNotices(runtime.GOOS + "/" + runtime.GOARCH); err != nil {
		t.Error(err)
	}
}

func TestArchives(t *testing.T) {
	pack := func(target, want string) *bytes.Reader {
		members := []member{{"kitpress", 0o755, []byte("program")}}
		name, data, err := archive("v1.2.3", target, members)
		if _, again, _ := archive("v1.2.3", target, members); err != nil || name != want || !bytes.Equal(data, again) {
			t.Fatalf("%s: got %s, %v; want %s, the same each time", target, name, err, want)
		}
		return bytes.NewReader(data)
	}

	unzipped, err := gzip.NewReader(pack("darwin/arm64", "kitpress-v1.2.3-macos-arm64.tar.gz"))
	if err != nil {
		t.Fatal(err)
	}
	tarred := tar.NewReader(unzipped)
	header, err := tarred.Next()
	if data, _ := io.ReadAll(tarred); err != nil || header.Name != "kitpress-v1.2.3-macos-arm64/kitpress" || header.Mode != 0o755 || string(data) != "program" {
		t.Errorf("the tar file holds %+v, %q, %v", header, data, err)
	}

	file := pack("windows/amd64", "kitpress-v1.2.3-windows-amd64.zip")
	zipped, err := zip.NewReader(file, file.Size())
	if err != nil {
		t.Fatal(err)
	}
	if data, err := fs.ReadFile(zipped, "kitpress-v1.2.3-windows-amd64/kitpress"); string(data) != "program" {
		t.Errorf("the zip file holds %q, %v", data, err)
	}
}
