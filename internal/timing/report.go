package timing

// A Report is the result of [Measure]. Times are in nanoseconds: the median run if they
// are warm, and the fastest if cold.
type Report struct {
	Advice   string   `json:"advice"`   // one sentence that says what to use
	Warnings []string `json:"warnings"` // reasons to doubt the figures

	Ask     Question `json:"ask"`
	Machine Machine  `json:"machine"`
	Kernel  string   `json:"kernel"` // the vector instructions in use, or "portable"
	Seed    uint64   `json:"seed"`
	TickNs  float64  `json:"tick_ns"` // the smallest step of the clock
	OpenNs  float64  `json:"open_ns"` // to open the table and give the first answer
	Timings []Timing `json:"timings"` // one for each number of pairs

	// Whole times all the given positions together. It is nil for random positions.
	Whole *Timing `json:"whole,omitempty"`
}

// A Machine says where a report was taken.
type Machine struct {
	Version string `json:"version,omitzero"` // of the command, which alone knows it
	Go      string `json:"go"`
	OS      string `json:"os"`
	Arch    string `json:"arch"`
	CPU     string `json:"cpu"`
	Cores   int    `json:"cores"`  // that the process may use
	Digest  string `json:"digest"` // of the table
}

// A Timing compares the methods on one set of positions.
type Timing struct {
	Pairs     int `json:"pairs"`              // on the largest board
	Positions int `json:"positions,omitzero"` // that were given; 0 for random ones

	// One query, warm, or 0 if the method cannot answer. Batches and baselines give only
	// values, and the baselines only for boards of one size with no card face up.
	EveryOrderNs float64 `json:"every_order_ns,omitzero"`
	PlainDPNs    float64 `json:"plain_dp_ns,omitzero"`
	LiveNs       float64 `json:"live_ns"`
	LookupNs     float64 `json:"lookup_ns"`
	BatchedNs    float64 `json:"batched_ns,omitzero"`

	// ColdLookupNs is the first query after opening, which decodes a block.
	ColdLookupNs float64 `json:"cold_lookup_ns"`

	// How many times faster one method is than another.
	LiveVsPlainDP   float64 `json:"live_vs_plain_dp,omitzero"`
	LookupVsPlainDP float64 `json:"lookup_vs_plain_dp,omitzero"`
	LookupVsLive    float64 `json:"lookup_vs_live"`
	BatchedVsLive   float64 `json:"batched_vs_live,omitzero"`

	// BreakEven is the number of single queries from which the table has taken less time
	// than the live solver, when both start cold. It follows from Cold, and Low and High
	// from the single rounds, less the most and the least kind to the table. All three are
	// nil if a warm lookup is the slower, or if the difference is within the noise.
	BreakEven     *int `json:"break_even"`
	BreakEvenLow  *int `json:"break_even_low"`
	BreakEvenHigh *int `json:"break_even_high"`
	WithinNoise   bool `json:"within_noise"`

	Spread struct {
		EveryOrder Spread `json:"every_order,omitzero"`
		PlainDP    Spread `json:"plain_dp,omitzero"`
		Live       Spread `json:"live"`
		Lookup     Spread `json:"lookup"`
		Batched    Spread `json:"batched,omitzero"`
	} `json:"spread"`

	LiveTail   Tail    `json:"live_tail"`
	LookupTail Tail    `json:"lookup_tail"`
	Cold       []Total `json:"cold"` // for 1, 2, 3, 5, 7, 10, 20 and more queries

	// CPUShare is the processor time of all the runs over their time on the clock. It is
	// well under 1 if they had to wait for a processor.
	CPUShare float64 `json:"cpu_share"`
}

// A Spread is the fastest and the slowest run of a method, as the time for one query.
type Spread struct {
	LowNs  float64 `json:"low_ns"`
	HighNs float64 `json:"high_ns"`
}

// A Tail describes the slow end of warm queries that are timed one at a time. Each time
// includes one reading of the clock.
type Tail struct {
	P99Ns   float64 `json:"p99_ns"`
	WorstNs float64 `json:"worst_ns"`
}

// A Total is the time from a cold start until so many single queries are answered.
type Total struct {
	Queries int     `json:"queries"`
	LiveNs  float64 `json:"live_ns"`
	TableNs float64 `json:"table_ns"` // opening included
}
