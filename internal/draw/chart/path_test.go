package chart

import (
	"math"
	"testing"
)

func TestPixelsAreWrittenToATenth(t *testing.T) {
	for value, want := range map[float64]string{
		0: "0", -0.04: "0", 0.06: "0.1", -0.06: "-0.1", 9.96: "10", 100: "100", 1004.25: "1004.3", -305.5: "-305.5", 1e18: "1000000000000000000",
	} {
		if got := Pixels(value); got != want {
			t.Errorf("%g is written as %s, want %s", value, got, want)
		}
	}
	if got := Pixels(math.Inf(1)); len(got) > 24 {
		t.Errorf("infinity is written as %s", got)
	}
}
