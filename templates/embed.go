// Package templates holds the built-in templates and themes, in the language
// that docs/templates.md describes.
package templates

import "embed"

// Files has a folder for each kind: pieces, documents, boxes and themes.
// The items in paperwork are those that kitpress adds to a kit.
//
//go:embed */*.yaml paperwork/*.md
var Files embed.FS
