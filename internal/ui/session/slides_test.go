package session

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/testkit"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// slide names what a presentation shows.
func (s *Session) slide() string {
	v := s.View()
	switch panel := v.Panel.(type) {
	case *mode.WhyView:
		return "why" + text.Plain(panel.Open+1)
	case *mode.PlanView:
		return v.Fields[mode.StepField].Text
	case *mode.FormulaView:
		return "formula"
	}
	if code := v.Slide.Code; code != nil {
		return fmt.Sprint("code", code.Current, code.Variables)
	}
	name := "=" + v.Headline.Answer
	for i, part := range []chart.Parts{chart.Pieces, chart.Rises, chart.Differences} {
		if !v.Scene.Omits(part) {
			name += "PRD"[i : i+1]
		}
	}
	return name
}

func (s *Session) click(keys ...string) {
	for _, key := range keys {
		s.PressClicker(mode.Key{Name: key})
	}
}

// clickThrough presses a key until what is shown stays the same, and lists what was shown.
func (s *Session) clickThrough(key string, shown func() string) (slides []string) {
	for len(slides) < 200 && (slides == nil || slides[len(slides)-1] != shown()) {
		slides = append(slides, shown())
		s.click(key)
	}
	return slides
}

func TestAPresentationAddsOneThingAClickBothWays(t *testing.T) {
	s := opened("h=1,6")
	if s.PressClicker(mode.Key{Name: "ArrowRight"}) {
		t.Error("a key is taken from the page")
	}
	s.Do(Present{true})
	forward := s.clickThrough("PageDown", s.slide)
	wantPart(t, strings.Join(forward, " "), "=? =6 =6P =6PR =6PRD why4 why2 why3 1 2 6 formula code0")
	wantText(t, forward[len(forward)-1], "code5 [6 6 6]")
	back := s.clickThrough("PageUp", s.slide)
	slices.Reverse(back)
	wantText(t, strings.Join(back, " "), strings.Join(forward, " "))
	s.Do(Present{false})
	wantText(t, s.View().Headline.Answer, "6")
}

func TestAPresentationSkipsPiecesThatCannotBeSeen(t *testing.T) {
	s := showing(testkit.Random(3000, 9999))
	s.Do(Present{true})
	s.click("PageDown", "PageDown")
	if v := s.View(); v.Scene.Omits(chart.Rises) || v.Slide.Number != 3 || v.Slide.Count != 10 {
		t.Errorf("it shows %s as %+v", s.slide(), v.Slide)
	}
}

func TestPresentingFromAPracticeThatIsTooLongAsksTheQuestion(t *testing.T) {
	s := opened("tab=try&" + longRow)
	s.Do(Present{true})
	wantText(t, s.slide(), "=?")
}

func TestAPasteNeverEndsTheLesson(t *testing.T) {
	s := opened("lesson=2&h=9,1")
	s.Paste("1 2 3")
	wantPart(t, s.View().Notice.Text, "Leave it to paste yours")
	wantHeights(t, s, "9 1")
}

func TestReleasedPresentLinksShowWhatTheyDid(t *testing.T) {
	for options, want := range map[string]string{"": "=3PRD", "hide=1&": "=?", "why=2&": "why2", "strips=1&": "why3", "why=4&": "why4", "step=0&": "0", "tab=plan&": "3", "tab=try&": "=3PRD"} {
		wantText(t, opened("present=1&"+options+"h=1,3").slide(), want)
	}
}

func TestTheClickerGoesOnFromWhereAButtonLed(t *testing.T) {
	for want, action := range map[string]mode.Action{"=3P": mode.Reveal{}, "why2": mode.SeeWhy{}, "=3": mode.OpenTab{Tab: link.Try}} {
		s := opened("present=1&hide=1&h=1,3")
		s.Do(InMode(action))
		s.click("PageDown")
		wantText(t, s.slide(), want)
	}
	s := opened("present=1&h=1,3")
	s.Do(InMode(mode.StopAt{Step: 3}))
	s.click("PageDown")
	wantText(t, s.slide(), "formula")
}

func TestAClickerLeavesAnySlideWhateverWasDoneBefore(t *testing.T) {
	visit(t, func(t *rapid.T, s *Session, d userStep) {
		if d.do(s); pick(t, 20) > 0 {
			return
		}
		s.Do(Present{true})
		for range 40 {
			s.click("PageDown")
		}
		if v := s.View().Slide; v.Code == nil && v.Number < 9 {
			t.Fatalf("Page Down ends at %+v", v)
		}
	})
}

func (s *Session) reply() string { return s.View().Slide.Reply.Text }

func (s *Session) lines() string {
	return strings.Join(strings.Fields(strings.Join(s.View().Slide.Lines, " ")), " ")
}

func (s *Session) next() { s.Do(InMode(mode.TurnSlide{Direction: 1})) }

