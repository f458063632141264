package pipe

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"example.com/cardmatch/lookup"
)

const (
	example = "\x01\x00\x00\x03\x02\x00\x00\x00\x00\x00\x00\x02\x03\x00\x01\x00\x01\x00\x00\x00\x00"
	onePair = "\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
)

func message(fields, records string) string {
	return fmt.Sprintf("{%s,\"size\":%d}\n%s", fields, len(records), records)
}

func TestEachRequestGetsOneReplyWhateverCameBefore(t *testing.T) {
	faceUp := onePair[:18] + "\x01\x00\x00"
	exchanges := []struct{ fields, records, answers, cause string }{
		{`"question":"min_keys"`, example + onePair + faceUp, "\x0e\x03\x02", ""},
		{`"question":"min_keys","first":5`, example + "\x09" + example[1:], "", "positions[6]: picture 1 is on one card"},
		{`"question":"min_keys_after"`, example, "\x0f\x0f\x0e\x0f\x0f\x0f\x0e\x0f\x0d", ""},
		{`"question":"solve"`, onePair, "\x08\x03\x08", ""},
		{`"question":"press","names":["enter"]`, onePair, faceUp, ""},
		{`"question":"press","names":["up up"]`, onePair, "", `"up up" is not`},
		{`"question":"losses","text":"up, enter"`, onePair, "\x01\x00", ""},
		{`"question":"canonical"`, "\x07\x07" + onePair[2:], onePair, ""},
		{`"question":"histogram","pairs":"0"`, "", "[16]", ""},
		{`"question":"sample","count":"1","keys":"30","pairs":"1"`, "", "", "30 keys"},
		{`"question":"sample","count":"1","seed":"-1"`, "", "", "seed is -1"},
		{`"question":"why"`, onePair, "", `no question "why"`},
	}
	var in, out bytes.Buffer
	for _, e := range exchanges {
		in.WriteString(message(e.fields, e.records))
	}
	small, err := lookup.Build(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if err := Serve(&out, &in, small); err != nil {
		t.Fatal(err)
	}
	for _, e := range exchanges {
		var head reply
		line, _ := out.ReadBytes('\n')
		if err := json.Unmarshal(line, &head); err != nil {
			t.Fatal(err)
		}
		answers := string(out.Next(head.Size))
		if answers != e.answers || !strings.Contains(head.Error, e.cause) {
			t.Errorf("%s: got %q and error %q, want %q and %q", e.fields, answers, head.Error, e.answers, e.cause)
		}
	}
}

func TestARequestCutShortIsAnError(t *testing.T) {
	request := message(`"question":"min_keys"`, example)
	for size := 1; size < len(request); size++ {
		if Serve(io.Discard, strings.NewReader(request[:size]), nil) == nil {
			t.Errorf("%d bytes passed for a request", size)
		}
	}
}
