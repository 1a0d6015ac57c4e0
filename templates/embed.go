// Package templates holds the built-in templates and themes, in the language
// that docs/templates.md describes.
package templates

import "embed"

// Files has a folder for each kind: pieces, documents, boxes and themes.
//
//go:embed */*.yaml
var Files embed.FS
