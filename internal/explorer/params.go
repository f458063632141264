package explorer

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.com/cardmatch/internal/ask"
)

// options reads the query string. It refuses what URL.Query would pass over in silence,
// because an answer without a misspelt face_up is the answer to another question.
func (c *call) options(takes ...string) (ask.Options, error) {
	query, o := c.r.URL.RawQuery, ask.Options{Values: map[string]string{}}
	if len(query) > maxQuery {
		return o, withStatus(http.StatusRequestURITooLong, "the query string is over the limit of %d KiB; POST takes more", maxQuery>>10)
	}
	// Clients disagree on whether these two belong to a value, or end it.
	if i := strings.IndexAny(query, ";#"); i >= 0 {
		return o, fmt.Errorf("the query string has a bare %q; write it as %%%02X", query[i], query[i])
	}
	values, err := url.ParseQuery(query)
	if _, ok := errors.AsType[url.EscapeError](err); ok {
		return o, fmt.Errorf("the query string has an %w; write a percent sign as %%25", err)
	} else if err != nil {
		return o, err
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(takes, name) {
			return o, fmt.Errorf("%.40q is not a parameter here; this route takes %s", name, cmp.Or(strings.Join(takes, ", "), "none"))
		}
		if len(values[name]) > 1 {
			return o, fmt.Errorf("%s is given twice; give it once", name)
		}
		o.Values[name] = values.Get(name)
	}
	return o, nil
}
