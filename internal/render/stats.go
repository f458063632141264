package render

import (
	"strings"

	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/phrase"
)

const barWidth = 50

// Stats draws a histogram for each number of pairs.
func (pg Page) Stats(stats census.Summary) {
	c := canvas{colour: pg.Colour}
	for _, layer := range stats.Layers {
		c.paint(bold).put(phrase.Count(layer.Pairs, "pair") + ":").paint(plain)
		c.printf(" %s positions, mean %.2f keys\n", phrase.Number(layer.Positions), layer.Mean)
		var bins []census.Bin
		tallest := 0
		for _, bin := range stats.Histogram {
			if bin.Pairs == layer.Pairs {
				bins, tallest = append(bins, bin), max(tallest, bin.Positions)
			}
		}
		for _, bin := range bins {
			c.printf("  %2d keys %11s ", bin.Keys, phrase.Number(bin.Positions))
			c.paint(green).put(bar(float64(bin.Positions) / float64(tallest))).paint(plain).put("\n")
		}
		c.printf("  hardest: %v  # %d\n\n", layer.Hardest, layer.Most)
	}
	c.printf("%s positions with 0 to %s\n", phrase.Number(stats.Positions), phrase.Count(len(stats.Layers)-1, "pair"))
	_, _ = pg.Write(c.text)
}

// bar draws a share of the full width, to an eighth of a character, and never nothing.
func bar(share float64) string {
	eighths := max(1, int(share*barWidth*8))
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
