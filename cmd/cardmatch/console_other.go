//go:build !windows

package main

import "os"

// enableColour reports whether a terminal takes colour codes. Only Windows has to be asked.
func enableColour(*os.File) bool { return true }
