package runner

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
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

	data, _, err = transform.Bytes(unicode.BOMOverride(unmarkedEncoding(data).NewDecoder()), data)
	if err != nil {
		return "", fmt.Errorf("%s is not text (%w); save it as UTF-8", path, err)
	}
	text := strings.TrimRight(string(data), "\x1a") // the end-of-file mark of DOS
	return strings.NewReplacer("\ufeff", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), nil
}

// unmarkedEncoding returns the encoding of a source file that has no byte order mark.
func unmarkedEncoding(data []byte) encoding.Encoding {
	switch {
	case len(data) > 1 && data[1] == 0: // source code starts with an ASCII character
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) > 1 && data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		// Korean Windows saves CP949. Any other code page spoils only comments and strings.
		return korean.EUCKR
	}
	return encoding.Nop
}
