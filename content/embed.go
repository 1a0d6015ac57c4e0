// Package content holds the example kits, and under starters/ the small kits
// from which users begin.
package content

import "embed"

// Files names what goes in, so that neither a kit's results nor its
// printed.json can reach the program from a checkout that has been used.
//
//go:embed */kit.yaml */*.md */data */text */images */templates
//go:embed starters/*/kit.yaml starters/*/*.md starters/*/data starters/*/text
var Files embed.FS
