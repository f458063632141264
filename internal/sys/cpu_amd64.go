//go:build !purego

package sys

import "golang.org/x/sys/cpu"

// Vector reports whether this processor runs the assembly kernels.
var Vector = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// FastPEXT reports whether PEXT takes a few cycles rather than hundreds.
var FastPEXT = fastPEXT(signature())

// signature returns the processor's family, model and stepping, as CPUID packs them.
func signature() uint32

// fastPEXT is false for the families 0x15 to 0x18: AMD's processors before Zen 3, and Hygon's copy
// of Zen. No other maker uses those numbers.
func fastPEXT(signature uint32) bool {
	family := signature>>8&0xf + signature>>20&0xff
	return family < 0x15 || family > 0x18
}
