package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/ui/mode"
)

func (s *Session) stepSlide(count int) {
	s.do(slices.Repeat([]Action{InMode(mode.StepSlide{})}, count)...)
}

// change adds 1 to each place with a positive number, counted from 1, and takes 1 from each with a negative one.
func (s *Session) change(places ...int) {
	for _, place := range places {
		s.Do(InMode(mode.ChangeDifference{Place: max(place, -place) - 1, Direction: place / max(place, -place)}))
	}
}

func (s *Session) dragTowersTo(heights ...float64) {
	for column, height := range heights {
		s.stroke(s.at(column+1, float64(s.board.Row().Height(column))), s.at(column+1, height))
	}
}

func atReverseQuestion(options string) *Session {
	s := opened("lesson=8" + options)
	s.Do(InMode(mode.ResetSlide{}))
	return s
}

func TestTheRunningSumFindsOneHeightInEachStep(t *testing.T) {
	s := opened("lesson=8")
	s.change(1)
	for found, want := range []string{
		"", "h[1] = h[0] + d[1] = 0 + 1 = 1. A brick begins here.", "h[2] = h[1] + d[2] = 1 + 1 = 2. A brick begins here.",
		"h[3] = h[2] + d[3] = 2 + 0 = 2. The same bricks carry on.", "h[4] = h[3] + d[4] = 2 + 0 = 2. The same bricks carry on.",
		"h[5] = h[4] + d[5] = 2 + (−1) = 1. A brick has just ended.",
	} {
		v := s.View()
		wantText(t, v.Slide.Reply.Text, want)
		if last := found == 5; v.Scene.Unknown != (chart.Range{From: found, To: 5}) || !v.Slide.Example || v.Slide.CanStep == last || v.Slide.Done {
			t.Errorf("with %d found, %v is unknown and the slide is %+v", found, v.Scene.Unknown, v.Slide)
		}
		s.stepSlide(1)
	}
	v := s.View()
	wantText(t, fmt.Sprint(v.Slide.Differences, v.Scene.Row.Heights(), v.Slide.Lines, v.Slide.Reply.Text), "[0 0 0 0 0 0] [0 0 0 0 0] []")
}

func TestTheReverseQuestionNamesEachSlipAndNeedsBothParts(t *testing.T) {
	s := atReverseQuestion("")
	s.change(1, -3)
	wantPart(t, s.reply(), "Put d[3] back to 0: its −1 belongs one place further, in d[4]")
	s.change(3, 3)
	wantPart(t, s.reply(), "d[3] should not be +1")
	s.change(-3, -4, 2)
	wantText(t, s.reply(), "3 of the 6 changes made.")
	s = restored(s.Save())
	s.change(2, -4, -6)
	wantPart(t, s.reply(), "d is right")
	s.dragTowersTo(1, 2)
	wantPart(t, s.reply(), "d is right")
	s.dragTowersTo(1, 2, 3, 1)
	wantPart(t, s.reply(), "Tower 2 is not at its height")
	s.dragTowersTo(1, 3)
	wantPart(t, s.reply(), "Tower 5 is not at its height")
	if s.dragTowersTo(1, 3, 3, 1, 1); !s.View().Slide.Done {
		t.Errorf("the right answer gets %q", s.reply())
	}

	s.Do(InMode(mode.ResetSlide{}))
	wantText(t, fmt.Sprint(s.View().Slide.Differences, s.View().Heights.Text), "[0 0 0 0 0 0]0 0 0 0 0")
	if s.dragTowersTo(1, 3, 3, 1, 1); s.View().Slide.Done {
		t.Error("the heights alone pass")
	}
	wantPart(t, s.reply(), "Those are the heights")
}

func TestAClickerGoesOnFromAReverseQuestionThatTheRoomAnswered(t *testing.T) {
	s := atReverseQuestion("&present=1")
	s.change(1, -4, 2, -6, 2, -4)
	s.dragTowersTo(1, 3, 3, 1, 1)
	s.click("PageDown")
	wantText(t, s.View().Slide.Title, "The whole solution")
}

func TestShowMeGoesOnFromTheChangesThatTheLearnerHasMade(t *testing.T) {
	s := atReverseQuestion("")
	s.change(1, -4)
	s.stepSlide(1)
	wantText(t, s.reply(), "The brick from 2 to 5 adds 1 to d[2], and takes 1 from d[6].")
	s.change(2, -4)
	s.stepSlide(1)
	wantPart(t, s.reply(), "✓ Right")
}

func TestADamagedVisitCannotGiveTheExampleOtherTowers(t *testing.T) {
	saved := opened("lesson=8").Save()
	saved.Notes = strings.Replace(saved.Notes, "[0,0,0,0,0]", "[0,0,0,0,0,0]", 1)
	wantPart(t, saved.Notes, "[0,0,0,0,0,0]")
	wantText(t, restored(saved).View().Heights.Text, "0 0 0 0 0")
}
