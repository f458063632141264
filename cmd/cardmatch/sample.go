package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"iter"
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
		Example: `  cardmatch sample --pairs 6 --keys max
  cardmatch sample --pairs 3 --keys 15-17 --count 100 --seed 1 --json
  cardmatch sample --pairs 4 --count 2000 --distinct`,
		Args: cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)
	var order census.Order
	pairs := cmd.Flags().String("pairs", "", "only boards with `N` pairs, or A-B (default any)")
	keys := cmd.Flags().String("keys", "", "only positions that need `K` keys, or A-B, or max for the hardest (default any)")
	cmd.Flags().IntVar(&order.Count, "count", 1, "draw `N` positions")
	cmd.Flags().Uint64Var(&order.Seed, "seed", 0, "the same seed `S` gives the same draws (default random)")
	cmd.Flags().BoolVar(&order.Distinct, "distinct", false, "draw no two that are alike under symmetry")

	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if order.Filter, err = census.ParseFilter(*pairs, *keys); err != nil {
			return fmt.Errorf("--%w", err)
		}
		if order.Count < 0 {
			return fmt.Errorf("--count is %d; it cannot be negative", order.Count)
		}
		if !cmd.Flags().Changed("seed") {
			order.Seed = rand.Uint64()
		}
		t, err := tables.whole()
		if err != nil {
			return err
		}
		defer t.Close()
		draws, err := t.Census().Sample(order)
		if err != nil {
			return tables.cure(err)
		}
		return printDraws(cmd.OutOrStdout(), draws, out.json)
	}
	return cmd
}

func printDraws(w io.Writer, draws iter.Seq[census.Draw], asJSON bool) (err error) {
	lines := bufio.NewWriter(w)
	for draw := range draws {
		if asJSON {
			err = json.NewEncoder(lines).Encode(draw)
		} else {
			_, err = fmt.Fprintf(lines, "%v  # %d\n", draw.Position, draw.MinKeys)
		}
		if err != nil {
			break
		}
	}
	return cmp.Or(err, lines.Flush())
}
