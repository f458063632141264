package runner

import "testing"

// ShortenLoading leaves a file only its limit in which to load. The test cannot be parallel.
func ShortenLoading(t *testing.T) {
	usual := loadTime
	t.Cleanup(func() { loadTime = usual })
	loadTime = 0
}
