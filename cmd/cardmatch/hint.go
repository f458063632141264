package main

import (
	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/app/play"
	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/lookup"
)

func newHintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint POSITION",
		Short: "List the nine keys, with the keys that remain after each",
		Long:  "List the nine keys, with the keys that remain after each, and mark the best.\n\n" + positionHelp,
		Example: `  cardmatch hint '` + example + `'
  cardmatch hint --json --face-up 1,0 '` + example + `'`,
	}
	tables, out, position := tableFlag(cmd).orLive(), outputFlag(cmd), positionFlag(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		p, err := position.read(args)
		if err != nil {
			return err
		}
		return tables.answering(func(t *lookup.Table) error {
			h := play.Values(t.MinKeys).Hint(p)
			return out.print(h, func(page render.Page) { page.Hint(h) })
		})
	}
	return cmd
}
