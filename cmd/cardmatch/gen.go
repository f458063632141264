package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/internal/render"
	"example.com/cardmatch/table"
)

type genResult struct {
	Path      string  `json:"path"`
	MaxPairs  int     `json:"max_pairs"`
	Boards    int     `json:"boards"`
	Positions int     `json:"positions"`
	Bytes     int64   `json:"bytes"`
	Seconds   float64 `json:"seconds"`
}

func newGenCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Solve the whole game and write the table",
		Long: `Solve the whole game and write the table. It appears whole or not at all.
It replaces a table, whole or damaged, or an empty file, and nothing else
without --force.`,
		Example: "  cardmatch gen\n  cardmatch gen --table small.db --max-pairs 6",
		Args:    cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)
	var opts gen.Options
	cmd.Flags().IntVar(&opts.MaxPairs, "max-pairs", board.MaxPairs, "cover boards of up to `N` pairs, from 1 to 8")
	cmd.Flags().IntVar(&opts.Workers, "workers", 0, "solve on `N` threads (default every core)")
	cmd.Flags().BoolVar(&opts.Force, "force", false, "replace a file that is not a table, or one of a newer format")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if opts.MaxPairs < 1 || opts.MaxPairs > board.MaxPairs {
			return fmt.Errorf("--max-pairs is %d; it must be from 1 to %d", opts.MaxPairs, board.MaxPairs)
		}
		if opts.Workers < 0 {
			return fmt.Errorf("--workers is %d; it must be at least 1, or 0 for every core", opts.Workers)
		}
		path, err := tables.path()
		if err != nil {
			return err
		}
		start := time.Now()
		boards, err := generate(cmd, path, opts)
		stat, statErr := os.Stat(path)
		if errors.Is(err, table.ErrNotTable) || errors.Is(err, table.ErrTooNew) {
			if statErr == nil && stat.Mode().IsRegular() {
				return fmt.Errorf("%w; give --table another path, or use --force to replace it", err)
			}
			return fmt.Errorf("%w; give --table the path of a file", err)
		}
		if err := cmp.Or(err, statErr); err != nil {
			return err
		}
		r := genResult{path, opts.MaxPairs, boards, index.PositionsUpTo(opts.MaxPairs), stat.Size(), time.Since(start).Seconds()}
		return out.print(r, func(page render.Page) {
			fmt.Fprintf(page, "%s: %s boards, %s positions, %s bytes, %.2f s\n",
				r.Path, phrase.Number(r.Boards), phrase.Number(r.Positions), phrase.Number(r.Bytes), r.Seconds)
		})
	}
	return cmd
}

// generate writes a table under a progress bar, and returns the number of boards solved.
func generate(cmd *cobra.Command, path string, opts gen.Options) (boards int, err error) {
	ctx, stop := interruptible(cmd)
	defer stop()
	set, erase := progress(cmd, "solving")
	defer erase()
	opts.Progress = func(solved int, done float64) {
		boards = solved
		set(done)
	}
	err = gen.Generate(ctx, path, opts)
	return boards, err
}
