package ask_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/solver"
)

const (
	onePair  = "1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
	loneCard = "1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n"
)

func values() *ask.Printer { return must(must(ask.Query(options())).Text()) }

func TestAnswersAndErrorsKeepTheOrderOfTheInput(t *testing.T) {
	var in strings.Builder
	var want []string
	positions := testaid.DealMixed(3, 3, 50)
	for i := range 30_000 {
		if p := positions[i*i%len(positions)]; i%997 < 995 {
			fmt.Fprintln(&in, p)
			want = append(want, fmt.Sprintln(solver.MinKeys(p)))
		} else {
			in.WriteString(loneCard)
			want = append(want, fmt.Sprintf("error: line %d: picture 1 is on one card, at row 0, column 0; it needs two\n", i+1))
		}
	}
	for keepGoing, count := range map[bool]struct{ lines, bad int }{true: {len(want), 60}, false: {995, 1}} {
		var out strings.Builder
		outcome, err := ask.Stream{Printer: values(), KeepGoing: keepGoing}.Run(&out, nil, strings.NewReader(in.String()))
		if out.String() != strings.Join(want[:count.lines], "") || outcome.Bad != count.bad || !strings.HasPrefix(fmt.Sprint(err), "line 996:") {
			t.Errorf("keep going %t: %d lines, %d bad, %v", keepGoing, strings.Count(out.String(), "\n"), outcome.Bad, err)
		}
	}
}

func TestNoAnswerWaitsForMoreInput(t *testing.T) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	go func() {
		_, err := ask.Stream{Printer: values()}.Run(stdout, nil, stdin)
		stdout.CloseWithError(err)
	}()
	lines := bufio.NewReader(answers)
	for _, burst := range []int{1, 10, 1, 5000, 3, 100} {
		go fmt.Fprint(questions, strings.Repeat(onePair, burst))
		for range burst {
			if got, err := lines.ReadString('\n'); got != "3\n" {
				t.Fatalf("a burst of %d: got %q, %v", burst, got, err)
			}
		}
	}
	questions.Close()
	if rest, err := io.ReadAll(lines); len(rest) > 0 || err != nil {
		t.Errorf("then %q, %v", rest, err)
	}
}

type endless struct{}

func (endless) Read(buf []byte) (int, error) {
	return copy(buf, strings.Repeat(onePair, len(buf)/len(onePair))), nil
}

func TestAnOutputThatFailsEndsAnEndlessInput(t *testing.T) {
	answers, stdout := io.Pipe()
	answers.Close()
	if _, err := (ask.Stream{Printer: values()}).Run(stdout, nil, endless{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
