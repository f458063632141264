package explorer

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"net/http"
	"slices"
	"strings"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/table"
)

var routes = map[string]route{
	"query":     {"GET": single(query, queryOptions...), "POST": batch(query, math.MaxInt, queryOptions...)},
	"hint":      {"GET": single(always(ask.Hint.JSON())), "POST": batch(always(ask.Hint.JSON()), maxDescribed)},
	"explain":   {"GET": single(explain, "keys"), "POST": batch(explain, maxDescribed)},
	"grade":     {"POST": batch(always(ask.Grade.JSON()), math.MaxInt)},
	"positions": {"POST": batch(always(ask.Labelled(true)), math.MaxInt)},
	"stats":     {"GET": stats},
	"sample":    {"GET": sample},
}

var queryOptions = []string{"after", "line", "canonical"}

// An endpoint gives the document of a reply.
type endpoint func(*call) (document, error)

// A route has an endpoint for each method that it takes. That of GET also answers HEAD.
type route map[string]endpoint

func (r route) methods() string {
	return strings.Replace(strings.Join(slices.Sorted(maps.Keys(r)), ", "), "GET", "GET, HEAD", 1)
}

// A question gives the printer for a request's options.
type question func(ask.Options) (*ask.Printer, error)

func always(p *ask.Printer) question {
	return func(ask.Options) (*ask.Printer, error) { return p, nil }
}

func query(o ask.Options) (*ask.Printer, error) {
	request, err := ask.Query(o)
	return request.JSON(), err
}

func explain(o ask.Options) (*ask.Printer, error) {
	request, err := ask.Explain(o)
	if n := len(request.Replayed); n > maxKeys {
		return nil, fmt.Errorf("keys: there are %d; a replay takes at most %d", n, maxKeys)
	}
	return request.JSON(), err
}

// single asks about the position in the parameters.
func single(q question, takes ...string) endpoint {
	takes = append([]string{"position", "face_up"}, takes...)
	return func(c *call) (document, error) {
		o, err := c.options(takes...)
		if err != nil {
			return nil, err
		}
		p, err := o.Position()
		if err != nil {
			return nil, err
		}
		printer, err := q(o)
		return func(w io.Writer) error { return printer.PrintOne(w, c.table, p) }, err
	}
}

// batch asks about each position in the body, if there are at most limit.
func batch(q question, limit int, takes ...string) endpoint {
	return func(c *call) (document, error) {
		o, err := c.options(takes...)
		if err != nil {
			return nil, err
		}
		printer, err := q(o)
		if err != nil {
			return nil, err
		}
		list, err := c.list(printer.Games)
		if err != nil {
			return nil, err
		}
		if list.Len() > limit {
			return nil, withStatus(http.StatusRequestEntityTooLarge, "there are %d positions; send at most %d at a time", list.Len(), limit)
		}
		c.admit(list.Len())
		return func(w io.Writer) error { return printer.PrintArray(w, c.table, list.All) }, nil
	}
}

func stats(c *call) (document, error) {
	if _, err := c.options(); err != nil {
		return nil, err
	}
	summary, err := c.table.Census().Summary()
	return documentOf(summary), blameTable(err)
}

func sample(c *call) (document, error) {
	o, err := c.options("pairs", "keys", "count", "seed", "distinct")
	if err != nil {
		return nil, err
	}
	order, err := ask.OrderOf(o, maxCount)
	if err != nil {
		return nil, err
	}
	c.admit(order.Count)
	draws, err := ask.Sample(c.table, order)
	return func(w io.Writer) error { return ask.Labelled(true).PrintArray(w, c.table, draws) }, blameTable(err)
}

// blameTable makes a 503 of an error that is the table's, and keeps its path from the client.
func blameTable(err error) error {
	if errors.Is(err, solved.ErrClosed) || errors.Is(err, table.ErrDamaged) {
		return withStatus(http.StatusServiceUnavailable, `the server has no table to count; run "cardmatch gen", and start it again`)
	}
	return err
}
