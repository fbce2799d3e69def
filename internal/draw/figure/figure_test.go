package figure

import (
	"encoding/xml"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/solver"
)

func sceneOf(story *story.Story, heights ...int64) chart.Scene {
	row := skyline.New(heights)
	frame := chart.Frame{Range: chart.Range{To: len(heights)}, Scale: chart.ScaleFor(row.Whole().Extent, story.Signed)}
	return chart.Scene{Frame: frame, Row: row, Look: story.Look, Wording: story.In(text.English)}
}

func opening() chart.Scene { return sceneOf(story.Blocks, 2, 4, 3, 6, 6, 2, 5, 1) }

var textElement = regexp.MustCompile(`<text[^>]*>([^<]*)`)

func words(f Figure) string {
	var found []string
	for _, match := range textElement.FindAllStringSubmatch(f.SVG, -1) {
		found = append(found, match[1])
	}
	return strings.Join(found, " ")
}

func TestFiguresStandAloneAndStaySmall(t *testing.T) {
	for _, chosen := range story.All {
		for _, columns := range []int{1, 8, 34, 69, 288, 628, 629, 200_000} {
			for _, tallest := range []int64{1, 18, 39, limits.Height} {
				for _, heights := range [][]int64{
					testkit.Random(columns, tallest),
					testkit.Row(columns, func(i int) int64 { return tallest * int64(i%2) }),
				} {
					standing := sceneOf(chosen, heights...)
					standing.Selected, standing.Knob = chart.Column(0), chart.Column(0)
					secret, planned := standing, standing
					secret.Secret, planned.Stage, planned.Done = true, chart.Planned, standing.Row.Answer()/2
					for _, scene := range []chart.Scene{standing, secret, planned} {
						svg := Of(scene, Wide).SVG
						if err := xml.Unmarshal([]byte(svg), &struct{}{}); err != nil || len(svg) >= 200_000 {
							t.Errorf("%d columns up to %d: %d bytes, %v", columns, tallest, len(svg), err)
						}
						shapes := strings.Count(svg, "<path") + strings.Count(svg, "<text") + strings.Count(svg, "<rect")
						if strings.Contains(svg, "class=") || shapes != strings.Count(svg, " fill=") {
							t.Errorf("%d columns up to %d: a shape has no colour of its own", columns, tallest)
						}
					}
				}
			}
		}
	}
}

func TestACaptionDescribesWhatIsDrawn(t *testing.T) {
	whole, zoomed, step := opening(), opening(), opening()
	whole.Omit, zoomed.Range = chart.Pieces|chart.Differences, chart.Range{From: 2, To: 6}
	step.Stage, step.Done = chart.Planned, 3
	var names []string
	for _, c := range []struct {
		scene chart.Scene
		want  string
	}{
		{whole, "Fewest: 10 bricks = 2 + 2 + 3 + 3 Bricks begin at the orange: towers 1, 2, 4, 7 0"},
		{zoomed, "Towers 3 to 6 of 8 3 of the 10 bricks begin here. Bricks begin at the orange: tower 4 0"},
		{step, "Brick 3 of 10 spans towers 2 to 5 It changes two differences: +1 at tower 2, and −1 at tower 6. 0"},
	} {
		if got := words(Of(c.scene, Wide)); !strings.HasPrefix(got, c.want) {
			t.Errorf("the figure says %q, want %q", got, c.want)
		}
		names = append(names, Name(c.scene, Wide, false))
	}
	const stem = "risers-2-4-3-6-6-2-5-1-bricks"
	if want := []string{stem, stem + "-view-3-6-differences", stem + "-step-3"}; !slices.Equal(names, want) {
		t.Errorf("the names are %v, want %v", names, want)
	}
	if got := words(Of(step, Wide)); !strings.Contains(got, "adds +1") || !strings.Contains(got, "adds −1") {
		t.Errorf("a step's differences are not marked: %q", got)
	}
}

func TestASheetHasEveryStepOrSaysWhich(t *testing.T) {
	if got := words(Steps(opening(), Wide)); strings.Count(got, " of 10 spans") != 10 || !strings.Contains(got, "step by step") {
		t.Errorf("the sheet says %q", got)
	}
	tall := sceneOf(story.Blocks, 500, 900, 200)
	tall.ByGroups = true
	if got := words(Steps(tall, Wide)); strings.Count(got, "of 900: each spans") != 3 {
		t.Errorf("a tall plan's sheet says %q", got)
	}
	zoomed := sceneOf(story.Blocks, slices.Repeat([]int64{1, 0}, 50)...)
	zoomed.Range = chart.Range{From: 39, To: 50}
	if got := words(Steps(zoomed, Wide)); strings.Count(got, "spans only") != 5 || !strings.Contains(got, "Brick 21 of 50 spans only tower 41") {
		t.Errorf("a zoomed sheet says %q", got)
	}
	got := words(Steps(sceneOf(story.Photos, 10, 0, 10, 0, 10, 0, 10), Wide))
	for _, part := range []string{"12 of its 40 steps, evenly spaced", "Photo 1 of", "Photo 40 of"} {
		if !strings.Contains(got, part) || strings.Count(got, "Photo ") != MostPanels {
			t.Errorf("the sheet lacks %q: %q", part, got)
		}
	}
	if got := words(Steps(sceneOf(story.Photos, 0), Wide)); !strings.Contains(got, "Step 0 of 0") {
		t.Errorf("an empty plan's sheet says %q", got)
	}
}

