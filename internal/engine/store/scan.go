package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"runtime"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/sys/huge"
	"example.com/cardmatch/internal/sys/parallel"
)

// Rows is a whole table, decoded: a row for each slot.
type Rows []Packed

// Block returns the rows of one block.
func (r Rows) Block(block int) *Block { return (*Block)(r[block*index.BlockSlots:]) }

// DecodeAll decodes every block, on all cores.
func (file *File) DecodeAll(ctx context.Context) (Rows, error) {
	rows := Rows(huge.Make[Packed](file.Blocks() * index.BlockSlots))
	return rows, parallel.Each(ctx, runtime.GOMAXPROCS(0), 0, file.Blocks(), func(_, block int) error {
		return file.Decode(block, rows.Block(block))
	})
}

// Digest returns the SHA-256, in hex, of the 16 values of each canonical board, a byte
// each, in the order of their slots. It depends on no choice of encoding or compressor.
// It also counts those boards.
func (file *File) Digest() (digest string, boards int, err error) {
	hash, rows := sha256.New(), new(Block)
	var values []byte
	for block := range file.Blocks() {
		if err := file.Decode(block, rows); err != nil {
			return "", 0, err
		}
		values = values[:0]
		pairs := index.Pairs(block)
		for e := range index.Shared().Block(block) {
			stored := rows[e.Slot.Offset()]
			if stored == 0 {
				return "", 0, file.Missing(e.Slot)
			}
			row := stored.Unpack(pairs)
			values = append(values, row[:]...)
			boards++
		}
		hash.Write(values)
	}
	return hex.EncodeToString(hash.Sum(nil)), boards, nil
}
