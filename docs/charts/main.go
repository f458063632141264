// Charts draws the pictures in docs/images from the JSON of "cardmatch stats" and
// "cardmatch bench". Run it with "make charts".
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"strings"

	"example.com/cardmatch/benchmarks"
	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/english"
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
		svg.distribution(read[census.Stats]())
	case "speed":
		svg.speed(read[benchmarks.Report]())
	default:
		log.Fatal("usage: charts distribution|speed <JSON >SVG")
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

func (c *canvas) distribution(stats census.Stats) {
	x, y := scale(2, 45, left, right), scale(1, 9, top+40, bottom+40)
	c.text(left, 24, "start", "The share of each layer's positions that need so many keys")
	for _, layer := range stats.Layers[1:] {
		floor := y(float64(layer.Pairs))
		c.level(floor, english.Count(layer.Pairs, "pair"))
		c.text(width-20, floor+4, "end", english.Number(layer.Positions))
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

func (c *canvas) speed(report benchmarks.Report) {
	x, y := scale(1, 8, left+15, right-15), scale(1, 10, bottom, top)
	c.text(left, 24, "start", "Time for one query, from the raw grid ("+report.Kernel+" kernel; logarithmic)")
	for power := 1.0; power <= 10; power++ {
		c.level(y(power), render.Nanoseconds(math.Pow(10, power)))
	}
	for _, t := range report.Timings {
		c.text(x(float64(t.Pairs)), bottom+22, "middle", t.Pairs)
	}
	c.text((left+right)/2, bottom+42, "middle", "pairs")
	labelAt := 0.0
	for i, name := range []string{"every order", "plain DP", "live solver", "lookup", "batched lookup"} {
		var points []string
		var last float64
		for _, t := range report.Timings {
			last = y(math.Log10([]float64{t.EveryOrderNs, t.PlainDPNs, t.LiveNs, t.LookupNs, t.BatchedNs}[i]))
			points = append(points, fmt.Sprintf("%.1f,%.1f", x(float64(t.Pairs)), last))
		}
		colour := []string{"#777", "#cc79a7", "#d55e00", "#0072b2", "#009e73"}[i]
		labelAt = max(last+4, labelAt+15)
		fmt.Fprintf(c, `<g fill="%s"><polyline points="%s" fill="none" stroke="%[1]s" stroke-width="2.5"/>`, colour, strings.Join(points, " "))
		c.text(right+6, labelAt, "start", name)
		c.WriteString("</g>\n")
	}
}
