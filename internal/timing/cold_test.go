package timing

import (
	"testing"

	"example.com/cardmatch/internal/engine/distance"
)

func TestAnImitatedColdStartBuildsTheDistancesAgain(t *testing.T) {
	warm := distance.Shared()
	start, err := coldHere("", dealt(1, 6, 25))
	if err != nil || len(start.TotalsNs) != len([]int{1, 2, 3, 5, 7, 10, 20}) || start.TotalsNs[0] <= 0 {
		t.Errorf("got %+v, %v", start, err)
	}
	if distance.Shared() == warm {
		t.Error("the live solver kept its distances")
	}
}
