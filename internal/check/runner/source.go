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

// readSource returns a source file as UTF-8 with plain line ends and no DOS end-of-file
// mark, so that no toolchain has to guess how it was saved.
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
	text := []rune(string(data))
	if !utf8.Valid(data) {
		// Whatever the code page, a letter for each byte keeps names valid and strings apart.
		text = nil
		for _, b := range data {
			text = append(text, rune(b)+0x100*rune(b/utf8.RuneSelf))
		}
	}
	return strings.NewReplacer("\ufeff", "", "\x1a", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}
