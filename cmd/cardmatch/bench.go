package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/cardmatch/benchmarks"
	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/internal/english"
)

func newBenchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time the table beside the live solver and two baselines",
		Long: `For each number of pairs, time the usual published method (every order of the
pairs), a plain memoized DP, the live solver, a lookup and a batched lookup, on
random positions, and check that their answers agree. Run it on a quiet machine.`,
		Example: "  cardmatch bench\n  cardmatch bench --json",
		Args:    cobra.NoArgs,
	}
	tables, out := tableFlag(cmd), outputFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var report benchmarks.Report
		err := tables.use(func(path string) (err error) {
			set, erase := progress(cmd, "timing")
			defer erase()
			report, err = benchmarks.Compare(path, set)
			return err
		})
		if err != nil {
			return err
		}
		return out.print(report, func(page render.Page) { printReport(page, report) })
	}
	return cmd
}

func printReport(page render.Page, report benchmarks.Report) {
	columns := tabwriter.NewWriter(page, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(columns, "Time for one query, from the raw grid (%s kernel)\n", report.Kernel)
	fmt.Fprintln(columns, "pairs\tevery order\tplain DP\tlive\tlookup\tbatched\tcold lookup\t")
	for _, t := range report.Timings {
		fmt.Fprintf(columns, "%d\t", t.Pairs)
		for _, ns := range []float64{t.EveryOrderNs, t.PlainDPNs, t.LiveNs, t.LookupNs, t.BatchedNs, t.ColdLookupNs} {
			fmt.Fprintf(columns, "%s\t", render.Nanoseconds(ns))
		}
		fmt.Fprintln(columns)
	}
	fmt.Fprintln(columns, "\nTimes faster")
	fmt.Fprintln(columns, "pairs\tlive vs DP\tlookup vs DP\tlookup vs live\tbatched vs live\tbreak-even\t")
	for _, t := range report.Timings {
		breakEven := "never"
		if t.BreakEven != nil {
			breakEven = english.Number(*t.BreakEven)
		}
		fmt.Fprintf(columns, "%d\t%s\t%s\t%.1f\t%.1f\t%s\t\n", t.Pairs,
			english.Number(int(t.LiveVsPlainDP)), english.Number(int(t.LookupVsPlainDP)), t.LookupVsLive, t.BatchedVsLive, breakEven)
	}
	fmt.Fprintf(columns, `
Opening the table and the first answer take %s. A cold lookup decodes a block.
Break-even is the number of queries from which the table beats the live solver,
opening and decoding included. All methods gave the same answers.
`, render.Nanoseconds(report.OpenNs))
	_ = columns.Flush() // the page keeps the error
}
