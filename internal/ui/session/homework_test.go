package session

import (
	"slices"
	"strings"
	"testing"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// coachsSet is a link to three puzzles, whose answers are 57, 49 and 73.
const coachsSet = "v=1&checked=1&hide=1&case=1&cases=CAoEGQEZAQQHKwknS8mPOQ&h=11,30,2,29&c=2c5a4&end=1"

const twoSolved = "✓ 2 solved (#1–2)"

// withTwoSolved returns a student on the second puzzle, which they have just solved.
func withTwoSolved(storage fakeStorage) *Session {
	s := openedWith(storage, Saved{Link: coachsSet})
	s.guess(57)
	s.Do(NextPuzzle{})
	s.guess(49)
	return s
}

func (s *Session) progress() string { return s.View().Heading.Progress }

func TestAStudentGoesThroughASet(t *testing.T) {
	s := opened(smallSet)
	shown := func() string { return s.View().Heading.Source + ", " + s.progress() + ": " + s.View().Headline.Answer }
	wantText(t, shown(), "Puzzle 1 of 3, 0 solved: ?")
	s.guess(2)
	s.do(InMode(mode.SeeWhy{}), NextPuzzle{})
	wantText(t, shown(), "Puzzle 2 of 3, ✓ 1 solved (#1): ?")

	s.Do(InMode(mode.Reveal{}))
	wantText(t, shown(), "Puzzle 2 of 3, ✓ 1 solved (#1) · 1 revealed (#2): 5")
	wantPart(t, s.Save().Link, "hide=1")
	s.TypeInField(CaseField, "3")
	wantPart(t, shown(), ": ?")
	s.openTab(link.Try)
	s.buildBest()
	wantText(t, s.View().NextPuzzle, "Copy my result")
	wantText(t, s.Do(NextPuzzle{}).Content, "Risers set 2E36, 3 puzzles: ✓ 2 solved (#1, #3) · 1 revealed (#2)")
}

func TestNothingButStartOverTakesATickAway(t *testing.T) {
	for name, do := range map[string]func(*Session){
		"unticking and reticking Hide": func(s *Session) { s.do(HideAnswer{false}, HideAnswer{true}) },
		"an edit with hiding off":      func(s *Session) { s.do(HideAnswer{false}, InMode(mode.Nudge{By: 1}), HideAnswer{true}) },
		"pasting a number":             func(s *Session) { s.Paste("73") },
		"pasting a row":                func(s *Session) { s.Paste("1 2 3") },
		"dragging after See why":       func(s *Session) { s.Do(InMode(mode.SeeWhy{})); s.stroke(s.at(1, 5), s.at(1, 15)) },
		"undoing everything":           func(s *Session) { s.do(slices.Repeat([]Action{Undo{}}, 9)...) },
		"another story":                func(s *Session) { s.Do(SetStory{story.Ground}) },
		"an example and its Undo":      func(s *Session) { s.do(LoadExample{ID: "valley"}, Undo{}) },
		"opening the link again":       func(s *Session) { s.Open(Saved{Link: coachsSet}) },
	} {
		for _, storage := range []fakeStorage{{}, nil} {
			s := withTwoSolved(storage)
			do(s)
			wantText(t, name+": "+s.progress(), name+": "+twoSolved)
			wantText(t, name+", reloaded: "+openedWith(storage, s.Save()).progress(), name+", reloaded: "+twoSolved)
		}
	}
}

func TestAnEditLeavesTheCoachsSetAsItIs(t *testing.T) {
	storage := fakeStorage{}
	s := withTwoSolved(storage)
	s.do(HideAnswer{false}, InMode(mode.Nudge{By: 1}), HideAnswer{true})
	wantHeights(t, s, "26 1 25 1")
	wantText(t, openedWith(storage, Saved{Link: s.Save().Link}).progress(), twoSolved)
	wantText(t, s.Do(OpenPopup{SharePopup}).Content, opened(coachsSet).Do(OpenPopup{SharePopup}).Content)
	s.do(OpenPopup{}, NextPuzzle{}, StepCase{-1})
	wantHeights(t, s, "25 1 25 1")
}

func TestOtherHeightsSolveNothing(t *testing.T) {
	s := opened(coachsSet)
	s.TypeHeights("1")
	s.guess(1)
	wantText(t, s.progress(), "0 solved")
	wantPart(t, s.View().Heading.Line, "do not count")
	s.do(NextPuzzle{}, StepCase{-1})
	wantText(t, s.View().Heights.Text+" "+s.View().Headline.Answer, "11 30 2 29 ?")
}

func TestAnAnswerThatWasSeenFirstCountsAsRevealed(t *testing.T) {
	for name, see := range map[string]func(*Session){
		"Reveal":          func(s *Session) { s.Do(InMode(mode.Reveal{})) },
		"Reveal and Undo": func(s *Session) { s.do(InMode(mode.Reveal{}), Undo{}) },
		"unticking Hide":  func(s *Session) { s.do(HideAnswer{false}, HideAnswer{true}) },
		"Present":         func(s *Session) { s.Do(Present{true}); s.click("PageDown"); s.Do(Present{false}) },
	} {
		s := opened(coachsSet)
		see(s)
		s.do(StepCase{1}, StepCase{-1})
		s.guess(57)
		wantText(t, name+": "+s.progress(), name+": 0 solved · 1 revealed (#1)")
	}
}

func TestEachPuzzleKeepsItsHintsAndItsGuess(t *testing.T) {
	s := opened(coachsSet)
	s.guess(3)
	s.do(InMode(mode.PuzzleHint{}), StepCase{1}, InMode(mode.PuzzleHint{}), InMode(mode.PuzzleHint{}), StepCase{-1})
	wantText(t, summary(s), "11 30 2 29 | =? | 0 solved | 3 is too few. | hint")
}

// The key and the letters are what browsers hold, so this test must never be changed.
func TestStoredProgressOpens(t *testing.T) {
	stored := fakeStorage{"risers-homework-a38e6d794e067e57": "sr-"}
	wantText(t, openedWith(stored, Saved{Link: coachsSet}).progress(), "✓ 1 solved (#1) · 1 revealed (#2)")
}

func TestDamagedProgressCostsOnlyItself(t *testing.T) {
	for _, damaged := range []string{"", "s", "ssss", "s?s", "{\"a\":1}", "\xff\xfe\xfd", strings.Repeat("s", 1e6)} {
		stored := fakeStorage{"risers-homework-a38e6d794e067e57": damaged}
		wantText(t, openedWith(stored, Saved{Link: coachsSet}).progress(), "0 solved")
		wantText(t, withTwoSolved(stored).progress(), twoSolved)
	}
}

func TestTwoTabsShareOneProgress(t *testing.T) {
	storage := fakeStorage{}
	other := openedWith(storage, Saved{Link: coachsSet})
	s := withTwoSolved(storage)
	other.enter(CaseField, "3")
	other.guess(73)
	s.Do(StepCase{1})
	wantText(t, s.progress(), "✓ 3 solved (#1–3)")

	before := s.Save()
	other.Do(StartOver{})
	wantText(t, openedWith(storage, before).progress(), "0 solved")
}

func TestTheSameCasesInAnotherOrderAreAnotherSet(t *testing.T) {
	storage := fakeStorage{}
	openedWith(storage, Saved{Link: homeworkLink([][]int64{{1}, {2}})}).guess(1)
	wantText(t, openedWith(storage, Saved{Link: homeworkLink([][]int64{{2}, {1}})}).progress(), "0 solved")
}

func TestStartOverClearsEverythingAndCanBeUndone(t *testing.T) {
	for _, storage := range []fakeStorage{{}, nil} {
		s := withTwoSolved(storage)
		s.do(NextPuzzle{}, HideAnswer{false})
		before := summary(s)
		s.do(StartOver{}, StartOver{})
		wantText(t, summary(s), "11 30 2 29 | =? | 0 solved")
		wantText(t, summary(openedWith(storage, s.Save())), "11 30 2 29 | =? | 0 solved")
		s.Do(Undo{})
		wantText(t, summary(s), before)
		s.do(Redo{}, NextPuzzle{})
		wantText(t, summary(s), "25 1 25 1 | =? | 0 solved")
	}
}

func TestACoachMakesASetThatOpensOnItsFirstPuzzle(t *testing.T) {
	storage := fakeStorage{}
	s := openedWith(storage, Saved{})
	s.PasteHeights(text.HomeworkExample)
	s.do(StepCase{1}, StepCase{1}, InMode(mode.Nudge{By: 1}), InMode(mode.Zoom{Direction: 1}), OpenPopup{SharePopup})
	wantPart(t, s.View().Share.Homework, "Hide the answer to make")
	sent := s.do(HideAnswer{true}, HideAnswer{false}, HideAnswer{true}).Content

	student := openedWith(storage, Saved{Link: fragmentOf(sent)})
	wantText(t, student.View().Heading.Source+": "+summary(student), "Puzzle 1 of 3: 1 3 2 | =? | 0 solved")
	wantText(t, student.View().SetName, s.View().SetName)
	student.enter(CaseField, "3")
	wantHeights(t, student, "2 6 1 4")
}

func TestASetMayHaveAnyNumberOfPuzzles(t *testing.T) {
	var cases [][]int64
	for height := range int64(500) {
		cases = append(cases, []int64{height + 1})
	}
	s := opened(homeworkLink(cases))
	for answer := range int64(9) {
		if answer%2 == 0 {
			s.guess(answer + 1)
		} else {
			s.Do(InMode(mode.Reveal{}))
		}
		s.Do(NextPuzzle{})
	}
	wantText(t, s.View().Heading.Source+", "+s.progress(), "Puzzle 10 of 500, ✓ 5 solved (#1, #3, #5, …) · 4 revealed (#2, #4, #6, …)")
	wantPart(t, s.Do(CopyResult{}).Content, "(#1, #3, #5, #7, #9) · 4 revealed (#2, #4, #6, #8)")
}

func TestACoachMendsASetFromItsOwnLink(t *testing.T) {
	s := opened(coachsSet)
	oldName := s.View().SetName
	s.Do(StepCase{1})
	s.PasteHeights("[2, 5]")
	if s.Do(OpenPopup{SharePopup}); !s.View().Share.LacksChange {
		t.Error("Share does not say that the change is left out")
	}
	student := opened(fragmentOf(s.Do(KeepChange{}).Content))
	student.Do(NextPuzzle{})
	wantHeights(t, student, "2 5")
	if v := s.View(); v.SetName != student.View().SetName || v.SetName == oldName || v.Share.LacksChange {
		t.Errorf("the coach sees set %s, and the student %s", v.SetName, student.View().SetName)
	}
}

func TestAnEarlierStudentsGuessesEarnTheNextNothing(t *testing.T) {
	storage := fakeStorage{}
	s := withTwoSolved(storage)
	s.Do(InMode(mode.SeeWhy{}))
	s.openTab(link.Check)
	s.Paste("49")
	olderEntry, otherTab := s.Save(), openedWith(storage, s.Save())
	s.Do(StartOver{})
	wantText(t, summary(s), "11 30 2 29 | =? | 0 solved")

	otherTab.Do(StepCase{-1})
	wantText(t, summary(otherTab), "11 30 2 29 | =? | 0 solved")
	s.Open(olderEntry)
	wantText(t, summary(s), "25 1 25 1 | =? | 0 solved")
}

func TestUndoNeverReplacesTheNextStudentsProgress(t *testing.T) {
	s := withTwoSolved(fakeStorage{})
	s.do(StartOver{}, StepCase{1}, StepCase{1})
	s.guess(73)
	s.do(slices.Repeat([]Action{Undo{}}, 9)...)
	wantText(t, s.progress(), "✓ 1 solved (#3)")
}

func TestAnIdleTabActsOnTheCurrentProgress(t *testing.T) {
	storage := fakeStorage{}
	idle := openedWith(storage, Saved{Link: coachsSet})
	withTwoSolved(storage)
	wantPart(t, idle.Do(CopyResult{}).Content, twoSolved)
	idle.do(StartOver{}, Undo{})
	wantText(t, idle.progress(), twoSolved)
}

func TestARightGuessInPresentSolvesAPuzzle(t *testing.T) {
	s := opened(coachsSet)
	s.Do(Present{true})
	s.guess(57)
	wantText(t, s.progress(), "✓ 1 solved (#1)")
}

func TestAnEmbedsResetStartsItsSetOver(t *testing.T) {
	s := opened(coachsSet)
	s.Do(OpenPopup{SharePopup})
	s = openedWith(fakeStorage{}, Saved{Link: fragmentOf(s.share.embedLink)})
	s.do(InMode(mode.Reveal{}), ResetEmbed{})
	wantText(t, summary(s), "11 30 2 29 | =? | 0 solved")
}
