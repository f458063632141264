package api

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

var routes = map[string]route{
	"query":     {"GET": single(ask.For), "POST": batch(ask.For, math.MaxInt)},
	"hint":      {"GET": single(ask.HintOf), "POST": batch(ask.HintOf, MaxDescribed)},
	"explain":   {"GET": explain, "POST": batch(ask.Explain, MaxDescribed)},
	"positions": {"POST": batch(withValue, math.MaxInt)},
	"stats":     {"GET": stats},
	"sample":    {"GET": sample},
}

// An endpoint gives the value of a Reply.
type endpoint func(*lookup.Table, Request) (any, error)

// A route has an endpoint for each method that it takes. That of GET also answers HEAD.
type route map[string]endpoint

func (r route) methods() string {
	return strings.Replace(strings.Join(slices.Sorted(maps.Keys(r)), ", "), "GET", "GET, HEAD", 1)
}

// single asks about the position in the parameters.
func single[T any](ask func(*lookup.Table, game.Position) T) endpoint {
	return func(t *lookup.Table, r Request) (any, error) {
		p, _, err := r.position()
		if err != nil {
			return nil, err
		}
		return ask(t, p), nil
	}
}

// batch asks about each position in the body, if there are at most limit.
func batch[T any](ask func(*lookup.Table, game.Position) T, limit int) endpoint {
	return func(t *lookup.Table, r Request) (any, error) {
		if r.Query != "" {
			return nil, errors.New("POST takes no parameters; put the positions in the body, or use GET")
		}
		positions, err := r.Positions()
		if err != nil {
			return nil, err
		}
		if len(positions) > limit {
			return nil, refuse(statusBodyTooLong, "there are %d positions; send at most %d at a time", len(positions), limit)
		}
		r.Admit(len(positions))
		return listOf(slices.Values(positions), func(p game.Position) any { return ask(t, p) }), nil
	}
}

func listOf[T any](items iter.Seq[T], element func(T) any) list {
	return func(yield func(any) bool) {
		for item := range items {
			if !yield(element(item)) {
				return
			}
		}
	}
}

// Parse returns all the positions in a body, or else the first error.
func Parse(body []byte) ([]game.Position, error) {
	if len(body) > MaxBody {
		return nil, refuse(statusBodyTooLong, "the body is over the limit of %d MiB; send it in parts", MaxBody>>20)
	}
	// Growing by steps would leave five times as much garbage. Few positions are written shorter.
	const shortPosition = len("1122 3344 5566 7788 0 0\n")
	positions := make([]game.Position, 0, len(body)/shortPosition+1)
	for p, err := range game.Read(bytes.NewReader(body)) {
		if err != nil {
			return nil, err
		}
		positions = append(positions, p)
	}
	return positions, nil
}

func withValue(t *lookup.Table, p game.Position) census.Draw {
	return census.Draw{Position: p, MinKeys: t.MinKeys(p)}
}

func explain(t *lookup.Table, r Request) (any, error) {
	p, q, err := r.position("keys")
	if err != nil {
		return nil, err
	}
	e := ask.Explain(t, p)
	if q.Has("keys") {
		keys, err := game.ParseKeys(q.Get("keys"))
		if err != nil {
			return nil, fmt.Errorf("keys: %w", err)
		}
		if len(keys) > MaxKeys {
			return nil, fmt.Errorf("keys: there are %d; a replay takes at most %d", len(keys), MaxKeys)
		}
		e.Replay = ask.ReplayOf(t, p, keys)
	}
	return e, nil
}

func stats(t *lookup.Table, r Request) (any, error) {
	if _, err := r.params(); err != nil {
		return nil, err
	}
	summary, err := t.Census().Summary()
	return summary, blameTable(err)
}

func sample(t *lookup.Table, r Request) (any, error) {
	q, err := r.params("pairs", "keys", "count", "seed", "distinct")
	if err != nil {
		return nil, err
	}
	filter, errFilter := census.ParseFilter(q.Get("pairs"), q.Get("keys"))
	count, errCount := q.number("count", 1, MaxCount)
	seed, errSeed := q.number("seed", rand.Uint64(), math.MaxUint64)
	distinct, errDistinct := q.flag("distinct")
	if err := cmp.Or(errFilter, errCount, errSeed, errDistinct); err != nil {
		return nil, err
	}
	r.Admit(int(count))
	draws, err := t.Census().Sample(census.Order{Filter: filter, Count: int(count), Seed: seed, Distinct: distinct})
	if err != nil {
		return nil, blameTable(err)
	}
	return listOf(draws, func(draw census.Draw) any { return draw }), nil
}

// blameTable makes a 503 of an error that is the table's, and keeps its path from the client.
func blameTable(err error) error {
	if errors.Is(err, solved.ErrClosed) || errors.Is(err, table.ErrDamaged) {
		return refuse(statusNoTable, `the server has no table to count; run "cardmatch gen", and start it again`)
	}
	return err
}
