package chart

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/draw/markup"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/solver"
)

func sceneOf(heights ...int64) Scene {
	row := skyline.New(heights)
	frame := Frame{Range{0, len(heights)}, Size{400, 100, 80, WideGutter}, ScaleFor(row.Whole().Extent, row.Whole().Min < 0)}
	return Scene{Frame: frame, Row: row, Look: story.Bricks, Wording: story.Blocks.In(text.English)}
}

func drawn(s Scene) Picture { return (&Drawer{}).Draw(s) }

// inked joins the paths or the words of one class.
func inked(layers []Layer, class string) string {
	var found []string
	for _, shape := range slices.Concat(layers...) {
		if shape.Attributes[slices.Index(shape.Attributes, "class")+1] != class {
			continue
		}
		if shape.Tag == "path" {
			found = append(found, shape.Attributes[1])
		} else {
			found = append(found, shape.Text)
		}
	}
	return strings.Join(found, " ")
}

func shapes(layers []Layer, class string) int { return strings.Count(inked(layers, class), "z") }

// differences returns the numbers in the chart of differences, from left to right.
func differences(s Scene) string {
	var found []string
	for _, shape := range slices.Concat(drawn(s).Delta...) {
		if slices.Contains(shape.Attributes, "quiet") || slices.Contains(shape.Attributes, "rise-text") {
			found = append(found, shape.Text)
		}
	}
	return strings.Join(found, " ")
}

func TestTheAccentIsThePartAboveTheLeftNeighbour(t *testing.T) {
	plot := drawn(sceneOf(100, 300, 200, 0)).Plot
	for class, want := range map[string]string{
		"rise":       "M7 71.4H93V100H7zM107 14.3H193V71.4H107z",
		"badge-text": "+100 +200",
		"value":      "100 300 200 0",
	} {
		if got := inked(plot, class); got != want {
			t.Errorf("%s is %q, want %q", class, got, want)
		}
	}
}

func TestEveryBarThatCanBeDraggedHasAHandle(t *testing.T) {
	s := sceneOf(2, 0, 3, 1)
	s.Height, s.Omit = 200, Pieces
	for knob, want := range map[Range]string{{}: "M50 120h0M150 200h0M250 80h0M350 160h0", Column(2): "M50 120h0M150 200h0M350 160h0"} {
		s.Grips, s.Knob = true, knob
		if got := inked(drawn(s).Plot, "grip"); got != want {
			t.Errorf("with the knob on %v, the grips are %s", knob, got)
		}
	}
	if got := inked(drawn(s.Still(400, 200)).Plot, "grip"); got != "" {
		t.Errorf("a figure has the grips %s", got)
	}
}

func TestNoBadgeTouchesAGrip(t *testing.T) {
	d := drawing{Scene: sceneOf(99, 27, 61), layout: &labelLayout{}}
	d.Height, d.Grips = 300, true
	d.layout.begin(d.plotBounds(footroom))
	d.addBadges()
	badges := d.layout.take()
	if len(badges) != 2 {
		t.Fatalf("the badges are %v", badges)
	}
	for _, badge := range badges {
		end := d.Y(d.Row.Height(d.ColumnAt(badge.at.x)))
		if b := badge.box(); b.top < end+knobRadius+2 && end-knobRadius-2 < b.bottom {
			t.Errorf("%s lies from %g to %g, and its grip at %g", badge.words, b.top, b.bottom, end)
		}
	}
}

func TestThePlanLandsOnFadedBars(t *testing.T) {
	s := sceneOf(2, 4)
	s.Stage, s.Done = Planned, 1
	plot := drawn(s).Plot
	if bars, rises := inked(plot, "faded-bar"), inked(plot, "faded-rise"); bars != "M207 60H393V80H207z" || rises != "M7 60H193V80H7zM207 20H393V60H207z" {
		t.Errorf("what is left to build is drawn as %s, with the rises %s", bars, rises)
	}
}

