package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/http"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/answer"
	"example.com/cardmatch/internal/app/play"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/notation"
)

// single asks about the position in the parameters.
func single[T any](ask func(game.Position) T) func(params) (any, error) {
	return func(q params) (any, error) {
		p, err := q.position()
		if err != nil {
			return nil, err
		}
		return ask(p), nil
	}
}

// batch asks about each position in the body, if there are at most limit.
func batch[T any](ask func(game.Position) T, limit int) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		positions, err := readPositions(r.Body)
		if err != nil {
			return nil, err
		}
		if len(positions) > limit {
			return nil, refuse(http.StatusRequestEntityTooLarge, "there are %d positions; send at most %d at a time", len(positions), limit)
		}
		results := make([]T, len(positions))
		for i, p := range positions {
			// The live solver could go on for seconds after the client has left.
			if err := r.Context().Err(); err != nil {
				return nil, err
			}
			results[i] = ask(p)
		}
		return results, nil
	}
}

func readPositions(body io.Reader) (positions []game.Position, err error) {
	// Read all before parsing any, so that a body past the limit is a 413 whatever it holds.
	text, err := io.ReadAll(body)
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of %d MiB; send it in parts", maxBody>>20)
	} else if err != nil {
		return nil, fmt.Errorf("the body did not arrive whole: %w", err)
	}
	for reader := notation.NewReader(bytes.NewReader(text)); ; {
		p, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return positions, nil
		} else if err != nil {
			return nil, err
		}
		positions = append(positions, game.Position(p))
	}
}

func (a *api) answer(p game.Position) answer.Answer { return answer.For(a.table, p) }

func (a *api) explain(q params) (any, error) {
	p, err := q.position()
	if err != nil {
		return nil, err
	}
	e := a.values.Explain(p)
	if names, ok := q.lookup("keys"); ok {
		keys, err := play.ParseKeys(names)
		if err != nil {
			return nil, fmt.Errorf("keys: %w", err)
		}
		if len(keys) > maxKeys {
			return nil, fmt.Errorf("keys: there are %d; a replay takes at most %d", len(keys), maxKeys)
		}
		e.Replay = a.values.Replay(p, keys)
	}
	return e, nil
}

func errNoCensus() error {
	return refuse(http.StatusServiceUnavailable, `the server has no table to count; run "cardmatch gen", and start it again`)
}

func (a *api) stats(params) (any, error) {
	if a.counts == nil {
		return nil, errNoCensus()
	}
	return a.counts.Stats(), nil
}

func (a *api) sample(q params) (any, error) {
	if a.counts == nil {
		return nil, errNoCensus()
	}
	pairs, errPairs := q.numberRange("pairs")
	keys, errKeys := q.numberRange("keys")
	count, errCount := q.number("count", 1, maxCount)
	seed, errSeed := q.number("seed", rand.Uint64(), math.MaxUint64)
	if err := cmp.Or(errPairs, errKeys, errCount, errSeed); err != nil {
		return nil, err
	}
	sampler, err := a.counts.Sampler(pairs, keys, seed)
	if err != nil {
		return nil, err
	}
	draws := make([]census.Draw, count)
	for i := range draws {
		draws[i] = sampler.Draw()
	}
	return draws, nil
}
