//go:build !purego

package game

import "testing"

func TestTheOtherWayToListPairsEqualsTheTwinToo(t *testing.T) {
	defer func(was bool) { fastPEXT = was }(fastPEXT)
	fastPEXT = !fastPEXT
	TestPackKernelEqualsItsTwin(t)
}