func TestEachOperationIsOnePieceWithANumberedHead(t *testing.T) {
	s := sceneOf(2, 4, 3, 6, 6, 2, 5, 1)
	s.Look, s.Height = story.Prints, 210
	plot := drawn(s).Plot
	if pieces, heads, numbers := shapes(plot, "mount"), shapes(plot, "head"), inked(plot, "number"); pieces != 10 || heads != 10 || numbers != "1 2 3 4 5 6 7 8 9 10" {
		t.Errorf("%d pieces have %d heads, numbered %s", pieces, heads, numbers)
	}
	s.Range = Range{2, 6}
	plot = drawn(s).Plot
	if shapes(plot, "mount") != 6 || inked(plot, "number") != "5 6 7" {
		t.Errorf("zoomed, %d pieces are numbered %s", shapes(plot, "mount"), inked(plot, "number"))
	}
}

// closedShape matches the end of each closed shape in written paths.
var closedShape = regexp.MustCompile(`z[M"]`)

func TestEachStepAddsOneAtItsStartAndTakesOneAfterItsEnd(t *testing.T) {
	s := sceneOf(2, 3, 1)
	if got := differences(s); got != "+2 +1 −2 −1" {
		t.Errorf("the differences are %s", got)
	}
	s.Stage = Planned
	for done, want := range []string{"0 0 0 0", "+1 0 0 −1", "+2 0 −1 −1", "+2 +1 −2 −1"} {
		s.Done = int64(done)
		delta := drawn(s).Delta
		chips := len(closedShape.FindAllString(markup.Write(slices.Concat(delta...)...), -1))
		if got := differences(s); got != want || chips != 2*done || shapes(delta, "head") != done || shapes(delta, "chip") != done {
			t.Errorf("after %d steps the differences are %s, with %d chips in all", done, got, chips)
		}
	}
}

func TestAStepMarksTheChipsThatItAdded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heights := append(testkit.Signed(12).Draw(t, "heights"), 1)
		s := sceneOf(heights...)
		s.Stage, s.Done = Planned, rapid.Int64Range(1, s.Row.Answer()).Draw(t, "done")
		s.MarkStep()
		plan, _ := solver.SignedPlan(heights)
		before, after := skyline.New(testkit.Replay(len(heights), plan, s.Done-1)), skyline.New(testkit.Replay(len(heights), plan, s.Done))
		for _, chips := range s.Ends {
			was, is := before.Difference(chips.Place), after.Difference(chips.Place)
			if want := (Chips{chips.Place, min(was, is), max(was, is), skyline.Side(is - was)}); chips != want {
				t.Fatalf("it marks %v, want %v", chips, want)
			}
		}
	})
}

func TestAWastefulMoveLeavesANewDifference(t *testing.T) {
	s := sceneOf(2, 2, 2)
	s.Stage, s.Laid, s.Missing = Attempted, []solver.Group{{Left: 0, Right: 1, Count: 1}}, skyline.New([]int64{1, 1, 2})
	if delta := drawn(s).Delta; differences(s) != "+1 0 +1 −2" || shapes(delta, "waste") != 1 {
		t.Errorf("the differences are %s, with %d wasted", differences(s), shapes(delta, "waste"))
	}
}

func TestThePlansDifferencesAreThoseOfWhatIsBuilt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		heights := testkit.Signed(900).Draw(t, "heights")
		s := sceneOf(heights...)
		s.Stage, s.Done = Planned, rapid.Int64Range(0, s.Row.Answer()).Draw(t, "done")
		plan, _ := solver.SignedPlan(heights)
		var drawer Drawer
		drawer.Draw(s)
		built := skyline.New(testkit.Replay(len(heights), plan, s.Done))
		for _, slot := range drawer.slotCache.slots {
			if want := sumsByHand(built, slot.Range); slot.current != want {
				t.Fatalf("%v has %v, want %v", slot.Range, slot.current, want)
			}
		}
	})
}

