package notation

import (
	"strings"
	"testing"
	"testing/iotest"
)

func FuzzParse(f *testing.F) {
	for _, text := range formsOfA {
		f.Add(expand(text))
	}
	for _, tc := range refusals {
		f.Add(expand(tc.text))
	}
	for _, tc := range streams {
		f.Add(expand(tc.text))
	}
	for _, form := range streamForms {
		f.Add(expand(form.start + form.text))
	}
	for _, c := range readCases(f) {
		f.Add(expand(c.text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		checkPlain(t, text)
		all, causes := results(t, strings.NewReader(text))
		// Byte by byte, no line is ever whole in the buffer, so none takes the fast path.
		if slow, slowCauses := results(t, iotest.OneByteReader(strings.NewReader(text))); slow != all || slowCauses != causes {
			t.Fatalf("at once %q\n%s\nbyte by byte %q\n%s", all, causes, slow, slowCauses)
		}
		for cause := range strings.Lines(causes) {
			if len(cause) > 500 || !strings.HasPrefix(cause, "line ") || strings.ContainsAny(cause, "\x00\x1b\r\t") || strings.Contains(cause, "<nil>") {
				t.Fatalf("unfit message %q", cause)
			}
		}
		p, err := Parse(text)
		if err != nil {
			if all != "" && causes == "" && strings.Count(all, "A")+strings.Count(all, "B")+strings.Count(all, "[") == 1 {
				t.Fatalf("Reader gives %q, but Parse %v", all, err)
			}
			return
		}
		if shorten(format(p)) != all {
			t.Fatalf("Reader gives %q, but Parse %s", all, format(p))
		}
		if back, err := Parse(format(p)); err != nil || back != p {
			t.Fatalf("%s came back as %s, %v", format(p), format(back), err)
		}
	})
}
