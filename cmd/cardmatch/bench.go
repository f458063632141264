package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"example.com/cardmatch/benchmarks"
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/notation"
	"example.com/cardmatch/internal/render"
	"example.com/cardmatch/internal/timing"
)

func newBenchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the table beside the live solver, and say which to use",
		Long: `Time the live solver and the table on the question that your program asks, warm
and from a cold start, and say how many queries make the table pay. A value is
the fewest keys, a line is a shortest solution, and hints are the fewest keys
after each key. For values, also time a batched lookup, the usual published
method (every order of the pairs) and a plain DP. All answers must agree.

The positions are random, or those of --file, in any form that "query" reads.
Run it on a quiet machine.`,
		Example: `  cardmatch bench
  cardmatch bench --ask line --file boards.csv
  cardmatch bench --pairs 6 --seed 1 --json`,
		Args: cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)
	askText := cmd.Flags().String("ask", "value", "the question to time: `value|line|hints`")
	var file once
	cmd.Flags().Var(&file, "file", "time the positions in `FILE` (- is standard input)")
	var format notation.Format
	cmd.Flags().Var(&format, "format", "read --file as `auto|json|table|text`")
	pairsText := cmd.Flags().String("pairs", "", "only boards with `N` pairs, or A-B (default all)")
	seed := cmd.Flags().Uint64("seed", 0, "the same seed `S` gives the same positions (default random)")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ask := timing.Question(*askText)
		if ask != timing.Value && ask != timing.Line && ask != timing.Hints {
			return fmt.Errorf("--ask is %q; it must be value, line or hints", ask)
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
			Ask: ask, MinPairs: pairs.Low, MaxPairs: pairs.High, Seed: *seed,
		}
		if *pairsText == "" {
			options.MinPairs = 1
		}
		if file.given {
			if options.Given, err = readSample(cmd, file.value, format, pairs, *seed); err != nil {
				return err
			}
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
		report.Machine.Version = version()
		for _, warning := range report.Warnings {
			note(cmd, "warning: %s", warning)
		}
		return out.print(report, func(page render.Page) { timing.Print(page, report) })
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
	sample := timing.NewSample(seed)
	for p, err := range notation.Read(in, format, game.NewPosition) {
		if err != nil {
			return nil, locate(name, 1, err)
		}
		if n := p.Pairs(); pairs.Low <= n && n <= pairs.High {
			sample.Add(p)
		}
	}
	if sample.Len() == 0 {
		return nil, fmt.Errorf("no position in %s has --pairs %v", name, pairs)
	}
	return sample, nil
}