func sumsByHand(row *skyline.Skyline, columns Range) (f differenceSums) {
	for column := columns.From; column < columns.To; column++ {
		height, left := row.Height(column), row.Height(column-1)
		f.up, f.down = f.up+max(0, height-left), f.down+max(0, left-height)
		f.raised, f.dug = f.raised+max(0, max(0, height)-max(0, left)), f.dug+max(0, min(0, left)-min(0, height))
	}
	return f
}

func TestWhatLiesBelowIsTheSamePictureMirrored(t *testing.T) {
	s := sceneOf(2, 3, 1, -2, -3, -1, 3, 1)
	s.Look, s.Height, s.Wording = story.Earth, 240, story.Ground.In(text.English)
	picture := drawn(s)
	if numbers, badges := inked(picture.Plot, "number"), inked(picture.Plot, "step-text"); numbers != "1 2 3 4 5 6 7 8 9" || badges != "+2 +1 +2 +4" {
		t.Errorf("the pieces are numbered %s, under the badges %s", numbers, badges)
	}
	if got := differences(s); got != "+2 +1 −2 −3 −1 +2 +4 −2 −1" || shapes(picture.Delta, "head") != 9 || shapes(picture.Delta, "chip") != 9 {
		t.Errorf("the differences are %s, of which %d begin something", got, shapes(picture.Delta, "head"))
	}
	if orange := inked(picture.Delta, "rise-text"); orange != "+2 +1 +2 +4" {
		t.Errorf("the orange differences are %s", orange)
	}
	s.MarkOperation(5, -1)
	if want := [2]Chips{{3, -1, 0, -1}, {6, 3, 4, 1}}; s.Ends != want || s.Operation != 4 || !slices.Equal(s.Outlined, []Cells{{Range{3, 6}, -1, 1}}) {
		t.Errorf("operation %d is outlined at %v, and marks %v", s.Operation, s.Outlined, s.Ends)
	}
}

func TestTheBadgesAreTheTermsOfTheSum(t *testing.T) {
	for want, heights := range map[string][]int64{"+1 +4": {1, -2, 2}, "+2 +1 +4": {2, 3, -1, -4}, "+2 +1": {-3, -1, 0}} {
		s := sceneOf(heights...)
		s.Height = 240
		plot := drawn(s).Plot
		if got, arrows := inked(plot, "step-text"), strings.Count(inked(plot, "step-up"), "V"); got != want || arrows != s.Row.TermCount() {
			t.Errorf("%v has the badges %s and %d arrows, want %s", heights, got, arrows, want)
		}
		s.Secret = true
		if plot = drawn(s).Plot; inked(plot, "step-text")+inked(plot, "step-up") != "" {
			t.Errorf("%v shows its terms while the answer is hidden", heights)
		}
	}
}

func TestAnOperationMarksItsStartAndThePlaceAfterItsEnd(t *testing.T) {
	s := sceneOf(2, 4, 3, 6, 6, 2, 5, 1)
	s.MarkOperation(4, 3)
	if want := [2]Chips{{1, 0, 1, 1}, {5, -4, -3, -1}}; s.Ends != want || !slices.Equal(s.Outlined, []Cells{{Range{1, 5}, 2, 1}}) {
		t.Errorf("it outlines %v and marks %v", s.Outlined, s.Ends)
	}
}

func TestOneSpikeOrGapInMillionsShows(t *testing.T) {
	for _, c := range []struct{ rest, odd int64 }{{0, 4}, {4, 0}} {
		heights := slices.Repeat([]int64{c.rest}, limits.Columns)
		heights[1_005_000] = c.odd
		plot := drawn(sceneOf(heights...)).Plot
		if got := inked(plot, "mixed"); got != "M200 20H202V100H200z" {
			t.Errorf("%d among %d is drawn as %q", c.odd, c.rest, got)
		}
		if !strings.Contains(inked(plot, "rise"), "M200 108H202") {
			t.Errorf("%d among %d has no tick for its start", c.odd, c.rest)
		}
	}
}

