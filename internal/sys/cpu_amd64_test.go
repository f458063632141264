//go:build !purego

package sys

import "testing"

func TestPEXTIsSlowOnlyOnAMDBeforeZen3(t *testing.T) {
	for _, processor := range []struct {
		name      string
		signature uint32
		fast      bool
	}{
		{"Haswell", 0x000306c3, true},
		{"Excavator", 0x00660f01, false},
		{"Zen 2", 0x00830f10, false},
		{"Hygon Dhyana", 0x00900f01, false},
		{"Zen 3", 0x00a00f11, true},
		{"Zen 5", 0x00b00f21, true},
	} {
		if fastPEXT(processor.signature) != processor.fast {
			t.Errorf("%s: want %v", processor.name, processor.fast)
		}
	}
}
