package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"syscall"

	"example.com/cardmatch/internal/engine/board"
)

// bbolt checksums only its meta pages, and reads the rest through mmap on trust: one
// flipped bit can crash it past any recover. So the file is sealed, with bytes that bbolt
// ignores, and bbolt sees no file whose seal is broken.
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

// seal cuts f to bbolt's pages, and writes the header and the trailer.
func seal(f *os.File, pages int64, version, maxPairs int) error {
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

// openHeader opens a table of this format that has the length its header gives.
func openHeader(path string) (*os.File, header, error) {
	// Without O_NONBLOCK, opening a named pipe waits for a writer.
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, header{}, err
	}
	h, err := readHeader(f)
	if err != nil {
		_ = f.Close()
		return nil, header{}, err
	}
	return f, h, nil
}

func readHeader(f *os.File) (h header, err error) {
	stat, err := f.Stat()
	switch {
	case err != nil:
		return h, err
	case stat.IsDir():
		return h, fault(f.Name(), ErrNotTable, "it is a directory")
	case !stat.Mode().IsRegular():
		return h, fault(f.Name(), ErrNotTable, "it is not a regular file")
	case stat.Size() == 0:
		return h, fault(f.Name(), ErrNotTable, "it is empty")
	}
	var start [headerAt + headerSize]byte
	n, err := f.ReadAt(start[:], 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return h, err
	}
	if n < len(start) && bytes.HasPrefix([]byte(boltStart), start[:min(n, len(boltStart))]) {
		return h, fault(f.Name(), ErrDamaged, "it is cut to %d bytes", n)
	}
	head := start[headerAt:]
	used, err := binary.Decode(head, binary.LittleEndian, &h)
	switch hasMagic := string(h.Magic[:]) == magic; {
	case err != nil:
		return h, err
	case !hasMagic && !hasTrailer(f, stat.Size()):
		return h, fault(f.Name(), ErrNotTable, "it has no cardmatch header")
	case !hasMagic || binary.LittleEndian.Uint32(head[used:]) != checksum(0, head[:used]):
		return h, fault(f.Name(), ErrDamaged, "its header fails its checksum")
	case h.Version > Version:
		return h, fault(f.Name(), ErrTooNew, "it has format %d, and this release reads up to %d", h.Version, Version)
	case h.Size != stat.Size():
		return h, fault(f.Name(), ErrDamaged, "it has %d bytes, and should have %d", stat.Size(), h.Size)
	case h.Version == 0 || h.MaxPairs > board.MaxPairs || h.Size > maxSize:
		return h, fault(f.Name(), ErrDamaged, "its header is out of range")
	}
	return h, nil
}

func hasTrailer(f *os.File, size int64) bool {
	var got [len(magic)]byte
	_, err := f.ReadAt(got[:], size-int64(trailerSize))
	return err == nil && string(got[:]) == magic
}

// checkSeal checks every byte of f against its trailer.
func checkSeal(f *os.File, size int64) error {
	var want [4]byte
	got, err := checksumFile(f, size-4)
	if err == nil {
		_, err = f.ReadAt(want[:], size-4)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if err != nil || got != binary.LittleEndian.Uint32(want[:]) {
		return fault(f.Name(), ErrDamaged, "it fails its checksum")
	}
	return nil
}