func TestNoLabelShrinksInANarrowFigure(t *testing.T) {
	for _, f := range []Figure{Of(opening(), Narrow), Steps(opening(), Narrow)} {
		if f.Width != Narrow || !strings.Contains(f.SVG, "scale(1.0000)") {
			t.Errorf("the figure is %d wide, or scaled", f.Width)
		}
		for _, size := range regexp.MustCompile(`font-size="([\d.]+)"`).FindAllStringSubmatch(f.SVG, -1) {
			if pixels, _ := strconv.ParseFloat(size[1], 64); pixels < 11 {
				t.Errorf("a label is %g pixels", pixels)
			}
		}
	}
}

func TestAFigureOfAFewDozenColumnsHasEveryRiseExactly(t *testing.T) {
	for columns, width := range map[int]int{8: Narrow, 30: Wide, 58: Wide, 100: 1600} {
		for _, tallest := range []int64{100, 10_000, 1e9} {
			scene := sceneOf(story.Photos, testkit.Random(columns, tallest)...)
			f := Of(scene, width)
			for _, column := range scene.Row.Starts(0, columns) {
				if rise := text.Signed(scene.Row.Begins(column)); !strings.Contains(f.SVG, ">"+rise+"<") || f.Caveat != "" {
					t.Errorf("%d columns up to %d lack %s: %q", columns, tallest, rise, f.Caveat)
				}
			}
		}
	}
	if Of(sceneOf(story.Photos, testkit.Random(100, 10_000)...), Wide).Caveat == "" {
		t.Error("a figure that lacks some rises does not say so")
	}
}

func TestAFigureWithShortenedRisesSaysThatItIsTooNarrow(t *testing.T) {
	scene := sceneOf(story.Photos, 912_345_678_901, 1, 812_345_678_901, 2, 712_345_678_901, 3)
	f := Of(scene, Narrow)
	if !strings.Contains(words(f), "+912G") || f.Caveat != scene.Wording.Say(text.FigureLacksRises) {
		t.Errorf("the figure says %q, with the caveat %q", words(f), f.Caveat)
	}
}

// timesGiven counts how often a figure gives some heights in order, under its columns or as a list.
func timesGiven(f Figure, heights []int64) int {
	var spelled []string
	for _, height := range heights {
		spelled = append(spelled, text.Plain(height))
	}
	// A column's number and its height share an x, so they alternate in the file.
	plain := strings.NewReplacer(",", "", "−", "-").Replace(words(f))
	return len(regexp.MustCompile(`\s`+strings.Join(spelled, ` (\d+ )?`)+`\b`).FindAllString(plain, -1))
}

func TestAFigureGivesItsInput(t *testing.T) {
	for _, columns := range []int{8, 18, 30, 61, mostListed} {
		heights := testkit.Row(columns, func(i int) int64 { return int64(i*7919%10_000 - 1000) })
		standing := sceneOf(story.Ground, heights...)
		secret, planned, zoomed, attempted := standing, standing, standing, standing
		secret.Secret, planned.Stage, planned.Done, zoomed.Range = true, chart.Planned, 5000, chart.Range{From: 2, To: 6}
		missing := slices.Clone(heights)
		missing[1]--
		attempted.Stage, attempted.Laid, attempted.Missing = chart.Attempted, []solver.Group{{Left: 1, Right: 1, Count: 1}}, skyline.New(missing)
		for _, width := range []int{Narrowest, Narrow, Wide} {
			for name, scene := range map[string]chart.Scene{"chart": standing, "puzzle": secret, "step": planned, "zoomed chart": zoomed, "attempt": attempted} {
				if times := timesGiven(Of(scene, width), heights); times != 1 {
					t.Errorf("the %s of %d columns at %d px gives its input %d times", name, columns, width, times)
				}
			}
			if timesGiven(Steps(standing, width), heights) == 0 {
				t.Errorf("the sheet of %d columns at %d px does not give its input", columns, width)
			}
		}
	}
}

func TestAWideSheetOfThirtyColumnsHasEveryHeightInEachPanel(t *testing.T) {
	heights := testkit.Random(30, 10_000)
	if f := Steps(sceneOf(story.Blocks, heights...), Wide); timesGiven(f, heights) != MostPanels || f.Caveat != "" {
		t.Errorf("it gives them %d times, with the caveat %q", timesGiven(f, heights), f.Caveat)
	}
}

func TestAFigureSaysWhenItsInputIsTooLongToList(t *testing.T) {
	heights := testkit.Random(mostListed+1, 10_000)
	whole := sceneOf(story.Blocks, heights...)
	secret, zoomed := whole, whole
	secret.Secret, zoomed.Range = true, chart.Range{From: 50, To: 150}
	for _, f := range []Figure{Of(whole, Wide), Of(secret, Narrow), Of(zoomed, Wide), Steps(whole, Wide)} {
		if !strings.Contains(f.Caveat, "does not give all 201 heights") {
			t.Errorf("the caveat is %q", f.Caveat)
		}
	}
	if timesGiven(Of(zoomed, Wide), heights[50:150]) != 1 {
		t.Error("a zoomed figure does not list the heights in view")
	}
}

func TestAFigureKeepsTheSelectedOperation(t *testing.T) {
	scene := opening()
	scene.Selected = chart.Column(4)
	scene.MarkOperation(4, 5)
	if got := words(Of(scene, Wide)); !strings.Contains(got, "+1 from brick 6") {
		t.Errorf("the figure says %q", got)
	}
}

func TestWrapping(t *testing.T) {
	for words, want := range map[string][]string{
		"one two three four": {"one two", "three four"},
		"一二三，四五六七。":          {"一二三，", "四五六七。"},
	} {
		if got := wrap(words, 6.5); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q", words, got)
		}
	}
}
