package gen

import (
	"context"
	"sync"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/huge"
	"example.com/cardmatch/internal/sys/parallel"
)

// solve returns the compressed blocks of all layers.
func solve(ctx context.Context, opts Options) ([][]byte, error) {
	_, total := index.Layer(opts.MaxPairs)
	blocks := make([][]byte, total)
	rows := store.Rows(huge.Make[store.Row](total * index.BlockSlots))
	encoders := make([]*store.Encoder, min(opts.Workers, total))
	progress := progress{report: opts.Progress, total: total}

	for pairs := range opts.MaxPairs + 1 {
		first, end := index.Layer(pairs)
		err := parallel.Each(ctx, opts.Workers, first, end, func(worker, block int) (err error) {
			if encoders[worker] == nil {
				if encoders[worker], err = store.NewEncoder(); err != nil {
					return err
				}
			}
			boards := solveBlock(rows, block)
			blocks[block] = encoders[worker].Encode(rows.Block(block))
			progress.add(boards)
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return blocks, nil
}

// solveBlock fills in the rows of a block from those of the layer below, and counts them.
func solveBlock(rows store.Rows, block int) (boards int) {
	x, pairs := index.Shared(), index.Pairs(block)
	if pairs == 0 {
		rows[0] = store.Pack(&board.Row{}, 0)
		return 1
	}
	enters := uint8(2 + store.Bias(pairs-1)) // and what turns a nibble below into its value
	for e := range x.Block(block) {
		d, costs := distance.For(e.Occupancy), dp.NoCards()
		for i := range pairs {
			a, b := e.Board.Pair(i)
			slot, turn := x.Locate(e.Board.Without(i), e.Occupancy.Without(a, b))
			after := rows[slot]
			costs[a] = d[b][a] + enters + uint8(after.Nibble(turn.Cell(b)))
			costs[b] = d[a][b] + enters + uint8(after.Nibble(turn.Cell(a)))
		}
		var values board.Row
		dp.Spread(&values, d, &costs)
		rows[e.Slot] = store.Pack(&values, pairs)
		boards++
	}
	return boards
}

type progress struct {
	report                func(boards int, done float64)
	mu                    sync.Mutex
	boards, blocks, total int
}

// add counts one more block.
func (p *progress) add(boards int) {
	if p.report == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.boards += boards
	p.blocks++
	p.report(p.boards, float64(p.blocks)/float64(p.total))
}
