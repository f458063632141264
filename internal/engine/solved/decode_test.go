package solved

import (
	"path/filepath"
	"runtime"
	"testing"
	"testing/synctest"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

func TestALayerIsReadAheadOnlyOnceManyQueriesHaveWaited(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.db")
	if err := gen.Generate(t.Context(), path, gen.Options{MaxPairs: 5}); err != nil {
		t.Fatal(err)
	}
	file, err := store.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	synctest.Test(t, func(t *testing.T) {
		opened := New(file)
		first, end := index.Layer(5)
		for asked := 1; asked <= readAheadAfter; asked++ {
			for e := range opened.Index.Block(first + asked) {
				opened.Row(e.Slot)
				break
			}
			synctest.Wait()
			decoded, want := 0, asked
			for block := range opened.blocks {
				if opened.blocks[block].Load() != nil {
					decoded++
				}
			}
			if asked == readAheadAfter {
				want = end - first
			}
			if decoded != want {
				t.Fatalf("%d queries decoded %d blocks, want %d", asked, decoded, want)
			}
		}
	})
}
