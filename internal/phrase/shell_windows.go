package phrase

const (
	// EndOfInput is the keys that end typed input.
	EndOfInput = "Ctrl+Z followed by Enter"
	// TempVariable is the environment variable that names the temporary directory.
	TempVariable = "TMP"
)
