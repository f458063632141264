//go:build wasip1

package main

import (
	"bytes"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/engine/census"
)

// mostDraws is about as many positions as JavaScript can hold as objects.
const mostDraws = 1_000_000

// Text answers in JSON. The request is a line with a question's name and its options, as in
// "sample?pairs=3&seed=1", and then a body: the text that it is about, or a table file.
//
//go:wasmexport text
func Text(size int32) {
	head, body, _ := bytes.Cut(read(nil, size), []byte("\n"))
	name, query, _ := strings.Cut(string(head), "?")
	values, _ := url.ParseQuery(query) // URLSearchParams wrote it
	o := ask.Options{Values: map[string]string{}}
	for name := range values {
		o.Values[name] = values.Get(name)
	}
	finish(answer(name, o, body))
}

func answer(name string, o ask.Options, body []byte) error {
	switch name {
	case "position":
		return position(string(body))
	case "key":
		return key(string(body))
	case "keys":
		return keys(string(body))
	case "build":
		return build(string(body))
	case "open":
		return open(body)
	case "histogram":
		return histogram(o)
	case "sample":
		return sample(o)
	case "explain":
		return explain(o)
	case "positions":
		return list(ask.Labelled(true), body)
	case "hint":
		return list(ask.Hint.JSON(), body)
	case "query":
		request, err := ask.Query(o)
		if err != nil {
			return err
		}
		return list(request.JSON(), body)
	}
	return fmt.Errorf("there is no question %q", name)
}

func position(text string) error {
	p, err := game.Parse(text)
	if err != nil {
		return err
	}
	_, err = host{}.Write(p.AppendJSON(nil))
	return err
}

// key writes nothing unless text names exactly one. The host then refuses it, and says where it stood.
func key(text string) (err error) {
	if keys, _ := ask.PackKeys(text); len(keys) == 1 {
		_, err = fmt.Fprintf(host{}, "%d", keys[0])
	}
	return err
}

func keys(text string) error {
	keys, err := ask.PackKeys(text)
	if err != nil {
		return err
	}
	return writeNumbers(keys)
}

func histogram(o ask.Options) error {
	pairs, _ := strconv.Atoi(o.Values["pairs"]) // ask.Histogram refuses what is no number
	if err := cover(census.Range{Low: pairs, High: pairs}); err != nil {
		return err
	}
	counts, err := ask.Histogram(table, o)
	if err != nil {
		return err
	}
	return writeNumbers(counts)
}

func sample(o ask.Options) error {
	order, err := ask.OrderOf(o, mostDraws)
	if err != nil {
		return err
	}
	if err := cover(order.Pairs); err != nil {
		return err
	}
	draws, err := ask.Sample(table, order)
	if err != nil {
		return err
	}
	return ask.Labelled(true).PrintArray(host{}, table, draws)
}

func explain(o ask.Options) error {
	p, err := o.Position()
	if err != nil {
		return err
	}
	request, err := ask.Explain(o)
	if err != nil {
		return err
	}
	return request.JSON().PrintOne(host{}, table, p)
}

func list(printer *ask.Printer, text []byte) error {
	positions, err := ask.ReadList(text, printer.Games)
	if err != nil {
		return err
	}
	return printer.PrintArray(host{}, table, positions.All)
}

func writeNumbers[N int | byte](numbers []N) error {
	_, err := host{}.Write([]byte(strings.ReplaceAll(fmt.Sprintf("%d", numbers), " ", ",")))
	return err
}
