package explorer

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/explorer/api"
)

func TestRepliesAreWhatTheCommandsPrint(t *testing.T) {
	built := newTable(t, 4)
	h := Handler(built)
	parse := func(text string) game.Position {
		p, err := game.Parse(text)
		check(t, err)
		return p
	}
	replayed := func(keys ...game.Key) ask.Explanation {
		e := ask.Explain(nil, parse(first))
		e.Replay = ask.ReplayOf(nil, e.Position, keys)
		return e
	}
	stats, err := built.Census().Summary()
	check(t, err)
	sample := func(pairs, keys string, order census.Order) []census.Draw {
		order.Filter, err = census.ParseFilter(pairs, keys)
		check(t, err)
		draws, err := built.Census().Sample(order)
		check(t, err)
		return slices.Collect(draws)
	}
	fourteen, sixteen := ask.Answer{MinKeys: 14, Source: "table"}, ask.Answer{MinKeys: 16, Source: "table"}
	object, err := json.Marshal(parse(first))
	check(t, err)

	for _, c := range []struct {
		route, body string // a body makes it a POST
		want        any
	}{
		{"query?position=" + first, "", fourteen},
		{"query?position=1+0+0+3+2+0+0+0+0+0+0+2+3+0+1+0+1+0&face_up=", "", fourteen},
		{"query?position=" + url.QueryEscape("solution("+first+"); # 1 + 1"), "", fourteen},
		{"query?position=" + first + "&face_up=1,0", "", ask.Answer{MinKeys: 13, Source: "table"}},
		{"query?position=" + fivePairs, "", ask.Answer{MinKeys: 19, Source: "live"}},
		{"query", first + "\r\n# a remark\r\n" + second, []ask.Answer{fourteen, sixteen}},
		{"query", "[" + string(object) + `,"` + second + `"]`, []ask.Answer{fourteen, sixteen}},
		{"query", strings.Repeat("\n", api.MaxBody-len(first)) + first, []ask.Answer{fourteen}},
		{"hint?face_up=0,3&position=" + first, "", ask.HintOf(nil, parse(first+" face_up=0,3"))},
		{"hint", first + "\n" + second, []ask.Hint{ask.HintOf(nil, parse(first)), ask.HintOf(nil, parse(second))}},
		{"explain?position=" + fivePairs, "", ask.Explain(nil, parse(fivePairs))},
		{"explain?position=" + first + "&keys=", "", replayed()},
		{"explain?position=" + first + "&keys=ctrl+up,up+ctrl%2Bdown+enter", "", replayed(game.CtrlUp, game.Up, game.CtrlDown, game.Enter)},
		{"explain", second, []ask.Explanation{ask.Explain(nil, parse(second))}},
		{"stats", "", stats},
		{"sample?pairs=3&keys=15-17&count=2&seed=7", "", sample("3", "15-17", census.Order{Count: 2, Seed: 7})},
		{"sample?pairs=2&keys=max&count=5&seed=1&distinct=true", "", sample("2", "12", census.Order{Count: 5, Seed: 1, Distinct: true})},
		{"positions", first + " face_up=1,0\n" + fivePairs, []census.Draw{
			{Position: parse(first + " face_up=1,0"), MinKeys: 13},
			{Position: parse(fivePairs), MinKeys: 19},
		}},
		{"query", strings.Repeat(first+"\n", 5000), slices.Repeat([]ask.Answer{fourteen}, 5000)},
		{"sample?count=0", "", []census.Draw{}},
	} {
		method := http.MethodGet
		if c.body != "" {
			method = http.MethodPost
		}
		want, err := json.Marshal(c.want)
		check(t, err)
		if reply := request(h, method, api.Root+c.route, c.body); reply.Code != http.StatusOK || reply.Body.String() != string(want)+"\n" {
			t.Errorf("%s %s: status %d\n got %s\nwant %s", method, c.route, reply.Code, reply.Body, want)
		}
	}
}