func TestTheLessonRepliesToWhatALearnerDoes(t *testing.T) {
	s := opened("story=ground&h=7,-7")
	s.Do(StartLesson{})
	sweep := func(from, to int) { s.stroke(s.at(from, 1), s.at(to, 1)) }
	sweep(2, 4)
	wantPart(t, s.reply(), "adds 1 to the height of towers 2 to 4")
	wantText(t, fmt.Sprint(s.View().Scene.Row.Heights(), s.View().Headline.Answer), "[0 1 1 1 0 0]1")

	s.next()
	sweep(1, 2)
	sweep(1, 3)
	wantPart(t, s.reply(), "stick out at tower 1")
	sweep(2, 3)
	wantPart(t, s.reply(), "bends over a step is still one brick")
	sweep(3, 2)
	wantPart(t, s.reply(), "✓ 3 bricks")

	s.next()
	for guess, want := range map[int64]string{3: "low tower", 7: "every square", 6: "6 is too many"} {
		s.guess(guess)
		wantPart(t, s.View().Headline.Answer+s.reply(), want)
	}
	wantText(t, s.View().Headline.Answer, "?")
	s.guess(5)
	wantPart(t, s.reply(), "✓ It takes 5")

	s.next()
	s.stroke(s.at(4, 3), s.at(4, 4))
	wantText(t, s.reply(), "The rises are now 1 + 3 + 3, so it takes 7 bricks. Before, it took 6.")
	s.next()
	s.stroke(s.at(2, 1))
	wantPart(t, s.reply(), "at least 3 must begin here")
	s.next()
	s.stroke(s.at(3, 1))
	wantPart(t, s.reply(), "Tower 3: 2 − 4 = −2")
	s.next()
	sweep(2, 5)
	wantText(t, s.lines(), "d[l] += 1 (d[2]: 0 → +1) d[r + 1] -= 1 (d[6]: 0 → −1)")
	s.stroke(s.at(6, 1))
	s.stroke(s.at(6, 1))
	wantText(t, s.lines(), "d[l] += 1 (d[6]: −1 → 0) d[r + 1] -= 1 (d[7]: 0 → −1)")
	wantPart(t, s.reply(), "d needs a spare place")

	s.next() // reverse_test.go has this slide.
	s.next()
	s.do(InMode(mode.SetCodeLanguage{Index: 1}), InMode(mode.StepSlide{}), InMode(mode.StepSlide{}), InMode(mode.StepSlide{}))
	wantText(t, s.reply()+" "+s.View().Slide.Code.Lines[1].Text, "Add the rise of 2. The total is now 2. for h in heights:")
	s.next()
	for _, inQuestion := range regexp.MustCompile(`\d+`).FindAllString(s.View().Slide.Words, -1) {
		s.enter(mode.GuessField, inQuestion)
		s.SubmitField(mode.GuessField)
		if s.View().Slide.Done {
			t.Errorf("%s passes, though it can be copied from the question", inQuestion)
		}
	}
	s.guess(5)
	wantPart(t, s.reply(), "the first tower")
	s.guess(9)
	wantPart(t, s.reply(), "4 + 3 + 2 = 9")
	s.next()
	if v := s.View().Slide; !v.Submit || v.Language != 1 {
		t.Errorf("the last slide is %+v", v)
	}
	s.Do(LeaveDetour{})
	wantText(t, s.View().Story.Key+" "+s.View().Heights.Text, "ground 7 -7")
}

func TestAClickerAloneDoesEveryTaskOfThePresentedLesson(t *testing.T) {
	s := opened("lesson=1&present=1")
	shown := func() string { v := s.View().Slide; return fmt.Sprint(v.Number, v.Done, v.Words, v.Reply.Text, v.Code) }
	forward := s.clickThrough("PageDown", shown)
	for number := 1; number <= 10; number++ {
		wantPart(t, "\n"+strings.Join(forward, "\n"), fmt.Sprint("\n", number, " true"))
	}
	back := s.clickThrough("PageUp", shown)
	slices.Reverse(back)
	wantText(t, strings.Join(back, "\n"), strings.Join(forward, "\n"))
	s.Do(Present{false})
	wantText(t, s.Save().Link, "lesson=1")
}

func TestEachSlideHasALinkAndLeavesTheWorkBehindIt(t *testing.T) {
	s := opened("h=9,1")
	s.Open(Saved{Link: "lesson=3&lang=zh"})
	wantText(t, s.Do(OpenPopup{SharePopup}).Content, base+"#lang=zh&lesson=3")
	wantPart(t, s.View().Share.Snippet, `#lang=zh&amp;lesson=3&amp;embed=1"`)
	s = restored(s.Save())
	wantText(t, s.View().Slide.Title, "猜一猜")
	s.Do(LeaveDetour{})
	wantText(t, s.View().Heights.Text, "9 1")
	s.Paste("see " + base + "#lesson=999")
	wantText(t, text.Plain(s.View().Slide.Number), "11")
}

func TestKeysOnTheLessonsChartOnlyMoveItsTowers(t *testing.T) {
	s := opened("lesson=4")
	if s.keys("Home", "1", "x", "Enter"); s.View().TypingHeight {
		t.Error("a refused height waits to be corrected")
	}
	s.keys("Delete", "i", "ArrowUp")
	wantText(t, s.View().Heights.Text, "2 4 2 4")
	s = opened("lesson=8")
	if s.keys("+", "+"); s.View().Tools.Zoomed {
		t.Error("a tower is out of view")
	}
}

func TestTheLastSlideLeadsToCheckMyAnswer(t *testing.T) {
	for work, want := range map[string]bool{"h=9,1": true, "hide=1&h=9,1": false, "story=ground": false} {
		s := opened(work)
		if s.Open(Saved{Link: "lesson=11"}); s.View().Slide.CanCheck != want {
			t.Errorf("over %s, CanCheck is not %t", work, want)
		}
	}
	s := opened("h=9,1")
	s.Open(Saved{Link: "lesson=11"})
	s.Do(LeaveForCheck{})
	s.enter(mode.OutputField, "9")
	wantPart(t, s.check().Verdict.Text, "Right for these heights: 9")
}