func TestTheScaleIsRoundAndHasRoom(t *testing.T) {
	for tallest, want := range map[int64]int64{0: 5, 4: 5, 5: 6, 6: 7, 99: 100, 100: 120, 1e9: 12e8} {
		if got := ScaleFor(extentOf(tallest), false).Top; got != want {
			t.Errorf("the top for %d is %d, want %d", tallest, got, want)
		}
	}
}

func TestPixelsLeadBackToTheirColumnsAndHeights(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, height := rapid.IntRange(0, 1000).Draw(t, "from"), rapid.Int64Range(-limits.Height, limits.Height).Draw(t, "height")
		view := Range{from, from + rapid.IntRange(1, limits.Columns).Draw(t, "columns")}
		f := Frame{view, Size{rapid.Float64Range(100, 2000).Draw(t, "width"), 300, 80, 0}, ScaleFor(extentOf(height), height < 0)}
		column := rapid.IntRange(view.From, view.To-1).Draw(t, "column")
		if got := f.ColumnAt(f.middle(column)); got != column {
			t.Fatalf("column %d is hit as %d", column, got)
		}
		if slot := f.SlotAt(f.middle(column)); slot.Len() < 1 || !f.Dense() && slot != (Range{column, column + 1}) {
			t.Fatalf("column %d is in slot %v", column, slot)
		}
		if got := f.HeightAt(f.Y(height)); math.Abs(f.Y(got)-f.Y(height)) > 0.51 {
			t.Fatalf("height %d is hit as %d", height, got)
		}
	})
}

func TestReusedTilesAreTheSameAsFreshOnes(t *testing.T) {
	written := func(p Picture) string { return markup.Write(slices.Concat(slices.Concat(p.Plot, p.Delta)...)...) }
	rapid.Check(t, func(t *rapid.T) {
		var reusing Drawer
		s := sceneOf(testkit.Signed(600).Draw(t, "heights")...)
		for range 8 {
			for range rapid.IntRange(0, 2).Draw(t, "edits") {
				column := rapid.IntRange(0, s.Row.Len()-1).Draw(t, "column")
				s.Row.Splice(column, column+1, []int64{rapid.Int64Range(0, 2*s.Top).Draw(t, "height")})
			}
			s.Stage = rapid.SampledFrom([]Stage{Standing, Standing, Planned}).Draw(t, "stage")
			s.Secret = s.Stage == Standing && rapid.IntRange(0, 4).Draw(t, "secret") == 0
			if rapid.IntRange(0, 5).Draw(t, "zoom") == 0 {
				s.From = rapid.IntRange(0, s.Row.Len()-1).Draw(t, "from")
				s.To = rapid.IntRange(s.From+1, s.Row.Len()).Draw(t, "to")
			}
			s.Done = s.Row.Answer() / rapid.Int64Range(1, 2).Draw(t, "part")
			if written(reusing.Draw(s)) != written(drawn(s)) {
				t.Fatal("a stale tile was drawn")
			}
		}
	})
}

func TestTheAxisIsSpelledToFitItsGutter(t *testing.T) {
	for gutter, want := range map[float64]string{36: "0 2k 4k 6k 8k 10k", WideGutter: "0 2,000 4,000 6,000 8,000 10,000"} {
		s := sceneOf(9999)
		s.Gutter, s.Height = gutter, 200
		if got := inked(drawn(s).Plot, "axis"); got != want {
			t.Errorf("in %g px the axis is %s", gutter, got)
		}
	}
}

func TestThirtyColumnsOfThousandsHaveEveryRiseAndHeight(t *testing.T) {
	s := sceneOf(testkit.Random(30, 9999)...)
	s.Width, s.Height = 752, 310
	plot := drawn(s).Plot
	rises := strings.Fields(inked(plot, "rise-small") + " " + inked(plot, "on-bar"))
	for _, column := range s.Row.Starts(0, 30) {
		if rise := text.Signed(s.Row.Begins(column)); !slices.Contains(rises, rise) {
			t.Errorf("%s is not among %v", rise, rises)
		}
	}
	if heights := strings.Fields(inked(plot, "value-tiny")); len(heights) != 30 || heights[0] != text.Short(s.Row.Height(0)) {
		t.Errorf("the heights are %v", heights)
	}
}

