package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"example.com/cardmatch/benchmarks"
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/bench"
	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/notation"
	"example.com/cardmatch/internal/timing"
)

func newBenchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the table beside the live solver, and say which to use",
		Long: `For each number of pairs, time the usual published method (every order of the
pairs), a plain memoized DP, the live solver, a lookup and a batched lookup, and
check that their answers agree. Then start the live solver and the table cold,
in new processes, to find how many queries make the table pay.

The positions are random, or those of --file, in any form that "query" reads.
Run it on a quiet machine.`,
		Example: `  cardmatch bench
  cardmatch bench --pairs 6 --seed 1 --json
  cardmatch bench --file boards.csv`,
		Args: cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)
	file := cmd.Flags().String("file", "", "time the positions in `FILE` (- is standard input)")
	var format notation.Format
	cmd.Flags().Var(&format, "format", "read --file as `auto|json|table|text`")
	pairsText := cmd.Flags().String("pairs", "", "only boards with `N` pairs, or A-B (default all)")
	seed := cmd.Flags().Uint64("seed", 0, "the same seed `S` gives the same positions (default random)")
	cold := cmd.Flags().String("cold", "", "be one cold start of the table at `FILE`, or of the live solver")
	cmd.Flag("cold").Hidden = true

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("cold") {
			return bench.ServeCold(cmd.OutOrStdout(), cmd.InOrStdin(), *cold)
		}
		pairs, err := census.ParseRange(*pairsText)
		if err != nil {
			return fmt.Errorf("--pairs: %w", err)
		}
		if pairs.Low > board.MaxPairs {
			return fmt.Errorf("--pairs is %v; a board has at most %d", pairs, board.MaxPairs)
		}
		if !cmd.Flags().Changed("seed") {
			*seed = uint64(rand.Uint32()) // short to type, and exact in any reader of JSON
		}
		options := timing.Options{
			EveryOrder: timing.Baseline(benchmarks.EveryOrder), PlainDP: timing.Baseline(benchmarks.PlainDP),
			MinPairs: pairs.Low, MaxPairs: pairs.High, Seed: *seed,
		}
		if *pairsText == "" {
			options.MinPairs = 1
		}
		if cmd.Flags().Changed("file") {
			if options.Given, err = readSample(cmd, *file, format, pairs, *seed); err != nil {
				return err
			}
		}
		if self, err := os.Executable(); err == nil {
			options.NewProcess = bench.NewProcess(self, cmd.Name(), "--cold")
		}
		var report timing.Report
		err = tables.use(func(path string) (err error) {
			set, erase := progress(cmd, "timing")
			defer erase()
			options.Path, options.Progress = path, set
			report, err = timing.Measure(options)
			return err
		})
		if err != nil {
			return err
		}
		result := bench.Judge(report)
		for _, warning := range result.Warnings {
			note(cmd, "warning: %s", warning)
		}
		return out.print(result, func(page render.Page) { result.Print(page) })
	}
	return cmd
}

// readSample reads the positions of a file that have so many pairs.
func readSample(cmd *cobra.Command, name string, format notation.Format, pairs census.Range, seed uint64) (*timing.Sample, error) {
	name, in, done, err := openInput(cmd, name)
	if err != nil {
		return nil, err
	}
	defer done()
	positions, sample := notation.NewReader(in), timing.NewSample(seed)
	positions.Format = format
	for {
		p, err := positions.Next()
		switch {
		case errors.Is(err, io.EOF) && sample.Len() == 0:
			return nil, fmt.Errorf("no position in %s has --pairs %v", name, pairs)
		case errors.Is(err, io.EOF):
			return sample, nil
		case err != nil:
			return nil, locate(name, 1, err)
		}
		if n := game.Position(p).Pairs(); pairs.Low <= n && n <= pairs.High {
			sample.Add(game.Position(p))
		}
	}
}
