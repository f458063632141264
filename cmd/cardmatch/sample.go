package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/engine/census"
)

func newSampleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sample",
		Short: "Draw random positions of a chosen size and difficulty",
		Long: `Draw uniformly, with replacement, from all the positions that match. Each line
is a position that "query" reads, with its answer as a comment.`,
		Example: `  cardmatch sample --pairs 6 --keys 33
  cardmatch sample --pairs 3 --keys 15-17 --count 100 --seed 1 --json`,
		Args: cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)
	pairsText := cmd.Flags().String("pairs", "", "only boards with `N` pairs, or A-B (default any)")
	keysText := cmd.Flags().String("keys", "", "only positions that need `K` keys, or A-B (default any)")
	count := cmd.Flags().Int("count", 1, "draw `N` positions")
	seed := cmd.Flags().Uint64("seed", 0, "the same seed `S` gives the same draws (default random)")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		pairs, err := census.ParseRange(*pairsText)
		if err != nil {
			return fmt.Errorf("--pairs: %w", err)
		}
		keys, err := census.ParseRange(*keysText)
		if err != nil {
			return fmt.Errorf("--keys: %w", err)
		}
		if *count < 0 {
			return fmt.Errorf("--count is %d; it cannot be negative", *count)
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64()
		}
		counts, err := tables.census()
		if err != nil {
			return err
		}
		sampler, err := counts.Sampler(pairs, keys, *seed)
		if err != nil {
			return err
		}
		lines := bufio.NewWriter(cmd.OutOrStdout())
		for i := 0; i < *count && err == nil; i++ {
			if draw := sampler.Draw(); out.json {
				err = json.NewEncoder(lines).Encode(draw)
			} else {
				_, err = fmt.Fprintf(lines, "%v  # %d\n", draw.Position, draw.MinKeys)
			}
		}
		return cmp.Or(err, lines.Flush())
	}
	return cmd
}
