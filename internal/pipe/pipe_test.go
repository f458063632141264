package pipe

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"testing"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/lookup"
)

const (
	pair = "\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	down = pair + "\xff\xff"
	up   = pair + "\x00\x00"
)

// request gives each position one key, if there are keys.
func request(question, body, keys string) []byte {
	h := head{Body: uint32(len(body)), Keys: uint32(len(keys)), Size: ask.StateSize, Width: uint32(min(len(keys), 1))}
	copy(h.Question[:], question)
	start, _ := binary.Append(nil, binary.LittleEndian, h)
	return append(start, body+keys...)
}

func nextReply(out *bytes.Buffer) (all, why string) {
	for {
		start := out.Next(5)
		data := string(out.Next(int(binary.LittleEndian.Uint32(start[1:]))))
		switch start[0] {
		case done:
			return all, ""
		case refused:
			return "", data
		}
		all += data
	}
}

func TestEachRequestGetsOneReplyWhateverCameBefore(t *testing.T) {
	many := strings.Repeat(down+up, 3000)
	exchanges := []struct{ question, body, keys, answers, why string }{
		{"min_keys", many, "", strings.Repeat("\x03\x02", 3000), ""},
		{"min_keys", many + "\x09" + down[1:], "", "", `"row":6000`},
		{"min_keys", pair, "", "", "are not rows"},
		{"keys", down, "", "\x08\x03\x08", ""},
		{"press", down + down, "\x08\xff", up + down, ""},
		{"pack_keys", "Ctrl + Up, enter", "", "\x04\x08", ""},
		{"pack_keys", "jump", "", "", "jump"},
		{"frame_columns", `{"names":["f0","f1"]}`, "", "[0,1]\n", ""},
		{"pack_frame", `{"names":["c","r","board"],"rows":[["0","0","1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0"]]}`, "", down, ""},
		{"histogram", `{"values":{"pairs":"0"}}`, "", "[16]\n", ""},
		{"sample", `{"values":{"keys":"30","pairs":"1"}}`, "", "", "30 keys"},
		{"sample", `{"values":{"seed":"-1"}}`, "", "", "seed is"},
		{"why", down, "", "", "no question"},
	}
	var in, out bytes.Buffer
	for _, e := range exchanges {
		in.Write(request(e.question, e.body, e.keys))
	}
	small, err := lookup.Build(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if err := Serve(&out, &in, small); err != nil {
		t.Fatal(err)
	}
	for _, e := range exchanges {
		if got, why := nextReply(&out); got != e.answers || !strings.Contains(why, e.why) || (why == "") != (e.why == "") {
			t.Errorf("%s of %.40q: got %.40q and %s, want %.40q and %s", e.question, e.body, got, why, e.answers, e.why)
		}
	}
}

func TestARequestCutShortIsAnError(t *testing.T) {
	whole := request("press", down, "\x00")
	for size := 1; size < len(whole); size++ {
		if Serve(io.Discard, bytes.NewReader(whole[:size]), nil) == nil {
			t.Errorf("%d bytes passed for a request", size)
		}
	}
}
