package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/bits"
	"sync"

	"github.com/klauspost/compress/zstd"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// The block encoding.
//
// The values in a row lie close together: on all but 250 canonical boards the most is
// within 3 of the least. So a row is a base, its least level, and 16 deltas of two bits.
// Cells near each other have like deltas, and so do the same cells of neighbouring
// slots, whose boards differ in their last few pairs. Each 2x2 quadrant of the board
// therefore gives one byte, and the bytes of each quadrant go together in a plane:
//
//	bases      1 byte for each slot: 0 for a hole, 1 to 15, or 16 for a wide row
//	quadrants  4 planes, each 1 byte for each slot with a base from 1 to 15
//	wide rows  8 bytes for each slot marked 16: a nibble for the level of each cell, little-endian
//
// Each part that is not empty is one zstd frame, so that it has its own Huffman code.
// A plane for each grid row would make the file 5% larger. zstd's default level would make
// it 3% smaller, and the generator about a sixth slower.
const (
	hole      = 0
	wide      = 16
	quadrants = 4

	maxDelta = 3

	// maxInflated is the size of a block of nothing but wide rows.
	maxInflated = index.BlockSlots * (1 + 8)
)

// An Encoder compresses blocks, one at a time.
type Encoder struct {
	zstd   *zstd.Encoder
	bases  [index.BlockSlots]byte
	planes [quadrants][index.BlockSlots]byte
	frames []byte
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
func (e *Encoder) Encode(rows *Block) []byte {
	n := e.split(rows)
	var wides []byte
	if bytes.IndexByte(e.bases[:], wide) >= 0 { // few blocks have any
		for i, base := range &e.bases {
			if base == wide {
				wides = appendWide(wides, rows[i])
			}
		}
	}
	e.frames = e.frames[:0]
	for _, part := range [][]byte{e.bases[:], e.planes[0][:n], e.planes[1][:n], e.planes[2][:n], e.planes[3][:n], wides} {
		if len(part) > 0 {
			e.frames = e.zstd.EncodeAll(part, e.frames)
		}
	}
	return bytes.Clone(e.frames)
}

// split fills in the bases and the planes, and returns the number of narrow rows. It calls nothing,
// so that its variables stay in registers.
func (e *Encoder) split(rows *Block) (n uint) {
	for i, row := range rows {
		if row == 0 {
			e.bases[i] = hole
			continue
		}
		a, b, c, d := forms.outlines[uint8(row)], forms.outlines[uint8(row>>8)], forms.outlines[uint8(row>>16)], forms.outlines[row>>24]
		levels := (a | b | c | d) >> 8
		if levels >= levels&-levels<<(maxDelta+1) {
			e.bases[i] = wide
			continue
		}
		// The sum of a quadrant's deltas is that of its levels, less that of four bases.
		base := uint32(bits.TrailingZeros32(levels))
		flat, at := base*uint32(sum(1, 1, 1, 1)), n%index.BlockSlots
		e.bases[i] = byte(base)
		e.planes[0][at], e.planes[1][at], e.planes[2][at], e.planes[3][at] = byte(a-flat), byte(b-flat), byte(c-flat), byte(d-flat)
		n++
	}
	return n
}

func appendWide(wides []byte, row Packed) []byte {
	for c := board.Cell(0); c < board.Cells; c += 2 {
		wides = append(wides, byte(row.Level(0, c)|row.Level(0, c+1)<<4))
	}
	return wides
}

// readWide is the inverse of appendWide. It returns 0 for levels that have no packed form.
func readWide(nibbles []byte) Packed {
	var values board.Row
	for c := range values {
		values[c] = uint8(Value(int(nibbles[c/2]>>(c%2*4)&15), 1))
	}
	if row := Pack(values.Words(), 1); bytes.Equal(appendWide(nil, row), nibbles) {
		return row
	}
	return 0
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
		var row Packed
		switch {
		case base == hole:
			rows[i] = 0
			continue
		case base < wide:
			form := &forms.byDeltas[base]
			row = Packed(form[q0[at]]) | Packed(form[q1[at]])<<8 | Packed(form[q2[at]])<<16 | Packed(form[q3[at]])<<24
			at++
		case base == wide:
			row, rest = readWide(rest[:8]), rest[8:]
		default:
			return fmt.Errorf("has a base of %d", base)
		}
		if hasZeroByte := (row-0x01010101)&^row&0x80808080 != 0; hasZeroByte {
			return errors.New("has a row that no board could have")
		}
		rows[i] = row
	}
	return nil
}
