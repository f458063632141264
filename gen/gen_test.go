package gen_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sync/errgroup"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/table"
)

func ExampleGenerate() {
	dir, err := os.MkdirTemp("", "cardmatch")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	solved := 0
	err = gen.Generate(context.Background(), filepath.Join(dir, "table.db"), gen.Options{
		MaxPairs: 3,
		Progress: func(boards int, _ float64) { solved = boards },
	})
	fmt.Println(solved, err)
	// Output: 16027 <nil>
}

// generated returns the path and the bytes of a new table.
func generated(t *testing.T, opts gen.Options) (string, []byte) {
	path := filepath.Join(t.TempDir(), "new", "table.db")
	if err := gen.Generate(t.Context(), path, opts); err != nil {
		t.Fatal(err)
	}
	return path, must(os.ReadFile(path))
}

// holdsOnly checks that path has these bytes, and that nothing lies beside it.
func holdsOnly(t *testing.T, path string, want []byte) {
	t.Helper()
	if entries := must(os.ReadDir(filepath.Dir(path))); len(entries) != 1 {
		t.Errorf("the directory holds %v", entries)
	}
	if got := must(os.ReadFile(path)); !bytes.Equal(got, want) {
		t.Errorf("the file has %d bytes that are not the %d expected", len(got), len(want))
	}
}

func TestTheFileIsTheSameForAnyWorkerCount(t *testing.T) {
	_, want := generated(t, gen.Options{MaxPairs: 5, Workers: 1})
	for _, workers := range []int{2, 7, 1000} {
		path, _ := generated(t, gen.Options{MaxPairs: 5, Workers: workers})
		holdsOnly(t, path, want)
	}
}

func TestCancellingStopsTheWorkersAndKeepsTheOldTable(t *testing.T) {
	path, old := generated(t, gen.Options{MaxPairs: 1})
	for _, stopAt := range []float64{0.1, 1} {
		ctx, cancel := context.WithCancel(t.Context())
		late := 0
		err := gen.Generate(ctx, path, gen.Options{MaxPairs: 5, Workers: 3, Progress: func(_ int, done float64) {
			if ctx.Err() != nil {
				late++
			}
			if done >= stopAt {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || late > 2 {
			t.Errorf("got %v, with %d blocks done after the cancel", err, late)
		}
		holdsOnly(t, path, old)
	}
}

func TestRunsAtOnceAllSucceed(t *testing.T) {
	path, want := generated(t, gen.Options{MaxPairs: 2})
	var runs errgroup.Group
	for range 4 {
		runs.Go(func() (err error) {
			for i := 0; i < 10 && err == nil; i++ {
				if err = gen.Generate(t.Context(), path, gen.Options{MaxPairs: 2}); err == nil {
					_, err = table.Describe(path)
				}
			}
			return err
		})
	}
	if err := runs.Wait(); err != nil {
		t.Error(err)
	}
	holdsOnly(t, path, want)
}

func TestOnlyTablesAndEmptyFilesAreReplacedUnasked(t *testing.T) {
	path, whole := generated(t, gen.Options{MaxPairs: 1})
	for name, c := range map[string]struct {
		content []byte
		want    error
	}{
		"whole":       {whole, nil},
		"empty":       {nil, nil},
		"cut":         {whole[:5000], nil},
		"cut short":   {whole[:50], nil},
		"zeroed head": {append(make([]byte, 4096), whole[4096:]...), nil},
		"text":        {[]byte("my notes\n"), table.ErrNotTable},
	} {
		t.Run(name, func(t *testing.T) {
			must(0, os.WriteFile(path, c.content, 0o666))
			if err := gen.Generate(t.Context(), path, gen.Options{MaxPairs: 1}); !errors.Is(err, c.want) {
				t.Fatalf("got %v, want %v", err, c.want)
			}
			if c.want != nil {
				holdsOnly(t, path, c.content)
				must(0, gen.Generate(t.Context(), path, gen.Options{MaxPairs: 1, Force: true}))
			}
			holdsOnly(t, path, whole)
		})
	}
	if err := gen.Generate(t.Context(), t.TempDir(), gen.Options{Force: true}); !errors.Is(err, table.ErrNotTable) {
		t.Errorf("forcing a directory: %v", err)
	}
}

func TestAFileThatAppearsMeanwhileIsKept(t *testing.T) {
	path, notes := filepath.Join(t.TempDir(), "table.db"), []byte("my notes\n")
	err := gen.Generate(t.Context(), path, gen.Options{MaxPairs: 1, Progress: func(int, float64) {
		must(0, os.WriteFile(path, notes, 0o666))
	}})
	if !errors.Is(err, table.ErrNotTable) {
		t.Errorf("got %v", err)
	}
	holdsOnly(t, path, notes)
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, opts := range []gen.Options{{MaxPairs: -1}, {MaxPairs: 9}, {Workers: -1}} {
		if err := gen.Generate(t.Context(), filepath.Join(t.TempDir(), "table.db"), opts); err == nil {
			t.Errorf("%+v was taken", opts)
		}
	}
}
