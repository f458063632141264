//go:build race

package sys

import "testing"

func TestTheRaceDetectorSeesLargeArrays(t *testing.T) {
	if _, mapping := Map[byte](2 * hugePage); mapping != nil {
		t.Error("the array is outside the heap")
	}
}
