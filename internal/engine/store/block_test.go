package store

import (
	"bytes"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"

	"example.com/cardmatch/internal/engine/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomBlock has holes, narrow rows and rows of any bits, in its first n slots.
func randomBlock(seed uint64, n int) *Block {
	random, rows := rand.New(rand.NewPCG(seed, 1)), new(Block)
	for i := range n {
		narrow := Packed(1+random.IntN(12))*everyNibble + Packed(random.Uint64())&(3*everyNibble)
		rows[i] = []Packed{0, narrow, narrow, 15 * everyNibble, Packed(random.Uint64())}[random.IntN(5)]
	}
	return rows
}

func TestDecodeUndoesEncode(t *testing.T) {
	encoder, got := must(NewEncoder()), randomBlock(9, len(Block{}))
	allWide := (*Block)(slices.Repeat([]Packed{0xf0}, len(Block{})))
	for i, want := range []*Block{randomBlock(1, 0), randomBlock(2, 1), randomBlock(3, 500), randomBlock(4, len(Block{})), allWide} {
		if err := decode(encoder.Encode(want), got); err != nil || *got != *want {
			t.Errorf("block %d does not come back: %v", i, err)
		}
		if !bytes.Equal(encoder.EncodeOver(got), encoder.Encode(want)) {
			t.Errorf("block %d is encoded differently over its own rows", i)
		}
	}
}

func TestRowArithmeticEqualsPlainLoops(t *testing.T) {
	for _, row := range randomBlock(5, 5000) {
		values := row.Unpack(board.MaxPairs)
		if Pack(&values, board.MaxPairs) != row || int(row.least())+Value(0, board.MaxPairs) != int(slices.Min(values[:])) {
			t.Fatalf("row %016x", row)
		}
	}
}

// bombs are small blocks that inflate to 64 MiB: with their size stated, without it, and
// as many frames that are each small enough.
func bombs() [][]byte {
	zeroes := make([]byte, 64<<20)
	var stream bytes.Buffer
	z := must(zstd.NewWriter(&stream, zstd.WithWindowSize(1<<16)))
	must(z.Write(zeroes))
	must(0, z.Close())
	return [][]byte{z.EncodeAll(zeroes, nil), stream.Bytes(), bytes.Repeat(z.EncodeAll(zeroes[:1<<16], nil), 1<<10)}
}

func TestABlockCannotInflateWithoutEnd(t *testing.T) {
	rows := new(Block)
	for i, bomb := range bombs() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := decode(bomb, rows)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 4<<20 {
			t.Errorf("bomb %d: %v, after allocating %d bytes", i, err, used)
		}
	}
}

func TestPartsThatDoNotFitAreRefused(t *testing.T) {
	holes := make([]byte, len(Block{}))
	for name, parts := range map[string][]byte{
		"nothing":          nil,
		"a byte too many":  append(slices.Clone(holes), 0),
		"no deltas":        append([]byte{1}, holes[1:]...),
		"no wide row":      append([]byte{wide}, holes[1:]...),
		"a base too great": slices.Concat([]byte{wide + 1}, holes[1:], []byte{0, 0, 0, 0}),
	} {
		if err := join(parts, new(Block)); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

// FuzzDecode also compresses its input, over bases of the right length, to get past zstd.
func FuzzDecode(f *testing.F) {
	encoder := must(NewEncoder())
	f.Add(encoder.Encode(randomBlock(1, 40)), uint8(0))
	f.Add([]byte{3, hole, wide, 1, 2, 3, 4, 1, 2, 3, 4, 5, 6, 7, 8}, uint8(3))
	rows, again := new(Block), new(Block)
	f.Fuzz(func(t *testing.T, data []byte, bases uint8) {
		n := min(int(bases), len(data))
		parts := slices.Concat(data[:n], make([]byte, len(rows)-n), data[n:])
		for _, frames := range [][]byte{data, encoder.zstd.EncodeAll(parts, nil)} {
			if decode(frames, rows) != nil {
				continue
			}
			if err := decode(encoder.Encode(rows), again); err != nil || *again != *rows {
				t.Fatalf("the rows do not come back: %v", err)
			}
		}
	})
}
