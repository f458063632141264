// Package store knows the table file, which docs/format.md describes. It encodes and seals
// what package writer puts in a file, and reads a file without bbolt.
//
// The file is a bbolt database (pages.go) inside a seal (seal.go). Its one bucket has a
// value for each layer, under the number of pairs as one byte. A value is the layer's blocks
// (block.go) in order, each as a record:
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

	"example.com/cardmatch/internal/engine/index"
)

const (
	// Version is the format that this release writes, and the newest that it reads.
	Version = 1
	// Bucket is the name of the database's one bucket.
	Bucket = "layers"
	// PageSize is the size of the database's pages.
	PageSize = 4096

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

// A Name is what errors call a table: its path, if it has one.
type Name string

func (n Name) is(kind error, cause string, args ...any) error {
	return fmt.Errorf("%s is %w (%w)", n, kind, fmt.Errorf(cause, args...))
}

// Damaged returns an ErrDamaged with its cause.
func (n Name) Damaged(cause string, args ...any) error { return n.is(ErrDamaged, cause, args...) }

// Missing returns the error for a hole at the slot of a canonical board.
func (n Name) Missing(slot index.Slot) error { return n.Damaged("block %d lacks a row", slot.Block()) }

// Layer returns the bucket's value for a layer, given all the compressed blocks of a table.
func Layer(blocks [][]byte, pairs int) []byte {
	first, end := index.Layer(pairs)
	size := 0
	for _, frames := range blocks[first:end] {
		size += recordHead + len(frames)
	}
	value := make([]byte, 0, size)
	for block := first; block < end; block++ {
		value = binary.LittleEndian.AppendUint32(value, uint32(len(blocks[block])))
		value = binary.LittleEndian.AppendUint32(value, blockChecksum(block, blocks[block]))
		value = append(value, blocks[block]...)
	}
	return value
}

// blockChecksum covers the block's number too, so that a record fails if it is moved.
func blockChecksum(block int, frames []byte) uint32 {
	return checksum(checksum(0, binary.LittleEndian.AppendUint32(nil, uint32(block))), frames)
}
