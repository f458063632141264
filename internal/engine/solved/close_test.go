package solved

import (
	"errors"
	"sync"
	"testing"
	"time"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/engine/store"
)

func openFixture(t *testing.T) (*Table, *source) {
	file, err := store.Read("../../../lookup/testdata/format-1.db")
	if err != nil {
		t.Fatal(err)
	}
	opened := New(file, false)
	return opened, opened.open()
}

func TestCloseWaitsForADecodeUnderWay(t *testing.T) {
	opened, s := openFixture(t)
	// The pauses only give a Close that does not wait its chance. A right one passes with any.
	const pause = 50 * time.Millisecond
	var calls sync.WaitGroup
	s.mu.Lock() // holds the decode up as it asks for memory
	calls.Go(func() { opened.Answer(board.Position{}) })
	time.Sleep(pause)
	calls.Go(opened.Close)
	time.Sleep(pause)
	s.mu.Unlock()
	calls.Wait()
	if _, live := opened.Answer(board.Position{}); !live {
		t.Error("the closed Table holds a block")
	}
}

func TestAQueryThatCloseOvertakesDecodesNothing(t *testing.T) {
	opened, s := openFixture(t)
	opened.Close()
	if _, err := opened.decode(s, 0); !errors.Is(err, census.ErrNoTable) {
		t.Errorf("got %v", err)
	}
}
