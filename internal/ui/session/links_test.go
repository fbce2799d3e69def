package session

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unsafe"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/mode"
)

func TestOnlyALinkWithHeightsAndNoStoryIsPhotos(t *testing.T) {
	for fragment, want := range map[string]*story.Story{"": story.Blocks, "lang=zh": story.Blocks, "h=1": story.Photos, "story=photos": story.Photos} {
		if got := opened(fragment).View().Story; got != want {
			t.Errorf("%q opens on %v", fragment, got)
		}
	}
}

func TestAStandInIsFlaggedUntilTheVisitorMakesItTheirs(t *testing.T) {
	for _, adopt := range []Action{InMode(mode.Nudge{By: 1}), KeepHeights{}} {
		s := opened("v=1&embed=1&h=9,9")
		s.enter(mode.HeightField, "7x")
		s.enter(mode.ColumnField, "2")
		if v := s.View(); !v.Heading.Warns || v.Share.Link != "" || s.Save().Link != "v=1&embed=1&h=9,9" {
			t.Errorf("the example passes for the link's heights: %+v", v.Share)
		}
		for _, export := range exports {
			if output := s.do(export); output.Kind != Nothing || output.Message == "" {
				t.Errorf("%T gives %+v", export, output)
			}
		}
		s.Do(adopt)
		if v := s.View(); v.Heading.Warns || v.Share.Link == "" {
			t.Errorf("after %v the heights are still flagged", adopt)
		}
	}
}

func TestUnchangedHeightsAreNeverPackedTwice(t *testing.T) {
	for _, columns := range []int{50_000, 300_000} { // in the link, and too many for it
		first := showing(testkit.Random(columns, 1e9))
		first.Do(InMode(mode.Select{Column: 5}))
		for _, s := range []*Session{first, restored(first.Save())} {
			packing := func() [2]*byte {
				return [2]*byte{unsafe.SliceData(s.Save().Heights), unsafe.StringData(reflect.ValueOf(s.encoded.heights).Field(0).String())}
			}
			before := packing()
			s.Do(InMode(mode.Zoom{Direction: 1}))
			s.openTab(link.Plan)
			s.Do(OpenPopup{Name: SharePopup})
			s.Escape()
			s.Do(InMode(mode.Nudge{By: 1}))
			s.do(Undo{})
			if packing() != before {
				t.Errorf("%d heights were packed again", columns)
			}
		}
	}
}

func TestShareFollowsItsChoicesAndTheChart(t *testing.T) {
	s := opened("tab=plan&step=1&view=2-5&h=1,2,3,4,5,6")
	copied := s.Do(OpenPopup{Name: SharePopup})
	wantText(t, copied.Content, base+"#v=1&tab=plan&step=1&view=2-5&h=1,2,3,4,5,6&end=1")
	wantPart(t, s.View().Share.Snippet, "tab=plan&amp;step=1&amp;view=2-5&amp;embed=1")
	s.LinkCopied(copied.Content, true)
	wantText(t, s.View().Share.Status, "✓ Link copied.")
	wantText(t, s.do(TogglePlace{}).Content, base+"#v=1&h=1,2,3,4,5,6&end=1")

	s.Paste("7 7")
	wantPart(t, s.View().Share.Link, "h=7,7")
	wantPart(t, s.View().Share.Status, "copy it again")

	s.Do(SetEmbedTheme{Theme: link.Dark})
	wantPart(t, s.do(CopyEmbed{}).Content, `#v=1&amp;embed=1&amp;theme=dark&amp;h=7,7&amp;end=1" width="100%"`)
	s.LinkCopied(s.do(CopyLink{}).Content, true)
	s.do(CopyEmbed{})
	wantText(t, s.View().Share.Status, "")
}

func TestACodeIsOfferedOnlyWhereItScans(t *testing.T) {
	s := showing(testkit.Random(500, 1e9))
	s.Do(OpenPopup{Name: SharePopup})
	if share := s.View().Share; share.SmallCode != "" || share.LargeCode == "" {
		t.Errorf("a link of %d characters should have only the large code", len(share.Link))
	}
	s.Resize(chart.Size{}, 360, 640)
	wantText(t, s.View().Share.LargeCode, "")
	wantPart(t, s.View().Share.NoCode, "Too long")
	s.Do(HideAnswer{true})
	wantPart(t, s.View().Share.Warning, "A file is safer. A file opens with the answer showing.")

	s = opened("v=1&present=1&h=3,1")
	s.Do(OpenPopup{Name: CodePopup})
	wantText(t, s.View().Share.NoCode, "")
}

func TestAnEmbedResetsToItsLinkEvenAfterAReload(t *testing.T) {
	s := opened("embed=1&view=2-5&h=1,2,3,4,5,6")
	wantText(t, s.View().Tools.InView, "Buildings 2 to 5 of 6")
	s.Do(InMode(mode.Nudge{By: 1}))
	s.do(InMode(mode.Fit{}), InMode(mode.Play{}))
	s = restored(s.Save())
	s.do(ResetEmbed{})
	wantText(t, s.Save().Link, "v=1&view=2-5&embed=1&h=1,2,3,4,5,6&end=1")
}

