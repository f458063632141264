package verify

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/solver"
)

// A forger writes tables with changed rows, under valid checksums.
type forger struct {
	*testing.T
	path    string
	rows    store.Rows
	blocks  [][]byte
	encoder *store.Encoder
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newForger(t *testing.T, maxPairs int) *forger {
	f := &forger{T: t, path: filepath.Join(t.TempDir(), "table.db"), encoder: must(store.NewEncoder())}
	must(0, gen.Generate(t.Context(), f.path, gen.Options{MaxPairs: maxPairs}))
	file := must(store.Read(f.path))
	f.rows = must(file.DecodeAll(t.Context()))
	for block := range file.Blocks() {
		f.blocks = append(f.blocks, f.encoder.Encode(f.rows.Block(block)))
	}
	return f
}

// verifyWith proves the table with some rows replaced.
func (f *forger) verifyWith(rows map[index.Slot]store.Packed) error {
	blocks := slices.Clone(f.blocks)
	for slot, row := range rows {
		changed := *f.rows.Block(slot.Block())
		changed[slot.Offset()] = row
		blocks[slot.Block()] = f.encoder.Encode(&changed)
	}
	must(0, store.Write(f.Context(), f.path, blocks))
	_, err := Table(f.Context(), f.path, func(float64) {})
	return err
}

func TestTheWholeGameIsProvedAndOneValueOffIsCaughtInEachLayer(t *testing.T) {
	maxPairs := board.MaxPairs
	if testing.Short() {
		maxPairs = 4
	}
	f, random := newForger(t, maxPairs), rand.New(rand.NewPCG(1, 1))
	proof, err := Table(t.Context(), f.path, func(float64) {})
	if want := map[int]Proof{4: {4, 185_947, 23_632_816}, 8: {8, 5_791_492, 739_307_776}}[maxPairs]; err != nil || proof != want {
		t.Fatalf("got %+v, %v; want %+v", proof, err, want)
	}
	for pairs := range maxPairs + 1 {
		first, _ := index.Layer(pairs)
		entries := slices.Collect(index.Shared().Block(first))
		e, cell := entries[random.IntN(len(entries))], board.Cell(random.IntN(board.Cells))
		values, off := f.rows[e.Slot].Unpack(pairs), 1-pairs%2*2
		values[cell] += uint8(off)
		err := f.verifyWith(map[index.Slot]store.Packed{e.Slot: store.Pack(&values, pairs)})
		wrong, ok := errors.AsType[*WrongValue](err)
		if !ok || wrong.Position != e.Board.At(cell) || wrong.Expected != solver.MinKeys(game.Position(wrong.Position)) || wrong.Stored != wrong.Expected+off {
			t.Errorf("%d pairs: got %v", pairs, err)
		}
	}
}

func TestOtherForgeriesAreCaught(t *testing.T) {
	f := newForger(t, 4)
	const twoPairs, lastBlock = 2 * index.BlockSlots, 14 * index.BlockSlots
	const oneMore = 0x1111111111111111
	for want, rows := range map[string]map[index.Slot]store.Packed{
		"block 2 lacks a row":                       {twoPairs: 0},
		"block 2 has a row where there is no board": {twoPairs + 1000: oneMore},
		// A whole row moved by 1 still fits its own cursor keys. The first fault is named.
		"for [[1,1,2,2],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0, where the rules give 7": {twoPairs: f.rows[twoPairs] + oneMore, lastBlock: oneMore},
	} {
		if err := f.verifyWith(rows); !errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
