package cpuname

import "syscall"

// Get returns the name that macOS gives.
func Get() string {
	name, _ := syscall.Sysctl("machdep.cpu.brand_string") // every Mac has it
	return name
}
