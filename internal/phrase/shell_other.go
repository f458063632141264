//go:build !windows

package phrase

const (
	// EndOfInput is the key that ends typed input.
	EndOfInput = "Ctrl+D"
	// TempVariable is the environment variable that names the temporary directory.
	TempVariable = "TMPDIR"
)
