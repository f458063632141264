package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"

	"example.com/cardmatch/internal/engine/board"
)

// bbolt checksums only its meta pages, and says nothing of whose file it is. So the file is
// sealed, with bytes that bbolt ignores.
//
//	header, at byte 128 of the first page  trailer, after the last page
//	  16  magic                              16  magic
//	   4  format version                      4  CRC-32C of all the file before it
//	   4  the most pairs covered
//	   8  length of the file
//	   4  CRC-32C of those 32 bytes
//
// The header says that a cut file is ours, and the trailer says so of one whose header
// is hit. Every later format keeps the magic, the version and the header's CRC in place.
const (
	magic       = "cardmatch table\n"
	headerAt    = 128
	headerSize  = len(magic) + 4 + 4 + 8 + 4
	trailerSize = len(magic) + 4

	// boltStart is how every bbolt file starts, on a little-endian machine.
	boltStart = "\x00\x00\x00\x00\x00\x00\x00\x00\x04\x00\x00\x00\x00\x00\x00\x00\xed\xda\x0c\xed"
)

type header struct {
	Magic    [len(magic)]byte
	Version  uint32
	MaxPairs uint32
	Size     int64
}

// checksum continues a CRC-32C.
func checksum(crc uint32, data []byte) uint32 {
	return crc32.Update(crc, crc32.MakeTable(crc32.Castagnoli), data)
}

// checksumFile returns the CRC-32C of the first n bytes of f.
func checksumFile(f io.ReaderAt, n int64) (uint32, error) {
	crc := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, err := io.CopyBuffer(crc, io.NewSectionReader(f, 0, n), make([]byte, 128<<10))
	return crc.Sum32(), err
}

// Seal cuts f to the length of bbolt's pages, and writes the header and the trailer.
func Seal(f *os.File, pages int64, version, maxPairs int) error {
	h := header{[len(magic)]byte([]byte(magic)), uint32(version), uint32(maxPairs), pages + int64(trailerSize)}
	head, err := binary.Append(nil, binary.LittleEndian, h)
	if err != nil {
		return err
	}
	if err := f.Truncate(pages); err != nil {
		return err
	}
	if _, err := f.WriteAt(binary.LittleEndian.AppendUint32(head, checksum(0, head)), headerAt); err != nil {
		return err
	}
	crc, err := checksumFile(f, pages)
	if err != nil {
		return err
	}
	_, err = f.WriteAt(binary.LittleEndian.AppendUint32([]byte(magic), checksum(crc, []byte(magic))), pages)
	return err
}

// readHeader returns the header of a table of this format, if it has the size given there.
func readHeader(name Name, r io.ReaderAt, size int64) (h header, err error) {
	if size == 0 {
		return h, name.is(ErrNotTable, "it is empty")
	}
	var start [headerAt + headerSize]byte
	n, err := r.ReadAt(start[:], 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return h, err
	}
	if n < len(start) && bytes.HasPrefix([]byte(boltStart), start[:min(n, len(boltStart))]) {
		return h, name.Damaged("it is cut to %d bytes", n)
	}
	head := start[headerAt:]
	used, err := binary.Decode(head, binary.LittleEndian, &h)
	switch hasMagic := string(h.Magic[:]) == magic; {
	case err != nil:
		return h, err
	case !hasMagic && !hasTrailer(r, size):
		return h, name.is(ErrNotTable, "it has no cardmatch header")
	case !hasMagic || binary.LittleEndian.Uint32(head[used:]) != checksum(0, head[:used]):
		return h, name.Damaged("its header fails its checksum")
	case h.Version > Version:
		return h, name.is(ErrTooNew, "it has format %d, and this release reads up to %d", h.Version, Version)
	case h.Size != size:
		return h, name.Damaged("it has %d bytes, and should have %d", size, h.Size)
	case h.Version == 0 || h.MaxPairs > board.MaxPairs || h.Size > maxSize:
		return h, name.Damaged("its header is out of range")
	}
	return h, nil
}

func hasTrailer(r io.ReaderAt, size int64) bool {
	var got [len(magic)]byte
	_, err := r.ReadAt(got[:], size-int64(trailerSize))
	return err == nil && string(got[:]) == magic
}

// sealed checks every byte of data, which has a header, against its trailer.
func sealed(data []byte) bool {
	end := len(data) - 4
	return checksum(0, data[:end]) == binary.LittleEndian.Uint32(data[end:])
}
