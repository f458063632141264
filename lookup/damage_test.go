//go:build !wasm

package lookup_test

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/layers"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/engine/writer"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

func TestOpenTellsWhatIsWrongAndChangesNothing(t *testing.T) {
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, "empty"), nil, 0o444))
	must(0, os.WriteFile(filepath.Join(dir, "text"), bytes.Repeat([]byte("words "), 9999), 0o444))
	for name, want := range map[string]error{"missing": fs.ErrNotExist, "empty": table.ErrNotTable, "text": table.ErrNotTable, ".": table.ErrNotTable} {
		if _, err := lookup.Open(filepath.Join(dir, name)); !slices.Equal(kinds(err), []error{want}) {
			t.Errorf("%s: got %v, want %v", name, err, want)
		}
	}
	if n := len(must(os.ReadDir(dir))); n != 2 || must(os.Stat(filepath.Join(dir, "empty"))).Size() != 0 {
		t.Errorf("opening wrote something; there are %d files", n)
	}
}

func TestEveryAccidentInASweepIsCalledDamage(t *testing.T) {
	maxPairs := 4
	if testing.Short() {
		maxPairs = 2
	}
	path, random := generate(t, maxPairs), rand.New(rand.NewPCG(1, 1))
	whole := must(os.ReadFile(path))
	const page = 4096
	anyPage := func(data []byte) []byte { return data[random.IntN(len(data)/page)*page:][:page] }
	// The first 200 accidents of a kind hit each byte of the header, and the last of the file.
	offset := func(i int) int {
		switch {
		case i < 170:
			return i
		case i < 200:
			return len(whole) - 2 - (i - 170)
		}
		return random.IntN(len(whole) - 1)
	}
	tried := 0
	for name, accident := range map[string]func(i int, data []byte) []byte{
		"flipped bit":  func(i int, data []byte) []byte { data[offset(i)] ^= 1 << random.IntN(8); return data },
		"flipped byte": func(i int, data []byte) []byte { data[offset(i)+1] ^= 0xff; return data },
		"cut":          func(i int, data []byte) []byte { return data[:offset(i)+1] },
		"grown":        func(i int, data []byte) []byte { return slices.Insert(data, offset(i)+1, '\r') },
		"zeroed page":  func(_ int, data []byte) []byte { clear(anyPage(data)); return data },
		"swapped pages": func(_ int, data []byte) []byte {
			a, b := anyPage(data), anyPage(data)
			kept := slices.Clone(a)
			copy(a, b)
			copy(b, kept)
			return data
		},
	} {
		for i := range 450 {
			data := accident(i, slices.Clone(whole))
			if bytes.Equal(data, whole) {
				continue
			}
			must(0, errors.Join(os.Remove(path), os.WriteFile(path, data, 0o666)))
			if _, err := lookup.Open(path); !slices.Equal(kinds(err), []error{table.ErrDamaged}) {
				t.Fatalf("%s %d: got %v", name, i, err)
			}
			if _, err := lookup.OpenBytes(data); !slices.Equal(kinds(err), []error{table.ErrDamaged}) {
				t.Fatalf("%s %d, as bytes: got %v", name, i, err)
			}
			tried++
		}
	}
	if tried < 2000 {
		t.Errorf("only %d tables were damaged", tried)
	}
}

func TestOpeningAFileThatIsBeingOverwrittenIsSafe(t *testing.T) {
	path, positions := generate(t, 4), testaid.DealMixed(2, 4, 5)
	whole, done := must(os.ReadFile(path)), make(chan struct{})
	go func() {
		defer close(done)
		for range 200 {
			_ = os.WriteFile(path, whole, 0o666)
		}
	}()
	for finished := false; !finished; {
		select {
		case <-done:
			finished = true
		default:
		}
		// The writer empties the file and then fills it. Once it has finished, the file must open.
		switch tb, err := lookup.Open(path); {
		case err == nil:
			answersRight(t, tb, positions)
		case finished || !errors.Is(err, table.ErrDamaged) && !errors.Is(err, table.ErrNotTable):
			t.Errorf("got %v; the writer has finished: %v", err, finished)
		}
	}
}

