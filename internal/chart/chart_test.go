package chart

import (
	"encoding/xml"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/markup"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/solver"
)

func sceneOf(heights []int64, look Look) Scene {
	row := skyline.New(heights)
	frame := Frame{View: View{0, len(heights)}, Width: 400, Height: 100, Top: TopFor(row.Whole().Max)}
	return Scene{Frame: frame, Row: row, Look: look, Done: row.Answer(), Marks: NoMarks}
}

// inked joins the paths or the words of one class.
func inked(s Scene, class string) string {
	var found []string
	for _, shape := range slices.Concat((&Drawer{}).Layers(s)...) {
		if shape.Attributes[slices.Index(shape.Attributes, "class")+1] == class && shape.Tag == "path" {
			found = append(found, shape.Attributes[1])
		} else if slices.Contains(shape.Attributes, class) {
			found = append(found, shape.Text)
		}
	}
	return strings.Join(found, " ")
}

func TestTheAccentIsThePartAboveTheLeftNeighbour(t *testing.T) {
	s := sceneOf([]int64{1, 3, 2, 0}, Rises)
	for class, want := range map[string]string{
		"rise":       "M4.5 80H95.5V100H4.5z M104.5 40H195.5V80H104.5z",
		"badge-text": "+1 +2",
		"value":      "1 3 2 0",
	} {
		if got := inked(s, class); got != want {
			t.Errorf("%s is %q, want %q", class, got, want)
		}
	}
}

func TestOneSpikeOrGapInMillionsShows(t *testing.T) {
	for _, c := range []struct{ rest, odd int64 }{{0, 4}, {4, 0}} {
		heights := slices.Repeat([]int64{c.rest}, limits.Columns)
		heights[1_005_000] = c.odd
		s := sceneOf(heights, Rises)
		if got := inked(s, "mixed"); got != "M200 20H202V100H200z" {
			t.Errorf("%d among %d is drawn as %q", c.odd, c.rest, got)
		}
		if !strings.Contains(inked(s, "rise"), "M200 102H202") {
			t.Errorf("%d among %d has no tick for its start", c.odd, c.rest)
		}
	}
}

func TestTheScaleIsRoundAndHasRoom(t *testing.T) {
	for tallest, want := range map[int64]int64{0: 5, 4: 5, 5: 6, 6: 8, 99: 100, 100: 120, 1e9: 12e8} {
		if got := TopFor(tallest); got != want {
			t.Errorf("TopFor(%d) = %d, want %d", tallest, got, want)
		}
	}
}

func TestPixelsLeadBackToTheirColumnsAndHeights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, height := rapid.IntRange(0, 1000).Draw(t, "from"), rapid.Int64Range(0, limits.Height).Draw(t, "height")
		view := View{from, from + rapid.IntRange(1, limits.Columns).Draw(t, "columns")}
		f := Frame{view, rapid.Float64Range(100, 2000).Draw(t, "width"), 300, TopFor(height)}
		column := rapid.IntRange(view.From, view.To-1).Draw(t, "column")
		if got := f.ColumnAt(f.middle(column)); got != column {
			t.Fatalf("column %d is hit as %d", column, got)
		}
		if slot := f.SlotAt(f.middle(column)); slot.Len() < 1 || !f.Dense() && slot != (View{column, column + 1}) {
			t.Fatalf("column %d is in slot %v", column, slot)
		}
		if got := f.HeightAt(f.Y(height)); math.Abs(f.Y(got)-f.Y(height)) > 0.51 {
			t.Fatalf("height %d is hit as %d", height, got)
		}
	})
}

func TestReusedTilesAreTheSameAsFreshOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var reusing Drawer
		s := sceneOf(testkit.Heights(600).Draw(t, "heights"), Rises)
		for range 6 {
			column := rapid.IntRange(0, s.Row.Len()-1).Draw(t, "column")
			s.Row.Splice(column, column+1, []int64{rapid.Int64Range(0, 2*s.Top).Draw(t, "height")})
			s.Look = rapid.SampledFrom([]Look{Rises, Rises, Plain, Strips}).Draw(t, "look")
			s.Done = s.Row.Answer() / rapid.Int64Range(1, 2).Draw(t, "part")
			if markup.Write(slices.Concat(reusing.Layers(s)...)...) != markup.Write(slices.Concat((&Drawer{}).Layers(s)...)...) {
				t.Fatal("a stale tile was drawn")
			}
		}
	})
}

func TestNumbersAreShortenedOnlyExactly(t *testing.T) {
	for number, want := range map[string]string{"+12": "+12", "12,345": "12345", "+1,000,000,000": "+1e9", "250,000,000": "2.5e8", "999,999,999": ""} {
		if got, fits := fit(number, 45); fits != (want != "") || fits && got != want {
			t.Errorf("fit(%s) = %s, %v; want %q", number, got, fits, want)
		}
	}
}

func TestFiguresStandAloneAndStaySmall(t *testing.T) {
	for _, columns := range []int{1, 8, 61, 72, 288, 866, 867, 200_000} {
		for _, tallest := range []int64{1, 29, limits.Height} {
			for _, heights := range [][]int64{
				testkit.Random(columns, tallest),
				testkit.Row(columns, func(i int) int64 { return tallest * int64(i%2) }),
			} {
				for _, look := range []Look{Rises, Plain, Strips, Moves} {
					s := sceneOf(heights, look)
					s.Marks, s.Done, s.Missing = Marks{Handles: true}, s.Done-1, s.Row
					s.Laid = []solver.Group{{Count: 1}}
					figure := s.Figure("en", "a < b", "detail")
					if err := xml.Unmarshal([]byte(figure), &struct{}{}); err != nil || len(figure) >= 200_000 {
						t.Errorf("%d columns up to %d: %d bytes, %v", columns, tallest, len(figure), err)
					}
					if strings.Contains(figure, "class=") || strings.Count(figure, "<path") != strings.Count(figure, " fill=")-strings.Count(figure, "<text")-strings.Count(figure, "<rect") {
						t.Errorf("%d columns up to %d: a shape has no colour of its own", columns, tallest)
					}
				}
			}
		}
	}
}

func TestQRCodesHaveALimit(t *testing.T) {
	if QRCode(strings.Repeat("a", 2953)) == "" || QRCode(strings.Repeat("a", 2954)) != "" {
		t.Error("the largest code should hold 2,953 bytes")
	}
}
