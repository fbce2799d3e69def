package link

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/limits"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
)

var states = rapid.Custom(func(t *rapid.T) State {
	state := State{Heights: testkit.Heights(260).Draw(t, "heights"), Options: Options{
		Story:    rapid.SampledFrom(story.All).Draw(t, "story"),
		Language: rapid.SampledFrom([]text.Language{"", text.English, text.Chinese}).Draw(t, "language"),
		Tab:      Tab(rapid.IntRange(0, int(LastTab)).Draw(t, "tab")),
		From:     rapid.IntRange(0, 20).Draw(t, "from"),
		WhyStep:  rapid.IntRange(0, WhySteps-1).Draw(t, "step of Why"),
		Hidden:   rapid.Bool().Draw(t, "hidden"),
		Embed:    rapid.Bool().Draw(t, "embed"),
	}}
	if state.Story.Signed {
		state.Heights = testkit.Signed(260).Draw(t, "signed heights")
	}
	state.To = state.From * 7
	state.Present, state.Theme = rapid.Bool().Draw(t, "present"), rapid.SampledFrom(append(Themes, "")).Draw(t, "theme")
	if state.Tab == Plan && rapid.Bool().Draw(t, "stepped") {
		state.Stepped, state.Step = true, rapid.Int64Min(0).Draw(t, "step")
	}
	if rapid.Bool().Draw(t, "patterned") {
		state.Heights = slices.Repeat(state.Heights[:min(9, len(state.Heights))], 100)
	}
	return state
})

func fragmentOf(t rapid.TB, state State) string {
	written, err := Write("", state)
	if err != nil {
		t.Fatalf("Write: %v", err)
	}
	return written[1:]
}

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := states.Draw(t, "state")
		after := rapid.SampledFrom([]string{"", ")", ").", "%22,", "%E3%80%82", "，看看", "&from=chat", "%"}).Draw(t, "after")
		got, err := Read(fragmentOf(t, state) + after)
		if len(state.Heights) > readableLength {
			state.Packed = Encode(state.Heights)
		}
		if err != nil || !reflect.DeepEqual(got, state) {
			t.Fatalf("got %v, %v", got, err)
		}
	})
}

func TestEveryCutIsReported(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fragment := fragmentOf(t, states.Draw(t, "state"))
		for cut := 1; cut < len(fragment); cut++ {
			for _, damaged := range []string{fragment[:cut], fragment[:cut] + "…"} {
				if got, err := Read(damaged); err == nil || got.Heights != nil || !strings.Contains(err.Error(), "damaged") {
					t.Fatalf("%q opened as %v, %v", damaged, got.Heights, err)
				}
			}
		}
	})
}

func TestEveryAlterationOfThePackedPartIsReported(t *testing.T) {
	for _, heights := range [][]int64{testkit.Random(121, 9999), slices.Repeat([]int64{5, 900}, 400)} {
		fragment := fragmentOf(t, State{Heights: heights})
		for at := len("v=1&checked=1&z="); at < strings.Index(fragment, "&c="); at++ {
			for _, with := range []string{"", "A", "B", "_", "&", "%0A" + fragment[at:at+1], "AA"} {
				altered := fragment[:at] + with + fragment[at+1:]
				if got, err := Read(altered); err == nil && altered != fragment {
					t.Fatalf("%q opened as %v", altered, got.Heights)
				}
			}
		}
	}
}

func TestAChangedLinkOpensAndSaysSo(t *testing.T) {
	fragment := fragmentOf(t, State{Heights: []int64{3, 1, 4, 1, 5, 9, 2, 6}, Options: Options{Story: story.Blocks, Hidden: true}})
	edits := []string{strings.Replace(fragment, "1,5,9,", "", 1), fragment + "&embed=1"}
	for at := len("v=1&"); at < strings.Index(fragment, "&c="); at++ {
		edits = append(edits, fragment[:at]+fragment[at+1:], fragment[:at]+"7"+fragment[at:])
	}
	opened := 0
	for _, edited := range edits {
		if state, err := Read(edited); err == nil {
			opened++
			if !state.Edited {
				t.Errorf("%s opened as if it were unchanged", edited)
			}
		}
	}
	if opened < len(edits)/2 {
		t.Errorf("only %d of %d changed links opened", opened, len(edits))
	}
}

