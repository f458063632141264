//go:build js && wasm

// Command wasm is the static site's back end. It gives its worker (../worker.js) two
// functions, which both return a status and a JSON document, as the server would:
//
//	answer(method, route, query, body)
//	openTable(bytes)
//
// Until it has a table it answers live.
package main

import (
	"encoding/json"
	"strings"
	"syscall/js"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/explorer/api"
	"example.com/cardmatch/lookup"
)

func main() {
	var table *lookup.Table
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply := api.Answer(table, api.Request{
			Method: args[0].String(),
			Path:   api.Root + args[1].String(),
			Query:  args[2].String(),
			Body:   func(games bool) (*ask.List, error) { return api.Parse([]byte(args[3].String()), games) },
			Admit:  func(int) {},
		})
		var text strings.Builder
		_ = reply.Encode(&text)
		return []any{reply.Status, text.String()}
	}))
	js.Global().Set("openTable", js.FuncOf(func(_ js.Value, args []js.Value) any {
		data := make([]byte, args[0].Length())
		js.CopyBytesToGo(data, args[0])
		var err error
		if table, err = lookup.OpenBytes(data); err != nil {
			text, _ := json.Marshal(map[string]string{"error": err.Error()})
			return []any{500, string(text)}
		}
		return []any{200, "{}"}
	}))
	select {}
}
