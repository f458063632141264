package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/answer"
	"example.com/cardmatch/internal/app/play"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/table"
)

// single asks about the position in the parameters.
func single[T any](ask func(game.Position) T) endpoint {
	return func(c *call) (any, error) {
		q, err := c.params("position", "face_up")
		if err != nil {
			return nil, err
		}
		p, err := q.position()
		if err != nil {
			return nil, err
		}
		return ask(p), nil
	}
}

// batch asks about each position in the body, if there are at most limit.
func batch[T any](a *api, ask func(game.Position) T, limit int) endpoint {
	return func(c *call) (any, error) {
		if c.r.URL.RawQuery != "" {
			return nil, errors.New("POST takes no parameters; put the positions in the body, or use GET")
		}
		body, err := c.readBody(a.uploads)
		if err != nil {
			return nil, err
		}
		positions, err := a.parse(c.r.Context(), body)
		if err != nil {
			return nil, err
		}
		if len(positions) > limit {
			return nil, refuse(http.StatusRequestEntityTooLarge, "there are %d positions; send at most %d at a time", len(positions), limit)
		}
		return listOf(slices.Values(positions), ask), a.waitIfLong(c, len(positions))
	}
}

// parse returns all the positions in text, or else the first error.
func (a *api) parse(ctx context.Context, text []byte) ([]game.Position, error) {
	if len(text) > shortText {
		if err := a.parsers.enter(ctx); err != nil {
			return nil, err
		}
		defer a.parsers.leave()
	}
	// Growing by steps would leave five times as much garbage. Few positions are written shorter.
	const shortPosition = len("1122 3344 5566 7788 0 0\n")
	positions := make([]game.Position, 0, len(text)/shortPosition+1)
	for p, err := range game.Read(bytes.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		positions = append(positions, p)
	}
	return positions, nil
}

// waitIfLong has a call wait if its reply is to have many elements.
func (a *api) waitIfLong(c *call, elements int) error {
	if elements <= shortReply {
		return nil
	}
	return c.wait(a.longReplies)
}

func (a *api) answer(p game.Position) answer.Answer { return answer.For(a.table, p) }

func (a *api) hint(p game.Position) play.Hint { return play.HintOf(a.table, p) }

func (a *api) bestLine(p game.Position) play.Explanation { return play.Explain(a.table, p) }

func (a *api) position(p game.Position) census.Draw {
	return census.Draw{Position: p, MinKeys: a.table.MinKeys(p)}
}

func (a *api) explain(c *call) (any, error) {
	q, err := c.params("position", "face_up", "keys")
	if err != nil {
		return nil, err
	}
	p, err := q.position()
	if err != nil {
		return nil, err
	}
	e := a.bestLine(p)
	if q.Has("keys") {
		keys, err := game.ParseKeys(q.Get("keys"))
		if err != nil {
			return nil, fmt.Errorf("keys: %w", err)
		}
		if len(keys) > maxKeys {
			return nil, fmt.Errorf("keys: there are %d; a replay takes at most %d", len(keys), maxKeys)
		}
		e.Replay = play.ReplayOf(a.table, p, keys)
	}
	return e, nil
}

func (a *api) stats(c *call) (any, error) {
	if _, err := c.params(); err != nil {
		return nil, err
	}
	stats, err := a.table.Census().Summary()
	return stats, blameTable(err)
}

func (a *api) sample(c *call) (any, error) {
	q, err := c.params("pairs", "keys", "count", "seed", "distinct")
	if err != nil {
		return nil, err
	}
	filter, errFilter := census.ParseFilter(q.Get("pairs"), q.Get("keys"))
	count, errCount := q.number("count", 1, maxCount)
	seed, errSeed := q.number("seed", rand.Uint64(), math.MaxUint64)
	distinct, errDistinct := q.flag("distinct")
	if err := cmp.Or(errFilter, errCount, errSeed, errDistinct); err != nil {
		return nil, err
	}
	if err := a.waitIfLong(c, int(count)); err != nil {
		return nil, err
	}
	draws, err := a.table.Census().Sample(census.Order{Filter: filter, Count: int(count), Seed: seed, Distinct: distinct})
	if err != nil {
		return nil, blameTable(err)
	}
	return listOf(draws, func(draw census.Draw) census.Draw { return draw }), nil
}

// blameTable makes a 503 of an error that is the table's, and keeps its path from the client.
func blameTable(err error) error {
	if errors.Is(err, census.ErrNoTable) || errors.Is(err, table.ErrDamaged) {
		return refuse(http.StatusServiceUnavailable, `the server has no table to count; run "cardmatch gen", and start it again`)
	}
	return err
}
