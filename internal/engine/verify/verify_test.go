package verify

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/layers"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/solver"
)

// solve returns the right rows.
func solve(t *testing.T, maxPairs int) store.Rows {
	_, end := index.Layer(maxPairs)
	rows := make(store.Rows, end*index.BlockSlots)
	if err := layers.Solve(t.Context(), rows, runtime.GOMAXPROCS(0), nil); err != nil {
		t.Fatal(err)
	}
	return rows
}

// prove proves the rows with some replaced.
func prove(t *testing.T, rows store.Rows, changes map[index.Slot]store.Packed) (Proof, error) {
	rows = slices.Clone(rows)
	for slot, row := range changes {
		rows[slot] = row
	}
	maxPairs := index.Pairs(len(rows)/index.BlockSlots - 1)
	return Table(t.Context(), "the table", maxPairs, func(slot index.Slot) store.Packed { return rows[slot] }, func(float64) {})
}

func TestTheWholeGameIsProvedAndOneValueOffIsCaughtInEachLayer(t *testing.T) {
	maxPairs := board.MaxPairs
	if testing.Short() {
		maxPairs = 4
	}
	rows, random := solve(t, maxPairs), rand.New(rand.NewPCG(1, 1))
	proof, err := prove(t, rows, nil)
	if want := map[int]Proof{4: {4, 185_947, 23_632_816}, 8: {8, 5_791_492, 739_307_776}}[maxPairs]; err != nil || proof != want {
		t.Fatalf("got %+v, %v; want %+v", proof, err, want)
	}
	for pairs := range maxPairs + 1 {
		first, _ := index.Layer(pairs)
		entries := slices.Collect(index.Shared().Block(first))
		e := entries[random.IntN(len(entries))]
		var values board.Row
		values.Set(rows[e.Slot].Unpack(pairs))
		// Only a row whose neighbours differ by at most 1 can be packed.
		cell, off := slices.Index(values[:], slices.Min(values[:])), 1
		if pairs%2 == 1 {
			cell, off = slices.Index(values[:], slices.Max(values[:])), -1
		}
		values[cell] += uint8(off)
		_, err := prove(t, rows, map[index.Slot]store.Packed{e.Slot: store.Pack(values.Words(), pairs)})
		wrong, ok := errors.AsType[*WrongValue](err)
		if !ok || wrong.Position != e.Position(0, board.Cell(cell)) || wrong.Expected != solver.MinKeys(wrong.Position) || wrong.Stored != wrong.Expected+off {
			t.Errorf("%d pairs: got %v", pairs, err)
		}
	}
}

func TestOtherForgeriesAreCaught(t *testing.T) {
	right := solve(t, 4)
	const twoPairs, lastBlock = 2 * index.BlockSlots, 14 * index.BlockSlots
	const allOnes = 0x01010101
	var oneMore board.Row
	oneMore.Set(right[twoPairs].Unpack(2))
	for c := range oneMore {
		oneMore[c]++
	}
	for want, rows := range map[string]map[index.Slot]store.Packed{
		"block 2 lacks a row":                       {twoPairs: 0},
		"block 2 has a row where there is no board": {twoPairs + 1000: allOnes},
		// A whole row moved by 1 still fits its own cursor keys. The first wrong value is named.
		"for [[1,1,2,2],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0, where the rules give 7": {twoPairs: store.Pack(oneMore.Words(), 2), lastBlock: allOnes},
	} {
		if _, err := prove(t, right, rows); !errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
