package chart

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
)

func TestLargestAgreesWithSortingEveryColumn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizes, most := rapid.SliceOf(rapid.Int64Range(-3, 9)).Draw(t, "sizes"), rapid.IntRange(0, 6).Draw(t, "most")
		var want []int
		for column, size := range sizes {
			if size > 0 {
				want = append(want, column)
			}
		}
		slices.SortStableFunc(want, func(a, b int) int { return cmp.Compare(sizes[b], sizes[a]) })
		if got := largest(Range{0, len(sizes)}, most, func(column int) int64 { return sizes[column] }); !slices.Equal(got, want[:min(most, len(want))]) {
			t.Fatalf("got %v of %v", got, want)
		}
	})
}

func TestTheKnobHidesNoNumber(t *testing.T) {
	for _, heights := range [][]int64{{2, 4, 3, 6, 6, 2, 5, 1}, {2, 3, 1, -2, -3, -1, 3, 4}} {
		for width := 220.0; width <= 720; width += 50 {
			for height := 90.0; height <= 240; height += 15 {
				s := sceneOf(heights...)
				s.Width, s.Height = width, height
				words := func() string {
					plot := drawn(s).Plot
					return inked(plot, "number") + inked(plot, "badge-text") + inked(plot, "step-text")
				}
				want := words()
				for column := range heights {
					s.Knob = Column(column)
					if got := words(); got != want {
						t.Fatalf("at %g by %g, with the knob on column %d, it says %s, want %s", width, height, column, got, want)
					}
				}
			}
		}
	}
}

// counts returns the groups' counts, sorted as text.
func counts(s Scene) (found []string) {
	for _, shape := range slices.Concat(drawn(s).Plot...) {
		if strings.HasPrefix(shape.Text, "×") {
			found = append(found, shape.Text)
		}
	}
	slices.Sort(found)
	return found
}

func TestTheLatestGroupAlwaysHasItsCount(t *testing.T) {
	for _, tallest := range []int64{100, 10_000, 1e12} {
		s := sceneOf(testkit.Row(30, func(i int) int64 { return tallest / 100 * int64(i*37%100-30) })...)
		s.Width, s.Stage, s.ByGroups = 230, Planned, true
		for s.Done < s.Row.Answer() {
			strip, _ := s.Row.StripOf(s.Done + 1)
			s.Done = strip.Through()
			if got, want := counts(s), "×"+text.Number(strip.Count); !slices.Contains(got, want) {
				t.Errorf("after step %d the counts are %v, without %s", s.Done, got, want)
			}
		}
	}
}

func TestGroupsThatDifferOnlyOutOfViewKeepTheirOwnCounts(t *testing.T) {
	for _, stage := range []Stage{Standing, Planned} {
		s := sceneOf(300, 301, 302, 900, 900, 900, 900, 900, 900, 500)
		s.Range, s.Height, s.Emphasis = Range{5, 8}, 300, OnStrips
		s.Stage, s.Done, s.ByGroups = stage, 900, true
		if got := counts(s); !slices.Equal(got, []string{"×198", "×300", "×400"}) {
			t.Errorf("the counts are %v", got)
		}
	}
}

func TestNoLabelOverlapsAnotherOrLeavesItsBounds(t *testing.T) {
	plot := labelLayout{bounds: box{0, 100, 0, 100}}
	for _, c := range []struct {
		x, y float64
		fits bool
	}{{30, 50, true}, {40, 55, false}, {70, 50, true}, {30, 70, true}, {95, 20, false}} {
		if added := plot.add(label{words: "100", at: spot{x: c.x, y: c.y}, ink: valueInk}); added != c.fits {
			t.Errorf("the label at %g, %g is added: %t", c.x, c.y, added)
		}
	}
}

func TestAChartsLabelsDoNotOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := sceneOf(testkit.Signed(60).Draw(t, "heights")...)
		s.Width, s.Pointed = rapid.Float64Range(200, 900).Draw(t, "width"), Column(rapid.IntRange(0, s.To-1).Draw(t, "pointed"))
		var drawer Drawer
		drawer.Draw(s)
		onPlot := slices.Concat(drawer.axis.labels, drawer.rows.labels, drawer.badges.labels, drawer.heads.labels)
		for _, labels := range [][]label{onPlot, drawer.differences.labels} {
			for i, l := range labels {
				for _, other := range labels[:i] {
					a, b := l.box(), other.box()
					if min(a.right, b.right) > max(a.left, b.left) && min(a.bottom, b.bottom) > max(a.top, b.top) {
						t.Fatalf("%s overlaps %s", l.words, other.words)
					}
				}
			}
		}
	})
}

func TestAStepsTwoDifferencesAreNumberedWhereNotAllFit(t *testing.T) {
	s := sceneOf(testkit.Row(30, func(i int) int64 { return 215 + int64(i%2)*9000 })...)
	s.Stage, s.Done, s.ByGroups = Planned, 215, true
	s.MarkStep()
	if delta := drawn(s).Delta; inked(delta, "rise-small") != "+215" || inked(delta, "small") != "−215" {
		t.Errorf("it says %q and %q", inked(delta, "rise-small"), inked(delta, "small"))
	}
}
