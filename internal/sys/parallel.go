// Package sys is what the engine needs of the machine: its vector instructions, large arrays
// outside the Go heap, and its cores.
package sys

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Parallel runs task for each i from first to before end, on so many workers, and tells it
// which worker it is on. Tasks start in order. After the first error, or once ctx is
// done, no more start; those that have started run to their end.
func Parallel(ctx context.Context, workers, first, end int, task func(worker, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for worker := range min(workers, end-first) {
		group.Go(func() error {
			for ctx.Err() == nil {
				i := first + int(taken.Add(1)) - 1
				if i >= end {
					return nil
				}
				if err := task(worker, i); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
