package pipe

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"testing"

	"example.com/cardmatch/lookup"
)

const (
	example = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0\n"
	onePair = "1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
	packed  = "\x01\x00\x00\x03\x02\x00\x00\x00\x00\x00\x00\x02\x03\x00\x01\x00\x01\x00"
)

func frame(code int64, body string) []byte {
	head, _ := binary.Append(nil, binary.LittleEndian, header{code, int64(len(body))})
	return append(head, body...)
}

func TestEachRequestGetsOneReplyWhateverCameBefore(t *testing.T) {
	exchanges := []struct {
		kind  int64
		body  string
		code  int64
		reply string // or a part of it
	}{
		{queryText, example + onePair, accepted, "\x0e\x03"},
		{queryText, example + "[[1,0,0,3],\n" + example, 1, "["},
		{queryPacked, packed + packed + "\x09" + packed[1:], 2, "is on one card"},
		{queryPacked, packed + packed, accepted, "\x0e\x0e"},
		{solve, "a title", 0, "position"},
		{solve, onePair, accepted, "enter right enter"},
		{sample, `{"pairs":"0","count":1,"seed":null}`, accepted, `[{"board":[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"r":`},
		{sample, `{"keys":"30","pairs":"1"}`, 0, "30 keys"},
		{sample, `{"seed":-1}`, 0, "seed must be"},
		{99, "", 0, "kind 99"},
	}
	var in, out bytes.Buffer
	for _, e := range exchanges {
		in.Write(frame(e.kind, e.body))
	}
	small, err := lookup.Build(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if err := Serve(&out, &in, small); err != nil {
		t.Fatal(err)
	}
	for _, e := range exchanges {
		var h header
		if err := binary.Read(&out, binary.LittleEndian, &h); err != nil {
			t.Fatal(err)
		}
		got := string(out.Next(int(h.Size)))
		if h.Code != e.code || !strings.Contains(got, e.reply) {
			t.Errorf("%q: got %d %q, want %d %q", e.body, h.Code, got, e.code, e.reply)
		}
	}
}

func TestARequestCutShortIsAnError(t *testing.T) {
	request := frame(queryText, example)
	for _, size := range []int{3, 16, len(request) - 1} {
		if Serve(io.Discard, bytes.NewReader(request[:size]), new(lookup.Table)) == nil {
			t.Errorf("%d bytes passed for a request", size)
		}
	}
}
