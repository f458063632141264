package main

import (
	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/render"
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
		t, err := tables.whole()
		if err != nil {
			return err
		}
		defer t.Close()
		stats, err := t.Census().Summary()
		if err != nil {
			return tables.cure(err)
		}
		return out.print(stats, func(page render.Page) { page.Stats(stats) })
	}
	return cmd
}