func TestABlockThatDoesNotDecodeIsAnsweredLiveAndReported(t *testing.T) {
	path, encoder := filepath.Join(t.TempDir(), "table.db"), must(store.NewEncoder())
	good, _ := solvedBlocks(t, 3)
	for name, bad := range map[string][]byte{"not zstd": []byte("junk"), "empty": nil, "all holes": encoder.Encode(new(store.Block))} {
		must(0, writer.Write(t.Context(), path, [][]byte{good[0], good[1], bad, good[3]}))
		for _, opts := range [][]lookup.Option{nil, {lookup.Preload()}} {
			tb, positions := must(lookup.Open(path, opts...)), testaid.DealMixed(3, 3, 20)
			answersRight(t, tb, positions)
			if stats := tb.Stats(); !errors.Is(stats.Damage, table.ErrDamaged) || stats.Fallbacks != 2*(20+10) {
				t.Errorf("%s: got %+v", name, stats)
			}
			_, errSample := tb.Sample(rand.New(rand.NewPCG(1, 1)), lookup.Filter{})
			if errVerify := tb.Verify(t.Context()); !errors.Is(errVerify, table.ErrDamaged) || !errors.Is(errSample, table.ErrDamaged) {
				t.Errorf("%s: proving gives %v, and drawing %v", name, errVerify, errSample)
			}
			if tb.Histogram(2) != nil || tb.Histogram(3) == nil {
				t.Errorf("%s: the wrong layers have a histogram", name)
			}
			for _, p := range positions {
				// A card that is face up needs the layer below too.
				if _, _, up := p.FaceUp(); tb.Covers(p) == (p.Pairs() == 2 || p.Pairs() == 3 && up) {
					t.Errorf("%s: Covers(%v) is wrong", name, p)
				}
			}
		}
		if _, err := table.Describe(path); !errors.Is(err, table.ErrDamaged) {
			t.Errorf("%s: describing gives %v", name, err)
		}
	}
}

// withValue opens a table in which every value of the first board of a layer is keys.
func withValue(t *testing.T, pairs int, keys uint8) *lookup.Table {
	blocks, rows := solvedBlocks(t, 2)
	values := board.Row(bytes.Repeat([]byte{keys}, board.Cells))
	rows.Block(pairs)[0] = store.Pack(values.Words(), pairs)
	blocks[pairs] = must(store.NewEncoder()).Encode(rows.Block(pairs))
	path := filepath.Join(t.TempDir(), "table.db")
	must(0, writer.Write(t.Context(), path, blocks))
	return must(lookup.Open(path))
}

func TestVerifyCallsAWrongValueDamage(t *testing.T) {
	if err := withValue(t, 2, 8).Verify(t.Context()); !errors.Is(err, table.ErrDamaged) || !strings.Contains(err.Error(), "it has 8 for [[1,1,2,2],") {
		t.Errorf("got %v", err)
	}
}

func TestAnEmptyBoardWithAValueIsNotCounted(t *testing.T) {
	if _, err := withValue(t, 0, 0xff).Sample(rand.New(rand.NewPCG(1, 1)), lookup.Filter{}); !errors.Is(err, table.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

// solvedBlocks returns the right rows, and their compressed blocks.
func solvedBlocks(t *testing.T, maxPairs int) (blocks [][]byte, rows store.Rows) {
	_, end := index.Layer(maxPairs)
	rows, encoder := make(store.Rows, end*index.BlockSlots), must(store.NewEncoder())
	must(0, layers.Solve(t.Context(), rows, 1, nil))
	for block := range end {
		blocks = append(blocks, encoder.Encode(rows.Block(block)))
	}
	return blocks, rows
}
