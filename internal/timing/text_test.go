package timing

import (
	"strings"
	"testing"
)

// row is a timing in which the table starts 4 ms behind, and gains 1 µs a query.
func row(pairs, positions int) Timing {
	return Timing{
		Pairs: pairs, Positions: positions, LiveNs: 1100, LookupNs: 100,
		Cold: []Total{{Queries: 1, LiveNs: 1e6, TableNs: 5e6}, {Queries: 2001, LiveNs: 3.2e6, TableNs: 5.2e6}},
	}
}

func TestTheTextIsTheAdviceOneTableAndTheMachine(t *testing.T) {
	one, two, all := row(1, 1), row(2, 1001), row(2, 10_001)
	one.WithinNoise, one.PlainDPNs = true, 2345
	all.BreakEven, all.BreakEvenLow, all.BreakEvenHigh = new(4000), new(3000), new(9000)
	var text strings.Builder
	Print(&text, Report{
		Advice: "Use it.", Kernel: "neon", Seed: 7, Timings: []Timing{one, two}, Whole: &all,
		Machine: Machine{Version: "v1", Go: "go1", OS: "linux", Arch: "arm64", CPU: "Chip", Cores: 2, Digest: "0123456789abcdef"},
	})
	const want = `Use it.

The time of one query when warm, and of all your positions from cold:
        plain                    cold    cold
pairs      DP    live  lookup    live   table  break-even
    1  2.3 µs  1.1 µs  100 ns    1 ms    5 ms  within the noise
    2       -  1.1 µs  100 ns  2.1 ms  5.1 ms  never
  all       -  1.1 µs  100 ns   12 ms    6 ms  3,000-9,000

All methods gave the same answers (--seed 7).
cardmatch v1; go1 linux/arm64; Chip; 2 cores; neon code; table 0123456789ab
`
	if text.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &text, want)
	}
}
