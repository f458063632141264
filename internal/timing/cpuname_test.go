//go:build (linux && (amd64 || arm64)) || darwin || windows

package timing

import (
	"strings"
	"testing"
)

func TestTheProcessorHasANameOfOneLine(t *testing.T) {
	if name := cpuName(); name == "" || strings.HasPrefix(name, "unknown") || strings.Contains(name, "\n") {
		t.Errorf("got %q", name)
	}
}