func TestBadRequestsGetTheirCauseAsJSON(t *testing.T) {
	h := Handler(newTable(t, 2))
	for _, c := range []struct {
		request, body string
		status        int
		cause         string
		line          int
	}{
		{"GET query", "", 400, "position is missing", 0},
		{"GET query?position=", "", 400, "no position", 0},
		{"GET hint?position=" + loneCard, "", 400, "picture 1 is on one card", 0},
		{"GET query?position=" + first + "%0A" + second, "", 400, "give exactly one", 2},
		{"GET query?position=" + first + "&faceup=1,0", "", 400, `"faceup" is not a parameter`, 0},
		{"GET query?position=" + first + "&position=" + second, "", 400, "given twice", 0},
		{"GET query?position=" + first + ";face_up=1,0", "", 400, "write it as %3B", 0},
		{"GET query?position=" + first + "#14", "", 400, "write it as %23", 0},
		{"GET query?position=100%", "", 400, "percent sign", 0},
		{"GET query?position=" + first + "&face_up=1,1", "", 400, "is empty", 0},
		{"GET query?position=" + first + "+face_up=0,0&face_up=1,0", "", 400, "only one card", 0},
		{"GET query?position=" + first + "&face_up=" + url.QueryEscape(hostile), "", 400, hostile, 0},
		{"GET query?position=" + strings.Repeat("+", api.MaxQuery), "", 414, "16 KiB", 0},
		{"GET explain?position=" + first + "&keys=up,jump", "", 400, `keys: key 2: "jump"`, 0},
		{"GET explain?position=" + first + "&keys=" + strings.Repeat("up,", api.MaxKeys+1), "", 400, "at most 1000", 0},
		{"GET stats?pairs=2", "", 400, "takes none", 0},
		{"GET sample?count=10001", "", 400, "from 0 to 10000", 0},
		{"GET sample?seed=-1", "", 400, "seed is", 0},
		{"GET sample?keys=9-3", "", 400, "keys:", 0},
		{"GET sample?pairs=1&keys=40", "", 400, "3 to 6 with 1 pair", 0},
		{"GET sample?pairs=3", "", 400, "covers only 0 to 2 pairs", 0},
		{"POST query", "", 400, "no position", 0},
		{"POST query", first + "\n\n" + loneCard, 400, "picture 1 is on one card", 3},
		{"POST query?face_up=1,0", first, 400, "no parameters", 0},
		{"POST query", strings.Repeat("x", api.MaxBody+1), 413, "4 MiB", 0},
		{"POST hint", strings.Repeat(first+"\n", api.MaxDescribed+1), 413, "at most 1000", 0},
		{"GET solve", "", 404, "not a route", 0},
		{"GET ", "", 404, "not a route", 0},
		{"GET query/", "", 404, "not a route", 0},
		{"GET sample?distinct=maybe", "", 400, "true or false", 0},
		{"GET sample?pairs=0&count=4&distinct", "", 400, "only 3 such positions", 0},
		{"GET positions", "", 405, "takes POST", 0},
		{"POST query", loneCard, 400, "picture 1 is on one card", 1},
		{"POST stats", "", 405, "takes GET, HEAD", 0},
		{"DELETE query", "", 405, "takes GET, HEAD, POST", 0},
	} {
		method, route, _ := strings.Cut(c.request, " ")
		reply := request(h, method, api.Root+route, c.body)
		var got ask.Refusal
		check(t, json.Unmarshal(reply.Body.Bytes(), &got))
		if reply.Code != c.status || !strings.Contains(got.Error, c.cause) || got.Line != c.line {
			t.Errorf("%.100s: got %d %+v, want %d with %q at line %d", c.request, reply.Code, got, c.status, c.cause, c.line)
		}
		header := reply.Header()
		if header.Get("Content-Type") != "application/json" || header.Get("X-Content-Type-Options") != "nosniff" || strings.Contains(reply.Body.String(), "<") {
			t.Errorf("%.100s: a browser could take the reply for a page: %v %s", c.request, header, reply.Body)
		}
		if (header.Get("Allow") != "") != (c.status == http.StatusMethodNotAllowed) {
			t.Errorf("%.100s: Allow is %q", c.request, header.Get("Allow"))
		}
	}
}

func TestWithoutATableOnlyTheCountsAreRefused(t *testing.T) {
	h := Handler(nil)
	for route, want := range map[string]int{"query?position=" + first: 200, "stats": 503, "sample": 503} {
		if reply := request(h, http.MethodGet, api.Root+route, ""); reply.Code != want {
			t.Errorf("%s: got %d %s, want %d", route, reply.Code, reply.Body, want)
		}
	}
}
