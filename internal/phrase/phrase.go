// Package phrase words the parts of a message: counts as they stand in a sentence, and commands
// as the user's shell takes them. That is a POSIX shell, or on Windows cmd and PowerShell.
package phrase

import (
	"fmt"
	"strconv"
)

// Number returns n, which is not negative, with commas between the thousands.
func Number[N int | int64](n N) string {
	if n < 1000 {
		return strconv.Itoa(int(n))
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Count returns n and a noun, with an "s" unless n is 1.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}
