package runner

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxSource = 16 << 20

// readSource returns a source file as UTF-8 with plain line ends, so that no toolchain
// has to guess how it was saved.
func readSource(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSource+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxSource {
		return "", fmt.Errorf("%s is over %d MiB, too large to be a solution's source", path, maxSource>>20)
	}

	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || bytes.Contains(data, []byte{0}) {
		return "", fmt.Errorf("%s is not plain text; save it as UTF-8", path)
	}
	var text strings.Builder
	for i, r := range strings.TrimRight(string(data), "\x1a") { // the end-of-file mark of DOS
		if r == utf8.RuneError {
			r = 0x100 + rune(data[i]) // a letter for each stray byte, so that strings that differ still do
		}
		text.WriteRune(r)
	}
	return strings.NewReplacer("\ufeff", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text.String()), nil
}
