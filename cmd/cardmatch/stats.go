package main

import (
	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/app/render"
)

func newStatsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Count the whole game by the keys that each position needs",
		Long: `For each number of pairs, print the positions, the mean, a histogram and a
hardest position. Boards that differ only in their picture numbers count once.`,
		Example: "  cardmatch stats\n  cardmatch stats --json",
		Args:    cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)

	cmd.RunE = func(*cobra.Command, []string) error {
		counts, err := tables.census()
		if err != nil {
			return err
		}
		stats := counts.Stats()
		return out.print(stats, func(page render.Page) { page.Stats(stats) })
	}
	return cmd
}
