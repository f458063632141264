package verify

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/layers"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/solver"
)

// solve returns the right blocks.
func solve(t *testing.T, maxPairs int) (blocks store.Blocks) {
	_, end := index.Layer(maxPairs)
	rows := make(store.Rows, end*index.BlockSlots)
	if err := layers.Solve(t.Context(), rows, runtime.GOMAXPROCS(0), nil); err != nil {
		t.Fatal(err)
	}
	for block := range end {
		blocks = append(blocks, rows.Block(block))
	}
	return blocks
}

// verifyWith proves the blocks with some rows replaced.
func verifyWith(t *testing.T, blocks store.Blocks, rows map[index.Slot]store.Packed) error {
	blocks = slices.Clone(blocks)
	for slot, row := range rows {
		changed := *blocks[slot.Block()]
		changed[slot.Offset()] = row
		blocks[slot.Block()] = &changed
	}
	_, err := Table(t.Context(), "the table", blocks, func(float64) {})
	return err
}

func TestTheWholeGameIsProvedAndOneValueOffIsCaughtInEachLayer(t *testing.T) {
	maxPairs := board.MaxPairs
	if testing.Short() {
		maxPairs = 4
	}
	blocks, random := solve(t, maxPairs), rand.New(rand.NewPCG(1, 1))
	proof, err := Table(t.Context(), "the table", blocks, func(float64) {})
	if want := map[int]Proof{4: {4, 185_947, 23_632_816}, 8: {8, 5_791_492, 739_307_776}}[maxPairs]; err != nil || proof != want {
		t.Fatalf("got %+v, %v; want %+v", proof, err, want)
	}
	for pairs := range maxPairs + 1 {
		first, _ := index.Layer(pairs)
		entries := slices.Collect(index.Shared().Block(first))
		e, cell := entries[random.IntN(len(entries))], board.Cell(random.IntN(board.Cells))
		values, off := blocks.Row(e.Slot).Unpack(pairs), 1-pairs%2*2
		values[cell] += uint8(off)
		err := verifyWith(t, blocks, map[index.Slot]store.Packed{e.Slot: store.Pack(&values, pairs)})
		wrong, ok := errors.AsType[*WrongValue](err)
		if !ok || wrong.Position != e.Board.At(cell) || wrong.Expected != solver.MinKeys(game.Position(wrong.Position)) || wrong.Stored != wrong.Expected+off {
			t.Errorf("%d pairs: got %v", pairs, err)
		}
	}
}

func TestOtherForgeriesAreCaught(t *testing.T) {
	blocks := solve(t, 4)
	const twoPairs, lastBlock = 2 * index.BlockSlots, 14 * index.BlockSlots
	const oneMore = 0x1111111111111111
	for want, rows := range map[string]map[index.Slot]store.Packed{
		"block 2 lacks a row":                       {twoPairs: 0},
		"block 2 has a row where there is no board": {twoPairs + 1000: oneMore},
		// A whole row moved by 1 still fits its own cursor keys. The first wrong value is named.
		"for [[1,1,2,2],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0, where the rules give 7": {twoPairs: blocks.Row(twoPairs) + oneMore, lastBlock: oneMore},
	} {
		if err := verifyWith(t, blocks, rows); !errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
