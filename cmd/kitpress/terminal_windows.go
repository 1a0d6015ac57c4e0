package main

import "golang.org/x/sys/windows"

// allowEscapes asks the console to obey colour codes, which it would otherwise print.
func allowEscapes() bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Stderr, &mode) == nil &&
		windows.SetConsoleMode(windows.Stderr, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
