package solved

import (
	"errors"
	"sync"
	"testing"
	"time"

	"example.com/cardmatch/internal/engine/store"
)

func openFixture(t *testing.T) *Rows {
	file, err := store.Read("../../../lookup/testdata/format-1.db")
	if err != nil {
		t.Fatal(err)
	}
	return New(file)
}

func TestCloseWaitsForADecodeUnderWay(t *testing.T) {
	r, started := openFixture(t), make(chan struct{})
	s := r.source.Load()
	var decoding sync.WaitGroup
	decoding.Go(func() {
		s.once[0].Do(func() {
			close(started)
			time.Sleep(50 * time.Millisecond) // a chance for a Close that does not wait; a right one passes with any
			r.blocks[0].Store(&store.Block{1})
		})
	})
	<-started
	r.Close()
	if decoding.Wait(); r.Peek(0) != 0 {
		t.Error("the closed Rows hold a block")
	}
}

func TestClosedRowsDecodeNothingAndAreNotDamaged(t *testing.T) {
	r := openFixture(t)
	r.Close()
	if err := r.Decode(0); !errors.Is(err, ErrClosed) || r.Row(0) != 0 || r.Damage() != nil {
		t.Errorf("got %v and %v", err, r.Damage())
	}
}
