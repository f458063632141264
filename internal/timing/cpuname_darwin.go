package timing

import "syscall"

// cpuName returns the name that macOS gives.
func cpuName() string {
	name, _ := syscall.Sysctl("machdep.cpu.brand_string") // every Mac has it
	return name
}
