// Charts draws the pictures in docs/images from the JSON of "cardmatch stats" and
// "cardmatch bench". Run it with "make charts". "charts text" prints the JSON of a bench as
// the command would have, so that the figures and the pictures can come from one run.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"slices"
	"strings"

	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/internal/render"
	"example.com/cardmatch/internal/timing"
)

const (
	width, height = 760, 400
	left, right   = 70, 630
	top, bottom   = 45, 350
)

func main() {
	var svg canvas
	switch strings.Join(os.Args[1:], " ") {
	case "distribution":
		svg.distribution(read[census.Summary]())
	case "speed":
		svg.speed(read[timing.Report]())
	case "cold":
		svg.cold(read[timing.Report]())
	case "text":
		timing.Print(os.Stdout, read[timing.Report]())
		return
	default:
		log.Fatal("usage: charts distribution|speed|cold|text <JSON")
	}
	fmt.Printf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="sans-serif" font-size="13" fill="#222">
<rect width="100%%" height="100%%" fill="#fff"/>
%s</svg>
`, width, height, &svg)
}

func read[T any]() (value T) {
	if err := json.NewDecoder(os.Stdin).Decode(&value); err != nil {
		log.Fatal(err)
	}
	return value
}

type canvas struct{ strings.Builder }

func (c *canvas) text(x, y float64, anchor string, text any) {
	fmt.Fprintf(c, `<text x="%.1f" y="%.1f" text-anchor="%s">%v</text>`+"\n", x, y, anchor, text)
}

// level draws a labelled line across the chart.
func (c *canvas) level(y float64, label string) {
	fmt.Fprintf(c, `<path d="M%d %.1fH%d" stroke="#ddd"/>`+"\n", left, y, right)
	c.text(left-8, y+4, "end", label)
}

// scale maps the values from low to high onto the coordinates from a to b.
func scale(low, high, a, b float64) func(float64) float64 {
	return func(v float64) float64 { return a + (v-low)/(high-low)*(b-a) }
}

func (c *canvas) distribution(stats census.Summary) {
	x, y := scale(2, 45, left, right), scale(1, 9, top+40, bottom+40)
	c.text(left, 24, "start", "The share of each layer's positions that need so many keys")
	for _, layer := range stats.Layers[1:] {
		floor := y(float64(layer.Pairs))
		c.level(floor, phrase.Count(layer.Pairs, "pair"))
		c.text(width-20, floor+4, "end", phrase.Number(layer.Positions))
	}
	c.text(width-20, top+14, "end", "positions")
	for _, bin := range stats.Histogram[1:] {
		tall := max(1, 85*float64(bin.Positions)/float64(stats.Layers[bin.Pairs].Positions))
		fmt.Fprintf(c, `<rect x="%.1f" y="%.1f" width="11" height="%.1f" fill="#0072b2"/>`+"\n", x(float64(bin.Keys))-5.5, y(float64(bin.Pairs))-tall, tall)
	}
	for keys := 5.0; keys <= 45; keys += 5 {
		c.text(x(keys), bottom+22, "middle", keys)
	}
	c.text((left+right)/2, bottom+42, "middle", "fewest keys")
}

// A curve is the time of one method, at each x of a chart.
type curve struct {
	name, colour string
	ns           []float64
}

const liveColour, tableColour = "#d55e00", "#0072b2"

// times draws curves on a logarithmic scale of time. They come from the slowest to the
// fastest at their right ends.
func (c *canvas) times(xs []float64, curves ...curve) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, line := range curves {
		low, high = min(low, math.Floor(math.Log10(slices.Min(line.ns)))), max(high, math.Ceil(math.Log10(slices.Max(line.ns))))
	}
	y := scale(low, high, bottom, top)
	for power := low; power <= high; power++ {
		c.level(y(power), render.Nanoseconds(math.Pow(10, power)))
	}
	labelAt := 0.0
	for _, line := range curves {
		var points []string
		for i, ns := range line.ns {
			points = append(points, fmt.Sprintf("%.1f,%.1f", xs[i], y(math.Log10(ns))))
		}
		labelAt = max(y(math.Log10(line.ns[len(xs)-1]))+4, labelAt+15)
		fmt.Fprintf(c, `<g fill="%s"><polyline points="%s" fill="none" stroke="%[1]s" stroke-width="2.5"/>`, line.colour, strings.Join(points, " "))
		c.text(right+6, labelAt, "start", line.name)
		c.WriteString("</g>\n")
	}
}

func (c *canvas) speed(report timing.Report) {
	c.text(left, 24, "start", "Time for one value, warm, with "+report.Kernel+" code (logarithmic)")
	x := scale(1, 8, left+15, right-15)
	curves := []curve{{"every order", "#777", nil}, {"plain DP", "#cc79a7", nil}, {"live solver", liveColour, nil}, {"lookup", tableColour, nil}, {"batched lookup", "#009e73", nil}}
	var xs []float64
	for _, t := range report.Timings {
		xs = append(xs, x(float64(t.Pairs)))
		c.text(x(float64(t.Pairs)), bottom+22, "middle", t.Pairs)
		for i, ns := range []float64{t.EveryOrderNs, t.PlainDPNs, t.LiveNs, t.LookupNs, t.BatchedNs} {
			curves[i].ns = append(curves[i].ns, ns)
		}
	}
	c.text((left+right)/2, bottom+42, "middle", "pairs")
	c.times(xs, curves...)
}

func (c *canvas) cold(report timing.Report) {
	at := slices.IndexFunc(report.Timings, func(t timing.Timing) bool { return t.Pairs == 6 })
	if at < 0 {
		log.Fatal("the report has no timing of 6 pairs")
	}
	t := report.Timings[at]
	c.text(left, 24, "start", "Total time from a cold start, for values on boards of 6 pairs, with "+report.Kernel+" code (both scales logarithmic)")
	most := t.Cold[len(t.Cold)-1].Queries
	logX := scale(0, math.Log10(float64(most)), left+15, right-15)
	x := func(queries int) float64 { return logX(math.Log10(float64(queries))) }
	for queries := 1; queries <= most; queries *= 10 {
		c.text(x(queries), bottom+22, "middle", phrase.Number(queries))
	}
	c.text((left+right)/2, bottom+42, "middle", "queries")
	live, table := curve{"live solver", liveColour, nil}, curve{"table", tableColour, nil}
	var xs []float64
	for _, total := range t.Cold {
		xs, live.ns, table.ns = append(xs, x(total.Queries)), append(live.ns, total.LiveNs), append(table.ns, total.TableNs)
	}
	if t.BreakEven == nil || *t.BreakEvenLow > most {
		c.times(xs, table, live)
		return
	}
	low, high := x(*t.BreakEvenLow), x(min(*t.BreakEvenHigh, most))
	fmt.Fprintf(c, `<path d="M%.1f %dV%dH%.1fV%[2]dz" fill="#eee"/>`+"\n", low, top, bottom, high)
	c.text(low-6, bottom-10, "end", "break-even")
	c.times(xs, live, table)
}
