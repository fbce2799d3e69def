package input

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Two spaces before each line's end mean nothing, but keep the line from going as a run.
func TestWholeLinesReadAsTheirTokensWould(t *testing.T) {
	cell := rapid.SampledFrom([]string{"0", "1", "2", "3", "-2", "10", "250", "-250", "000", "1500"})
	rapid.Check(t, func(t *rapid.T) {
		var lines []string
		for range rapid.IntRange(1, 6).Draw(t, "lines") {
			between := rapid.SampledFrom([]string{" ", ",", "\t", ";"}).Draw(t, "between")
			lines = append(lines, strings.Join(rapid.SliceOfN(cell, 1, 3).Draw(t, "cells"), between)+rapid.SampledFrom([]string{"", " "}).Draw(t, "end"))
		}
		as, signed := rapid.SampledFrom([]Reading{Likeliest, List}).Draw(t, "as"), rapid.Bool().Draw(t, "signed")
		const room = "\n# a run keeps clear of the text's end"
		quick, quickErr := ReadIn(strings.NewReader(strings.Join(lines, "\n")+room), as, signed)
		slow, slowErr := ReadIn(strings.NewReader(strings.Join(lines, "  \n")+"  "+room), as, signed)
		if !reflect.DeepEqual(quick, slow) || !reflect.DeepEqual(quickErr, slowErr) {
			t.Fatalf("%q gives %v, %v in runs, and %v, %v in tokens", lines, quick, quickErr, slow, slowErr)
		}
	})
}
