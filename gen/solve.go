package gen

import (
	"context"
	"sync"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/layers"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys"
)

// solve returns the compressed blocks of all layers.
func solve(ctx context.Context, opts Options) ([][]byte, error) {
	_, total := index.Layer(opts.MaxPairs)
	blocks := make([][]byte, total)
	array, memory := sys.Map[store.Packed](total * index.BlockSlots)
	defer memory.Release()
	rows := store.Rows(array)
	encoders := make([]*store.Encoder, min(opts.Workers, total))
	progress := progress{report: opts.Progress, total: total}

	return blocks, layers.Solve(ctx, rows, opts.Workers, func(worker, block int) (err error) {
		if encoders[worker] == nil {
			if encoders[worker], err = store.NewEncoder(); err != nil {
				return err
			}
		}
		progress.add(rows.Block(block))
		blocks[block] = encoders[worker].Encode(rows.Block(block))
		return nil
	})
}

type progress struct {
	report                func(boards int, done float64)
	mu                    sync.Mutex
	boards, blocks, total int
}

// add counts one more block.
func (p *progress) add(rows *store.Block) {
	if p.report == nil {
		return
	}
	boards := 0
	for _, row := range rows {
		if row != 0 {
			boards++
		}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.boards += boards
	p.blocks++
	p.report(p.boards, float64(p.blocks)/float64(p.total))
}
