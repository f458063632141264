package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableColour asks a console to obey colour codes, which it would otherwise print as
// text, and reports whether it will.
func enableColour(console *os.File) bool {
	handle := windows.Handle(console.Fd())
	var mode uint32
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
