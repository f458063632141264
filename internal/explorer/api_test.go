package explorer

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"example.com/cardmatch/internal/ask"
)

func TestRepliesAreWhatTheCommandsPrint(t *testing.T) {
	built := newTable(t, 4)
	h := Handler(built)
	printed := func(request ask.Request, positions string) string {
		var lines strings.Builder
		_, err := ask.Stream{Printer: request.JSON()}.Run(&lines, built, strings.NewReader(positions))
		check(t, err)
		return strings.ReplaceAll(strings.TrimSpace(lines.String()), "\n", ",")
	}
	explained := func(options map[string]string, positions string) string {
		request, err := ask.Explain(ask.Options{Values: options})
		check(t, err)
		return printed(request, positions)
	}
	stats, err := built.Census().Summary()
	check(t, err)
	counts, err := json.Marshal(stats)
	check(t, err)
	const (
		fourteen, sixteen = `{"min_keys":14,"source":"table"}`, `{"min_keys":16,"source":"table"}`
		object            = `{"board":[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],"r":1,"c":0`
		onePair           = "0,0,7,7,0,0,0,0,0,0,0,0,0,0,0,0,0,3"
	)

	for _, c := range []struct{ route, body, want string }{ // a body makes it a POST
		{"query?position=" + first, "", fourteen},
		{"query?position=1+0+0+3+2+0+0+0+0+0+0+2+3+0+1+0+1+0&face_up=", "", fourteen},
		{"query?position=" + url.QueryEscape("solution("+first+"); # 1 + 1"), "", fourteen},
		{"query?position=" + first + "&face_up=1,0", "", `{"min_keys":13,"source":"table"}`},
		{"query?position=" + fivePairs, "", `{"min_keys":19,"source":"live"}`},
		{"query?line=true&canonical=false&position=" + onePair, "", `{"min_keys":3,"source":"table","keys":["enter","left","enter"]}`},
		{"query?after=true&line=true", onePair, `[{"min_keys":3,"source":"table","after":[3,4,3,3,3,4,3,3,2],"keys":["enter","left","enter"]}]`},
		{"query?canonical=true", onePair, `[{"min_keys":3,"source":"table","canonical":{"board":[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"r":0,"c":0}}]`},
		{"query", first + "\r\n# a remark\r\n" + second, "[" + fourteen + "," + sixteen + "]"},
		{"query", "[" + object + `},"` + second + `"]`, "[" + fourteen + "," + sixteen + "]"},
		{"query", strings.Repeat("\n", maxBody-len(first)) + first, "[" + fourteen + "]"},
		{"query", strings.Repeat(first+"\n", 5000), "[" + strings.Repeat(fourteen+",", 4999) + fourteen + "]"},
		{"hint?face_up=0,3&position=" + first, "", printed(ask.Hint, first+" face_up=0,3")},
		{"hint", first + "\n" + second, "[" + printed(ask.Hint, first+"\n"+second) + "]"},
		{"explain?position=" + fivePairs, "", explained(nil, fivePairs)},
		{"explain?position=" + first + "&keys=", "", explained(map[string]string{"keys": ""}, first)},
		{"explain?position=" + first + "&keys=ctrl+up,up+ctrl%2Bdown+enter", "", explained(map[string]string{"keys": "ctrl+up up ctrl+down enter"}, first)},
		{"explain", second, "[" + explained(nil, second) + "]"},
		{"grade", object + `,"keys":"enter up"}`, `[{"played":2,"min_keys":14,"lost":1,"cleared":false,"losses":[0,1]}]`},
		{"positions", first + " face_up=1,0\n" + first, "[" + object + `,"face_up":[1,0],"min_keys":13},` + object + `,"min_keys":14}]`},
		{"stats", "", string(counts)},
		{"sample?pairs=3&keys=17&seed=7&distinct=false", "", `[{"board":[[0,1,2,3],[0,0,3,1],[0,0,0,0],[2,0,0,0]],"r":2,"c":3,"min_keys":17}]`},
		{"sample?count=0", "", "[]"},
	} {
		method := http.MethodGet
		if c.body != "" {
			method = http.MethodPost
		}
		if reply := request(h, method, apiRoot+c.route, c.body); reply.Code != http.StatusOK || reply.Body.String() != c.want+"\n" {
			t.Errorf("%s %s: status %d\n got %.500s\nwant %.500s", method, c.route, reply.Code, reply.Body, c.want)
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
		{"GET query?position=" + strings.Repeat("+", maxQuery), "", 414, "16 KiB", 0},
		{"GET explain?position=" + first + "&keys=up,jump", "", 400, `keys: key 2: "jump"`, 0},
		{"GET explain?position=" + first + "&keys=" + strings.Repeat("up,", maxKeys+1), "", 400, "at most 1000", 0},
		{"GET stats?pairs=2", "", 400, "takes none", 0},
		{"GET sample?count=10001", "", 400, "from 0 to 10000", 0},
		{"GET sample?seed=-1", "", 400, "seed is", 0},
		{"GET sample?keys=9-3", "", 400, "keys:", 0},
		{"GET sample?pairs=1&keys=40", "", 400, "3 to 6 with 1 pair", 0},
		{"GET sample?pairs=3", "", 400, "covers only 0 to 2 pairs", 0},
		{"POST query", "", 400, "no position", 0},
		{"POST query", first + "\n\n" + loneCard, 400, "picture 1 is on one card", 3},
		{"POST query?face_up=1,0", first, 400, `"face_up" is not a parameter`, 0},
		{"POST query?line=true&canonical=true", first, 400, "line and canonical do not go together", 0},
		{"POST query?after=maybe", first, 400, "true or false", 0},
		{"POST grade", first, 400, `no field "keys"`, 1},
		{"POST query", strings.Repeat("x", maxBody+1), 413, "4 MiB", 0},
		{"POST hint", strings.Repeat(first+"\n", maxDescribed+1), 413, "at most 1000", 0},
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
		reply := request(h, method, apiRoot+route, c.body)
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
		if reply := request(h, http.MethodGet, apiRoot+route, ""); reply.Code != want {
			t.Errorf("%s: got %d %s, want %d", route, reply.Code, reply.Body, want)
		}
	}
}
