//go:build !unix

package main

import (
	"math"
	"os"
)

// peakMemory is not told by this system.
func peakMemory(*os.ProcessState) float64 { return math.NaN() }

func forgetOwnPeak() {}