func TestALinkThatLosesAnyStretchOfItsMiddleSaysSo(t *testing.T) {
	fragment := fragmentOf(t, State{Heights: []int64{8, 6, 7, 5, 3, 0, 9}, Options: Options{Story: story.Blocks, Hidden: true}})
	for from := len("v=1"); from < len(fragment); from++ {
		for to := from + 1; to <= len(fragment); to++ {
			cut := fragment[:from] + fragment[to:]
			if state, err := Read(cut); err == nil && !state.Edited {
				t.Errorf("%s opened as if it were whole", cut)
			}
		}
	}
}

func TestASpaceOrALineBreakLeavesAPuzzleHidden(t *testing.T) {
	for _, fragment := range []string{"hide=1&h=1,3", "h=1,3&hide=1", fragmentOf(t, State{Heights: []int64{1, 3}, Options: Options{Hidden: true}})} {
		for at := range len(fragment) + 1 {
			for _, space := range []string{"%20", "%0D%0A", "\n", "%C2%A0", "%E2%80%8B"} {
				spaced := fragment[:at] + space + fragment[at:]
				if state, err := Read(spaced); err != nil || !state.Hidden || state.Edited || input.AsList(state.Heights) != "1 3" {
					t.Errorf("%q opened as %+v, %v", spaced, state, err)
				}
			}
		}
	}
}

// The first release refuses a version that it does not know, and ignores a story that it does not.
func TestOnlyANegativeHeightTakesTheSecondVersion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := states.Draw(t, "state")
		if fragment := fragmentOf(t, state); strings.HasPrefix(fragment, "v=2&") != (slices.Min(state.Heights) < 0) {
			t.Fatalf("%.60s", fragment)
		}
		if stowed, err := UnpackBytes(PackBytes(state.Heights), state.Story.Signed); err != nil || !slices.Equal(stowed, state.Heights) {
			t.Fatalf("stowed, they came back as %v, %v", stowed, err)
		}
	})
}

func TestTypedLinks(t *testing.T) {
	for fragment, want := range map[string]string{
		"h=1,3,2,0":                     "1 3 2 0",
		"h=1%2C3%2c2%2C0":               "1 3 2 0",
		"h=1,3,2,0).":                   "1 3 2 0",
		"x=y&h=1,000,%202&story=":       "1 0 2",
		"v=1&amp;h=1e9&amp;end=1":       "1000000000",
		"":                              "",
		"story=blocks":                  "",
		"50%":                           "incomplete",
		"story=blo":                     "incomplete",
		"h=":                            "incomplete",
		"h=1&h=2":                       "altered",
		"h=1,-2":                        "Height 2 of this link: “-2” is below 0",
		"h=1,,2":                        "Height 2 of this link",
		"h=1,-2&story=ground":           "1 -2",
		"v=3&q=1":                       "newer format, version 3",
		WriteOmitted("", Options{})[1:]: "too many for a link",
		"z=" + alphabet.EncodeToString(seal(deflatedSteps, 1<<40, nil)): "2,000,000 columns",
		"h=" + strings.Repeat("1,", limits.LinkLength/2):                "1,040,000",
	} {
		state, err := Read(fragment)
		if err != nil && (want == "" || !strings.Contains(err.Error(), want)) || err == nil && input.AsList(state.Heights) != want {
			t.Errorf("%.40q: got %v, %v; want %q", fragment, state.Heights, err, want)
		}
	}
}

