//go:build wasip1

// Command wasm is the program behind the JavaScript package and the static site. It carries
// bytes between package ask and its host, ../program.js.
//
// The host calls an export with the size of a request. The export reads the request, and then
// writes its answer, in any number of parts, or refuses. Build it as a library:
//
//	GOOS=wasip1 GOARCH=wasm go build -buildmode=c-shared
package main

import (
	"errors"
	"runtime/debug"
	"slices"
	"unsafe"

	"example.com/cardmatch/internal/ask"
)

func main() {} // a library's is never called

// WebAssembly never gives memory back, and by default garbage may grow as large as the table.
// The table holds no pointers, so collecting more often costs little.
func init() { debug.SetGCPercent(25) }

//go:wasmimport host read
func hostRead(request *byte)

//go:wasmimport host write
func hostWrite(part *byte, size int32)

// hostRefuse also takes the line of a text that is at fault, or else 0, and the row of packed
// positions, or else -1.
//
//go:wasmimport host refuse
func hostRefuse(cause string, line, row int32)

//go:wasmimport host progress
func hostProgress(done float64)

// read returns the request, in buffer if it fits.
func read(buffer []byte, size int32) []byte {
	buffer = slices.Grow(buffer[:0], int(size))[:size]
	hostRead(unsafe.SliceData(buffer))
	return buffer
}

// host takes the answer.
type host struct{}

func (host) Write(part []byte) (int, error) {
	hostWrite(unsafe.SliceData(part), int32(len(part)))
	return len(part), nil
}

// finish refuses the request if there is an error.
func finish(err error) {
	if err == nil {
		return
	}
	refusal, row := ask.RefusalOf(err), -1
	if bad, ok := errors.AsType[*ask.RowError](err); ok {
		row = bad.Row
	}
	hostRefuse(refusal.Error, int32(refusal.Line), int32(row))
}
