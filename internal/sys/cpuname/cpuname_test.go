//go:build (linux && (amd64 || arm64)) || darwin || windows

package cpuname

import (
	"strings"
	"testing"
)

func TestTheProcessorHasANameOfOneLine(t *testing.T) {
	if name := Get(); name == "" || strings.HasPrefix(name, "unknown") || strings.Contains(name, "\n") {
		t.Errorf("got %q", name)
	}
}
