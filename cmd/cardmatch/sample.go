package main

import (
	"math"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/ask"
)

func newSampleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sample",
		Short: "Draw random positions of a chosen size and difficulty",
		Long: `Draw uniformly, with replacement, from all the positions that match. Each line
is a position that "query" reads, with its answer as a comment.`,
		Example: `  cardmatch sample --pairs 6 --keys max
  cardmatch sample --pairs 3 --keys 15-17 --count 100 --seed 1 --json
  cardmatch sample --pairs 4 --count 2000 --distinct`,
		Args: cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)
	cmd.Flags().String("pairs", "", "only boards with `N` pairs, or A-B (default any)")
	cmd.Flags().String("keys", "", "only positions that need `K` keys, or A-B, or max for the hardest (default any)")
	cmd.Flags().Int("count", 1, "draw `N` positions")
	cmd.Flags().Uint64("seed", 0, "the same seed `S` gives the same draws (default random)")
	cmd.Flags().Bool("distinct", false, "draw no two that are alike under symmetry")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		order, err := ask.OrderOf(options(cmd), math.MaxInt)
		if err != nil {
			return err
		}
		t, err := tables.whole()
		if err != nil {
			return err
		}
		defer t.Close()
		draws, err := ask.Sample(t, order)
		if err != nil {
			return tables.cure(err)
		}
		return ask.Labelled(out.json).Print(cmd.OutOrStdout(), t, draws)
	}
	return cmd
}
