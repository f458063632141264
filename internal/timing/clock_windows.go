package timing

import (
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Package time moves here in steps of up to 16 ms, and the performance counter in steps
// of 100 ns.
var (
	kernel32  = windows.NewLazySystemDLL("kernel32.dll")
	counter   = kernel32.NewProc("QueryPerformanceCounter")
	frequency = sync.OnceValue(func() int64 { return query(kernel32.NewProc("QueryPerformanceFrequency")) })
)

func query(proc *windows.LazyProc) (value int64) {
	_, _, _ = proc.Call(uintptr(unsafe.Pointer(&value))) // neither call fails
	return value
}

func now() time.Duration {
	perSecond := time.Duration(frequency())
	count := time.Duration(query(counter))
	return count/perSecond*time.Second + count%perSecond*time.Second/perSecond // in two parts, lest it overflow
}

func cpuTime() time.Duration {
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user) // only a bad handle fails
	return span(kernel) + span(user)
}

// span reads a Filetime that holds a length of time, not a date.
func span(t windows.Filetime) time.Duration {
	return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100
}
