package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/pipe"
)

func newPipeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:    "pipe",
		Short:  "Answer the Python module, in a private protocol",
		Hidden: true,
		Args:   cobra.NoArgs,
	}
	tables := tableFlag(cmd)
	protocol := cmd.Flags().Int("protocol", 0, "the version `N` that the module speaks")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *protocol != pipe.Protocol {
			return errors.New("this binary and the Python module are of different releases")
		}
		t, err := tables.whole()
		if err != nil {
			return err
		}
		defer t.Close()
		return tables.cure(pipe.Serve(cmd.OutOrStdout(), cmd.InOrStdin(), t))
	}
	return cmd
}
