package render

import (
	"strings"

	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/phrase"
)

const barWidth = 50

// Stats draws a histogram for each number of pairs.
func (pg Page) Stats(stats census.Summary) {
	for _, layer := range stats.Layers {
		title := pg.paint(bold, phrase.Count(layer.Pairs, "pair")+":")
		pg.printf("%s %s positions, mean %.2f keys\n", title, phrase.Number(layer.Positions), layer.Mean)
		var bins []census.Bin
		tallest := 0
		for _, bin := range stats.Histogram {
			if bin.Pairs == layer.Pairs {
				bins, tallest = append(bins, bin), max(tallest, bin.Positions)
			}
		}
		for _, bin := range bins {
			pg.printf("  %2d keys %11s %s\n", bin.Keys, phrase.Number(bin.Positions), pg.paint(green, bar(float64(bin.Positions)/float64(tallest))))
		}
		pg.printf("  hardest: %v  # %d\n\n", layer.Hardest, layer.Most)
	}
	pg.printf("%s positions with 0 to %s\n", phrase.Number(stats.Positions), phrase.Count(len(stats.Layers)-1, "pair"))
}

// bar draws a share of the full width, to an eighth of a character, and never nothing.
func bar(share float64) string {
	eighths := max(1, int(share*barWidth*8))
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
