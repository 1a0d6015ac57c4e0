//go:build !windows

package main

func allowEscapes() bool { return true }
