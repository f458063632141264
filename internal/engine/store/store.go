// Package store reads and writes the table file, which docs/format.md describes. It is
// the only importer of bbolt and zstd.
//
// The file is a bbolt database inside a seal (seal.go). Its one bucket has a value for
// each layer, under the number of pairs as one byte. A value is the layer's blocks
// (block.go) in order, each as
//
//	4  length of the compressed block
//	4  CRC-32C of the block's number, as 4 bytes, and of the compressed block
//	   the compressed block
//
// All numbers are little-endian. A key for each block would leave half a page unused
// for every few blocks.
package store

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// Version is the format that this release writes, and the newest that it reads.
const Version = 1

const (
	bucket     = "layers"
	pageSize   = 4096
	recordHead = 8
	// maxSize is more than a table of uncompressed blocks. It bounds what a reader allocates.
	maxSize = 128 << 20
)

// The kinds of file that do not open. Each reads on from "FILE is".
var (
	ErrNotTable = errors.New("not a cardmatch table")
	ErrDamaged  = errors.New("damaged")
	ErrTooNew   = errors.New("too new")
)

func fault(path string, kind error, cause string, args ...any) error {
	return fmt.Errorf("%s is %w (%w)", path, kind, fmt.Errorf(cause, args...))
}

// blockChecksum covers the block's number too, so that it fails in any other place.
func blockChecksum(block int, frames []byte) uint32 {
	return checksum(checksum(0, binary.LittleEndian.AppendUint32(nil, uint32(block))), frames)
}
