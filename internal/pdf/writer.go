// Package pdf turns display lists into PDF files.
package pdf

import (
	"errors"

	"kitpress/layout/canvas"
)

// A Writer makes the files of one build. The zero Writer is ready to use, from
// any number of goroutines.
type Writer struct{}

// Bytes returns a document as a PDF file.
func (w *Writer) Bytes(doc *canvas.Document) ([]byte, error) {
	return nil, errors.ErrUnsupported
}
