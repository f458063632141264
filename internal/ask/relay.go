package ask

import (
	"io"
	"runtime"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// A relay gathers positions into batches, and gives each batch a goroutine. That answers it,
// waits until the batch before it is written, and writes it. So all cores work while the caller
// reads on, and no answer waits for anything but those before it.
type relay struct {
	w       io.Writer
	table   *lookup.Table
	printer *Printer
	*batch  // the one being gathered

	underWay []chan tally // for each batch that was sent, oldest first; it yields once that is written
	last     chan tally   // the same for the newest, for the batch after it
	written  tally        // of the batches that are known to be written
}

// A tally is how the batches up to some point have gone.
type tally struct {
	totals Totals
	err    error // the first in writing; nothing is written after it
}

func newRelay(w io.Writer, t *lookup.Table, p *Printer) *relay {
	return &relay{w: w, table: t, printer: p, batch: newBatch(p, false)}
}

// add takes a position. An error is one in writing, and tells the caller to stop.
func (r *relay) add(p game.Position, keys []game.Key) error {
	if r.List.add(p, keys, r.printer.Games); len(r.positions) < r.printer.batchSize {
		return nil
	}
	return r.send()
}

// send starts the work on what has been gathered.
func (r *relay) send() error {
	const few = 4 // are answered sooner than a thread wakes
	b := r.batch
	r.batch = newBatch(r.printer, b.follows || len(b.positions) > 0)
	if len(b.positions) < few {
		return r.work(b)
	}
	if len(r.underWay) > runtime.GOMAXPROCS(0) { // which bounds the memory
		r.waitForOldest()
	}
	before, done := r.last, make(chan tally, 2)
	r.underWay, r.last = append(r.underWay, done), done
	go func(sofar tally) {
		b.answer(r.table)
		if before != nil {
			sofar = <-before
		}
		sofar = r.write(b, sofar)
		done <- sofar
		done <- sofar
	}(r.written)
	return r.written.err
}

// finish returns once all is written.
func (r *relay) finish() error { return r.work(r.batch) }

// work answers and writes a batch on the caller's goroutine.
func (r *relay) work(b *batch) error {
	b.answer(r.table)
	for len(r.underWay) > 0 {
		r.waitForOldest()
	}
	r.written, r.last = r.write(b, r.written), nil
	return r.written.err
}

func (r *relay) waitForOldest() { r.written, r.underWay = <-r.underWay[0], r.underWay[1:] }

func (r *relay) write(b *batch, sofar tally) tally {
	if sofar.err == nil && len(b.output) > 0 {
		_, sofar.err = r.w.Write(b.output)
	}
	sofar.totals = sofar.totals.plus(b.totals)
	batches.Put(b)
	return sofar
}
