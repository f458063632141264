// Package shell words advice for the user's command line.
package shell

import "strings"

// EndOfInput is the key that ends typed input.
const EndOfInput = "Ctrl+D"

// TempVariable is the environment variable that names the temporary directory.
const TempVariable = "TMPDIR"

// Quote returns text as one word for a POSIX shell.
func Quote(text string) string {
	if !strings.ContainsAny(text, " \t\n!\"#$&'()*;<>?[\\]^`{|}~") {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