func TestUnpackingStopsAtTheDeclaredCount(t *testing.T) {
	body, _ := deflateSteps(make([]int64, 5000), mostBytes)
	if heights, err := UnpackBytes(seal(deflatedSteps, 10, body), false); err == nil {
		t.Errorf("5000 heights declared as 10 opened as %d", len(heights))
	}
}

func checkSize(t *testing.T, name string, heights []int64, most int) {
	t.Helper()
	written, err := Write("http://127.0.0.1:7473/", State{Heights: heights})
	_, fragment, _ := strings.Cut(written, "#")
	if state, _ := Read(fragment); err != nil || len(written) > most || !slices.Equal(state.Heights, heights) {
		t.Errorf("%s: %d characters, %v; want at most %d, and the same heights back", name, len(written), err, most)
	}
	t.Logf("%s: %d characters", name, len(written))
}

func TestSizes(t *testing.T) {
	checkSize(t, "random", testkit.Random(200_000, 1e9), 1_010_000)
	for name, height := range map[string]func(int) int64{
		"staircase":       func(i int) int64 { return int64(i+1) * 5000 },
		"wide stairs":     func(i int) int64 { return int64(i / 3) },
		"alternating":     func(i int) int64 { return int64(i%2) * 1e9 },
		"sawtooth of 7":   func(i int) int64 { return int64(i%7) * 1e8 },
		"sawtooth of 999": func(i int) int64 { return int64(i%999) * 1e6 },
	} {
		checkSize(t, name, testkit.Row(200_000, height), 4000)
	}
	if _, err := Write("", State{Heights: testkit.Random(220_000, 1e9)}); err == nil {
		t.Error("a link past the limit was written")
	}
}

func TestJudgeFileSizes(t *testing.T) {
	for _, file := range testkit.JudgeFiles(t) {
		result, _ := input.Read(strings.NewReader(testkit.Read(t, file.Path)), input.Likeliest)
		checkSize(t, file.Answer, result.Cases[0].Heights, 240_000)
	}
}

// goldenLinks yields each fragment with the options and heights it must open as.
func goldenLinks(t testing.TB) (golden [][]string) {
	for line := range strings.Lines(testkit.Read(t, "testdata/golden.tsv")) {
		if line[0] == '#' {
			golden = append(golden, strings.Split(strings.TrimSuffix(line[1:], "\n"), "\t"))
		}
	}
	return golden
}

func TestGoldenLinks(t *testing.T) {
	golden := goldenLinks(t)
	if len(golden) < 7 {
		t.Fatalf("only %d golden links", len(golden))
	}
	for _, row := range golden {
		state, err := Read(row[0])
		if err != nil || state.Edited || state.write() != row[1] || input.AsList(state.Heights) != row[2] {
			t.Errorf("%.50s opened as %q, %v, %v", row[0], state.write(), state.Heights, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, row := range goldenLinks(f) {
		f.Add(row[0], byte(0), uint16(3), []byte{99, 100, 4, 0})
	}
	f.Fuzz(func(t *testing.T, fragment string, method byte, count uint16, body []byte) {
		// A sealed body gets the fuzzer past the checksum.
		for _, candidate := range []string{fragment, "z=" + alphabet.EncodeToString(seal(method, int(count), body)) + "&end=1"} {
			state, err := Read(candidate)
			if err != nil || state.Heights == nil {
				continue
			}
			state.Edited = false
			if again, err := Read(fragmentOf(t, state)); err != nil || !reflect.DeepEqual(again, state) {
				t.Fatalf("%v came back as %v, %v", state, again, err)
			}
		}
	})
}

func TestAnAddressWithoutHeightsKeepsItsWarningAndItsView(t *testing.T) {
	options := Options{Story: story.Unnamed, Edited: true, From: 3, To: 3}
	if state, _ := Read(WriteOmitted("", options)[1:]); state.Options != options {
		t.Errorf("it reads as %+v", state.Options)
	}
}