func TestAnEditInAnEmbedLeavesItsWarningInSight(t *testing.T) {
	s := opened("v=1&checked=1&embed=1&h=8,6&end=1")
	s.Do(InMode(mode.Nudge{By: 1}))
	if v := s.View(); !v.Heading.Warns || v.Edit != "" {
		t.Errorf("%q lies over %q", v.Edit, v.Heading.Line)
	}
}

func TestDamagedNotesCostOnlyThemselves(t *testing.T) {
	s := opened("tab=try&h=2,2")
	s.lay("1", "2", "1")
	saved := s.Save()
	for _, notes := range []string{"{", `{"Modes":null,"Case":5,"Own":{"Cursor":{"Column":99}}}`, strings.Replace(saved.Notes, `"Right":1`, `"Right":99`, 1)} {
		again := restored(Saved{Link: saved.Link, Notes: notes, Cases: []byte{9, 9}})
		everything(again.View())
		wantHeights(t, again, "2 2")
		wantText(t, again.try().Used, "0")
	}
}

func TestDamagedNotesCannotBreakASlide(t *testing.T) {
	for _, slide := range []string{"1", "5", "7"} {
		saved := opened("lesson=" + slide).Save()
		saved.Notes = regexp.MustCompile(`"Tab":\d,"Hidden":false`).ReplaceAllString(saved.Notes, `"Tab":1,"Hidden":true`)
		wantText(t, text.Plain(restored(saved).View().Slide.Number), slide)
	}
}

func TestAChangedLinkOpensWithAWarning(t *testing.T) {
	sent := showing([]int64{3, 1, 4, 1, 5, 9, 2, 6}).Save().Link
	if notice := opened(sent).View().Notice; notice.Warns {
		t.Errorf("an unchanged link says %q", notice.Text)
	}
	s := opened(strings.Replace(sent, "1,5,9,", "", 1))
	wantHeights(t, s, "3 1 4 2 6")
	wantPart(t, s.View().Notice.Text, "changed after it was shared")
}

func TestAChangedLinksWarningLastsUntilItsHeightsAreAcceptedOrReplaced(t *testing.T) {
	for name, end := range map[string]func(*Session){
		"accepting": func(s *Session) { s.Do(s.View().Notice.Action) },
		"pasting":   func(s *Session) { s.Paste("1 2") },
		"typing":    func(s *Session) { s.TypeHeights("1 2") },
	} {
		s := opened("v=1&checked=1&h=8,6,7&end=1")
		s.do(Dismiss{})
		s.openTab(link.Plan)
		s.Do(InMode(mode.Nudge{By: 1}))
		s = restored(s.Save())
		wantHeights(t, s, "9 6 7")
		wantPart(t, opened(s.Save().Link).View().Notice.Text, "changed after it was shared")
		wantText(t, s.Do(OpenPopup{Name: SharePopup}).Content+s.do(ExportInput{By: Download}).Content, "")
		wantPart(t, s.View().Heading.Line, "link was changed")

		end(s)
		if v := opened(strings.TrimPrefix(s.do(CopyLink{}).Content, base+"#")).View(); v.Heading.Warns || v.Story != story.Photos {
			t.Errorf("after %s, Share's link says %q", name, v.Heading.Line)
		}
		s.do(Undo{})
		wantPart(t, s.View().Heading.Line, "link was changed")
	}
}

func TestALinkIsFoundInWhatIsPasted(t *testing.T) {
	for _, pasted := range []string{
		"127.0.0.1:7473/#h=4,7", "example.org/risers/#story=blocks&h=4,7", "Look: https://example.org/#h=4,7 and tell me.", "看看\n<https://example.org/#h=4,7>\nThanks",
		"[this](https://example.org/#v=1&h=4,7&end=1) one", "#v=1&\nstory=blocks&h=4,7&end=1", "#h=4, 7",
		"[https://example.org/#v=1&h=4,7&end=1](https://example.org/#v=1&h=4,7&end=1)", "https://example.org/#v%3D1%26h%3D4%2C7%26end%3D1",
		"https%3A%2F%2Fexample.org%2F%23h%3D4%2C7", "[a](https://example.org/#h=4,7)", `https://example.org/\#v=1\&h=4,7\&end=1`, "4 7 # h=1,1",
		"12:30\nAda\nhttps://example.org/#v=1&h=4,7&end=1", "2026-12-30 09:15 老师\n作业\n\n今天的\n第 1 题\nhttps://example.org/#h=4,7",
		"[https://example.org/#v=1&h=4,…](https://example.org/#v=1&h=4,7&end=1)", "[example.org/#v=1&che…](https://example.org/#v=1&h=4,7&end=1)",
	} {
		s := opened("")
		s.Paste(pasted)
		if v := s.View(); v.Heights.Text != "4 7" || v.Notice.IsError {
			t.Errorf("%q gives %q: %s", pasted, v.Heights.Text, v.Notice.Text)
		}
	}
}

func TestADamagedPuzzleLinkShowsNoAnswer(t *testing.T) {
	wantText(t, opened("v=1&hide=1&h=4,3").View().Headline.Answer, "?")
}

