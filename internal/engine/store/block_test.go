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

// randomBlock has holes, narrow rows and rows of any forms, in its first n slots.
func randomBlock(seed uint64, n int) *Block {
	random, rows := rand.New(rand.NewPCG(seed, 1)), new(Block)
	near := func(first, spread int) (row Packed) {
		for range quadrants {
			row = row<<8 | Packed(first+random.IntN(spread))
		}
		return row
	}
	for i := range n {
		rows[i] = []Packed{0, near(1+random.IntN(lastForm-30), 31), near(1, lastForm)}[random.IntN(3)]
	}
	return rows
}

const lastForm = 244

func TestDecodeUndoesEncode(t *testing.T) {
	encoder, got := must(NewEncoder()), randomBlock(9, len(Block{}))
	allWide := (*Block)(slices.Repeat([]Packed{0x010101f0}, len(Block{})))
	for i, want := range []*Block{randomBlock(1, 0), randomBlock(2, 1), randomBlock(3, 500), randomBlock(4, len(Block{})), allWide} {
		if err := decode(encoder.Encode(want), got); err != nil || *got != *want {
			t.Errorf("block %d does not come back: %v", i, err)
		}
	}
}

func TestEveryRowWhoseNeighboursDifferByAtMostOneIsPacked(t *testing.T) {
	const pairs = 3
	seen := map[Packed]bool{}
	for levels := range 1 << 16 {
		var want, got board.Row
		for c := range want { // each quadrant mirrors the ones beside it
			want[c] = uint8(Value(levels>>(4*((c+4)/8%2*2+(c+1)/2%2))&15, pairs))
		}
		allowed := slices.Min(want[:]) >= uint8(Value(1, pairs)) && slices.Max(want[:]) <= uint8(Value(MaxLevel, pairs))
		for c := range board.Cell(board.Cells) {
			for d := range board.Direction(board.Directions) {
				allowed = allowed && want[c] <= want[c.Step(d)]+1
			}
		}
		if !allowed {
			continue
		}
		row := Pack(want.Words(), pairs)
		got.Set(row.Unpack(pairs))
		for c := range board.Cell(board.Cells) {
			if got != want || row.Value(0, c, pairs) != int(want[c]) || int(row.Levels()[c]) != row.Level(0, c) {
				t.Fatalf("%v comes back as %v", want, got)
			}
		}
		seen[row] = true
	}
	if len(seen) != lastForm {
		t.Errorf("there are %d forms", len(seen))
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
		"a steep quadrant": slices.Concat([]byte{1}, holes[1:], []byte{0, 2, 0, 0}),
		"a level too high": slices.Concat([]byte{MaxLevel}, holes[1:], []byte{0, 0, 1, 0}),
		"a steep wide row": slices.Concat([]byte{wide}, holes[1:], []byte("\x11\x11\x11\x11\x11\x11\x11\x91")),
		// Its first quadrant has the sum of the levels 1, 2, 1, 1, which are a form.
		"a wide row that packs as another": slices.Concat([]byte{wide}, holes[1:], []byte("\x15\x11\x11\x11\x11\x11\x11\x11")),
		"a wide row of 0":                  slices.Concat([]byte{wide}, holes[1:], make([]byte, 8)),
		"a base too great":                 slices.Concat([]byte{wide + 1}, holes[1:], []byte{0, 0, 0, 0}),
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
