package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"github.com/klauspost/compress/zstd"

	"example.com/cardmatch/internal/engine/index"
)

// The block encoding.
//
// The values in a row lie close together: on all but 250 canonical boards the most is
// within 3 of the least. So a row is a base, its least nibble, and 16 deltas of two bits.
// Cells near each other have like deltas, and so do the same cells of neighbouring
// slots, whose boards differ in their last few pairs. Each 2x2 quadrant of the board
// therefore gives one byte, and the bytes of each quadrant go together in a plane:
//
//	bases      1 byte for each slot: 0 for a hole, 1 to 15, or 16 for a wide row
//	quadrants  4 planes, each 1 byte for each slot with a base from 1 to 15
//	wide rows  8 bytes for each slot marked 16: the packed row, little-endian
//
// Each part that is not empty is one zstd frame, so that it has its own Huffman code.
// A plane for each grid row would make the file 5% larger. zstd's default level would make
// it 3% smaller, and the generator about a sixth slower.
const (
	hole      = 0
	wide      = 16
	quadrants = 4

	everyNibble = 0x1111111111111111
	// upperRows masks the deltas of grid rows 0 and 2. Those of rows 1 and 3 move down by
	// fold bits into the gaps, which leaves a quadrant in each of bytes 0, 1, 4 and 5.
	upperRows = 0x0000333300003333
	fold      = 14

	// maxInflated is the size of a block of nothing but wide rows.
	maxInflated = index.BlockSlots * (1 + 8)
)

// An Encoder compresses blocks, one at a time.
type Encoder struct {
	zstd   *zstd.Encoder
	bases  [index.BlockSlots]byte
	planes [quadrants][index.BlockSlots]byte
}

// NewEncoder returns an Encoder for one goroutine.
func NewEncoder() (*Encoder, error) {
	z, err := zstd.NewWriter(nil,
		zstd.WithEncoderLevel(zstd.SpeedFastest),
		zstd.WithEncoderConcurrency(1),
		zstd.WithEncoderCRC(false),
		zstd.WithWindowSize(1<<17),
		zstd.WithAllLitEntropyCompression(true))
	return &Encoder{zstd: z}, err
}

// Encode returns the compressed form of rows.
func (e *Encoder) Encode(rows *Block) []byte { return e.appendFrames(nil, rows) }

// EncodeOver is Encode for rows that are no longer needed, and puts the result in their
// memory. That takes 11 MB off the generator's peak.
func (e *Encoder) EncodeOver(rows *Block) []byte {
	return e.appendFrames(unsafe.Slice((*byte)(unsafe.Pointer(rows)), unsafe.Sizeof(*rows))[:0], rows)
}

// appendFrames reads all of rows before it writes to dst, so the two may share memory.
func (e *Encoder) appendFrames(dst []byte, rows *Block) []byte {
	var wides []byte
	n := 0
	for i, row := range rows {
		if row == 0 {
			e.bases[i] = hole
			continue
		}
		base := row.least()
		deltas := row - base*everyNibble
		if base == 0 || deltas&^(3*everyNibble) != 0 {
			e.bases[i] = wide
			wides = binary.LittleEndian.AppendUint64(wides, uint64(row))
			continue
		}
		e.bases[i] = byte(base)
		deltas |= deltas >> fold
		e.planes[0][n], e.planes[1][n] = byte(deltas), byte(deltas>>8)
		e.planes[2][n], e.planes[3][n] = byte(deltas>>32), byte(deltas>>40)
		n++
	}
	for _, part := range [][]byte{e.bases[:], e.planes[0][:n], e.planes[1][:n], e.planes[2][:n], e.planes[3][:n], wides} {
		if len(part) > 0 {
			dst = e.zstd.EncodeAll(part, dst)
		}
	}
	return dst
}

// least returns the least nibble.
func (r Packed) least() Packed {
	const low, carry = 0x0f0f0f0f0f0f0f0f, 0x1010101010101010
	lesser := func(a, b Packed) Packed {
		excess := (a | carry) - b // a byte keeps its carry where a >= b
		return a - excess&((excess&carry)>>4*15)
	}
	r = lesser(r&low, r>>4&low)
	r = lesser(r, r>>32)
	r = lesser(r, r>>16)
	return lesser(r, r>>8) & 15
}

type decoder struct {
	zstd     *zstd.Decoder
	inflated [maxInflated]byte
}

var decoders sync.Pool

// decode is the inverse of Encode.
func decode(frames []byte, rows *Block) error {
	d, _ := decoders.Get().(*decoder)
	if d == nil {
		z, err := zstd.NewReader(nil,
			zstd.WithDecoderConcurrency(1),
			zstd.WithDecodeAllCapLimit(true),
			zstd.WithDecoderMaxMemory(maxInflated))
		if err != nil {
			return err
		}
		d = &decoder{zstd: z}
	}
	defer decoders.Put(d)
	inflated, err := d.zstd.DecodeAll(frames, d.inflated[:0])
	if err != nil {
		return fmt.Errorf("does not inflate: %w", err)
	}
	return join(inflated, rows)
}

// join builds rows from the parts of an inflated block.
func join(parts []byte, rows *Block) error {
	if len(parts) < len(rows) {
		return errors.New("is too short")
	}
	bases, parts := parts[:len(rows)], parts[len(rows):]
	wides, n := bytes.Count(bases, []byte{wide}), len(rows)-bytes.Count(bases, []byte{hole})
	n -= wides
	if len(parts) != quadrants*n+8*wides {
		return errors.New("has parts of the wrong length")
	}
	q0, q1, q2, q3, rest := parts[:n], parts[n:][:n], parts[2*n:][:n], parts[3*n:][:n], parts[4*n:]
	at := 0
	for i, base := range bases {
		switch {
		case base == hole:
			rows[i] = 0
		case base < wide:
			folded := Packed(q0[at]) | Packed(q1[at])<<8 | Packed(q2[at])<<32 | Packed(q3[at])<<40
			rows[i] = Packed(base)*everyNibble + (folded&upperRows | folded&^upperRows<<fold)
			at++
		case base == wide:
			rows[i], rest = Packed(binary.LittleEndian.Uint64(rest)), rest[8:]
		default:
			return fmt.Errorf("has a base of %d", base)
		}
	}
	return nil
}