func TestALinkKeepsEachStepOfWhy(t *testing.T) {
	for step := range link.WhySteps {
		s := opened("h=1,3")
		s.Do(InMode(mode.OpenStep{Step: step}))
		if got := proofIn(opened(s.Save().Link).View()).Open; got != step {
			t.Errorf("step %d opens as %d", step, got)
		}
	}
}

func TestTypingThatChangesNothingLeavesALinksWarning(t *testing.T) {
	for _, fragment := range []string{"v=1&h=1,2", "v=1&checked=1&h=1,2&end=1"} {
		s := opened(fragment)
		s.TypeHeights("9")
		s.Escape()
		s.TypeHeights(s.View().Heights.Text + " ")
		if s.View().Withheld == "" {
			t.Errorf("%s can be passed on", fragment)
		}
	}
}

func TestUndoTakesBackAPastedLinkWhole(t *testing.T) {
	for _, pasted := range []string{"#tab=try&h=4,4", "#v=1&checked=1&tab=try&h=1,3,2&end=1"} {
		s := opened("tab=try&h=1,3,2")
		s.lay("1", "3", "1")
		s.Paste(pasted)
		s.do(Undo{})
		wantHeights(t, s, "1 3 2")
		wantText(t, s.try().Used+s.View().Notice.Text, "1")
	}
}

func TestShareSaysSoIfTheCasesDoNotFit(t *testing.T) {
	s := opened("")
	s.paste("2\n5 6\n" + input.AsJudge(testkit.Random(link.MostOtherColumns, 9)))
	wantText(t, s.Do(OpenPopup{SharePopup}).Content, base+"#v=1&story=blocks&h=5,6&end=1")
	wantPart(t, s.View().Share.OneOfCases, "holds only this one, 1 of 2")
}

func TestALinkAndAFileEachHoldAllTheCases(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cases := make([]input.Case, rapid.IntRange(2, 4).Draw(t, "cases"))
		for i := range cases {
			cases[i].Heights = testkit.Signed(5).Draw(t, "heights")
			if rapid.Bool().Draw(t, "sample") {
				cases[i].Expected, cases[i].HasExpected = lesson.Answer(cases[i].Heights), true
			}
		}
		s := opened("story=ground")
		s.board.Load(cases[0].Heights, board.Details{Story: story.Ground, File: board.NewFile(cases)})
		s.do(InMode(mode.Append{}), StepCase{1}, OpenPopup{SharePopup})
		linked := opened(fragmentOf(s.View().Share.Link))
		for index, c := range s.ownBoard().AllCases() {
			wantSame(t, "a linked case", fmt.Sprint(linked.ownBoard().AllCases()[index].Heights, linked.View().Cases.Current), fmt.Sprint(c.Heights, 2))
		}
		if alone := opened(fragmentOf(s.Do(ToggleAllCases{}).Content)).View(); alone.Cases.Count > 1 || s.View().Share.OneOfCases != "" {
			t.Fatalf("a link of one case opens %v", alone.Cases)
		}

		theirs := opened("story=ground")
		theirs.Paste(s.Do(DownloadCases{}).Content)
		wantSame(t, "the file", fmt.Sprint(theirs.ownBoard().AllCases()), fmt.Sprint(s.ownBoard().AllCases()))
		wantSame(t, "the edit", fmt.Sprint(theirs.ownBoard().Row().Len()), fmt.Sprint(len(cases[0].Heights)+1))
	})
}

func TestABrokenLinksWarningComesBackWithItsHeights(t *testing.T) {
	const broken = "v=1&checked=1&story=blocks&h=3,1,"
	for name, changeAndTakeBack := range map[string]func(*Session){
		"Undo":   func(s *Session) { s.stroke(s.at(1, 1), s.at(1, 3)); s.Do(Undo{}) },
		"Escape": func(s *Session) { s.TypeHeights("7"); s.Escape() },
	} {
		s := opened(broken)
		changeAndTakeBack(s)
		for _, s := range []*Session{s, restored(s.Save())} {
			if v := s.View(); !v.Heading.Warns || !v.Notice.IsError || s.Save().Link != broken || s.Do(OpenPopup{SharePopup}).Content != "" {
				t.Errorf("after %s the page says %q, at %s", name, v.Heading.Line, s.Save().Link)
			}
		}
	}
}

func TestAReloadKeepsTheHeightsThatABrokenLinkLeftOnScreen(t *testing.T) {
	s := opened("story=ground&h=4,-4")
	s.Open(Saved{Link: "v=1&h=9"})
	s = restored(s.Save())
	wantHeights(t, s, "4 -4")
	wantPart(t, s.View().Heading.Line, "did not open")
}

func TestAChangedLinksCasesAreNeitherSavedNorCalledTooLong(t *testing.T) {
	s := opened(strings.Replace(coachsSet, "h=11", "h=12", 1))
	s.Do(OpenPopup{SharePopup})
	wantText(t, s.View().Share.OneOfCases+s.Do(DownloadCases{}).Content, "")
}
