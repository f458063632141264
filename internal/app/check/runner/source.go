package runner

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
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

	// In source code nearly every character is ASCII, so UTF-16 shows even without its mark.
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), len(data) > 1 && data[1] == 0:
		data = fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), len(data) > 1 && data[0] == 0:
		data = fromUTF16(data, binary.BigEndian)
	case !utf8.Valid(data):
		// Korean Windows saves CP949. Any other code page spoils only comments and strings.
		data, err = korean.EUCKR.NewDecoder().Bytes(bytes.TrimPrefix(data, []byte("\ufeff")))
	}
	if err != nil {
		return "", fmt.Errorf("%s is not text (%w); save it as UTF-8", path, err)
	}
	text := strings.TrimRight(string(data), "\x1a") // the end-of-file mark of DOS
	return strings.NewReplacer("\ufeff", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), nil
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}