func TestAFullSizeRowShowsItsLargestRiseAndItsAverage(t *testing.T) {
	heights := slices.Repeat([]int64{10, 30}, 50_000)
	heights[70_001] = 95
	s := sceneOf(heights...)
	s.Height = 300
	if plot := drawn(s).Plot; inked(plot, "badge-small") != "largest rise +85" || inked(plot, "value-small") != "average ≈ 20" {
		t.Errorf("it says %q and %q", inked(plot, "badge-small"), inked(plot, "value-small"))
	}
}

func TestAQRCodeIsGivenOnlyWhereItsSquaresAreLargeEnough(t *testing.T) {
	largest := NewQRCode(strings.Repeat("a", 2953))
	if largest.Within(554) != "" || !strings.Contains(largest.Within(600), `width="555"`) {
		t.Error("185 squares should take 3 whole pixels each")
	}
	if NewQRCode(strings.Repeat("a", 2954)).Within(4000) != "" {
		t.Error("the largest code should hold 2,953 bytes")
	}
}

func TestTheLargestRisesLabelKeepsOutOfTheMarginWithItsButton(t *testing.T) {
	heights := slices.Repeat([]int64{10, 30}, 50_000)
	heights[99_999] = 95
	d := drawing{Scene: sceneOf(heights...), slots: make([]slot, 20_000), layout: &labelLayout{}}
	d.layout.begin(d.plotBounds(footroom))
	d.addSummary()
	if labels := d.layout.take(); len(labels) != 1 || labels[0].box().right > d.Width+0.01 {
		t.Errorf("the labels are %+v", labels)
	}
}

func TestWhatIsMissingIsNeverCalledLeft(t *testing.T) {
	for gutter, class := range map[float64]string{36: "symbol", WideGutter: "name"} {
		s := sceneOf(2, 2)
		s.Stage, s.Missing, s.Gutter = Attempted, s.Row, gutter
		picture := drawn(s)
		if names := inked(picture.Plot, class) + " " + inked(picture.Delta, class); strings.Count(names, "to go") != 2 || strings.Contains(names, "left") {
			t.Errorf("in %g px the rows are named %q", gutter, names)
		}
	}
}

func TestAMoveOverAStepIsDrawnAndOutlinedAsOnePiece(t *testing.T) {
	s := sceneOf(1, 2, 1, 0)
	s.Stage, s.Missing, s.Height = Attempted, skyline.New(make([]int64, 4)), 200
	s.Laid = []solver.Group{{Left: 0, Right: 1, Count: 1}, {Left: 1, Right: 2, Count: 1}}
	s.MarkMove(1)
	plot := drawn(s).Plot
	if outlines := shapes(plot, "mark"); outlines != 1 || !s.Bends() {
		t.Errorf("the move has %d outlines, and Bends is %t", outlines, s.Bends())
	}
	// The bend runs from the top of level 2 in the second column to the top of level 1 in the third, in the body's ink.
	if body := inked(plot, "body"); !strings.Contains(body, "H180Q190 121 200 141Q210 161 220 161") {
		t.Errorf("no bend joins the two levels of %s", body)
	}
	if s.Laid = []solver.Group{{Left: 1, Right: 1, Count: 1}, {Left: 0, Right: 2, Count: 1}}; s.Bends() {
		t.Error("a long move bends over a short one, in place of lying under it")
	}
}

func TestAnUnknownHeightHasNoBarButHasItsDifference(t *testing.T) {
	s, drawer := sceneOf(1, 2, 2, 1), &Drawer{}
	s.Omit = Pieces | Rises
	drawer.Draw(s)
	s.Unknown = Range{1, 4}
	plot := drawer.Draw(s).Plot
	if got := fmt.Sprint(shapes(plot, "bar"), " bar; ", inked(plot, "value"), "; ", differences(s)); got != "1 bar; 1 ? ? ?; +1 +1 0 −1 −1" {
		t.Error(got)
	}
}
