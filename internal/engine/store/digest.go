package store

import (
	"crypto/sha256"
	"encoding/hex"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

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
			var row board.Row
			row.Set(stored.Unpack(pairs))
			values = append(values, row[:]...)
			boards++
		}
		hash.Write(values)
	}
	return hex.EncodeToString(hash.Sum(nil)), boards, nil
}
