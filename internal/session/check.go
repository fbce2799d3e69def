package session

import (
	"errors"
	"strconv"
	"strings"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/text"
)

// Diagnosis is what a learner's output suggests.
type Diagnosis struct {
	Verdict, Lead string
	Mood          Mood
	Suspects      []lesson.Mistake
}

type check struct {
	printed string
	exposes *lesson.Mistake // the mistake whose tiny input was loaded last
	said    *suspicion      // kept, since finding it reads the whole row
}

type suspicion struct{ suspects []lesson.Mistake }

// Printed is the learner's output as typed.
func (s *Session) Printed() string { return s.check.printed }

// TypePrinted takes the learner's output.
func (s *Session) TypePrinted(typed string) { s.check = check{printed: typed} }

// LoadTiny loads the input that exposes a mistake.
func (s *Session) LoadTiny(mistake lesson.Mistake) {
	s.replace(once, mistake.Tiny)
	s.check = check{exposes: &mistake}
}

// Diagnose judges the learner's output for the current heights.
func (s *Session) Diagnose() Diagnosis {
	typed, answer := strings.TrimSpace(s.check.printed), s.Row().Answer()
	printed, err := input.Printed(typed)
	switch {
	case s.check.exposes != nil:
		wrong := s.check.exposes.Prints(s.Heights())
		return Diagnosis{Mood: Neutral, Lead: s.Say(text.TinyLoaded, text.Number(wrong), text.Number(answer))}
	case typed == "" || typed == "-":
		return Diagnosis{Mood: Neutral}
	case errors.Is(err, strconv.ErrSyntax):
		return Diagnosis{Mood: Bad, Verdict: s.Say(text.CheckSyntax, text.Excerpt(typed))}
	case err == nil && printed == answer:
		return Diagnosis{Mood: Good, Verdict: s.Say(text.CheckRight, text.Number(answer))}
	}
	diagnosis := Diagnosis{Mood: Bad, Verdict: s.Say(text.CheckWrong, text.Number(answer)), Lead: s.Say(text.CheckUnknown)}
	if err != nil { // beyond int64, so no listed mistake prints it
		return diagnosis
	}
	if s.check.said == nil {
		s.check.said = &suspicion{lesson.Suspects(s.Heights(), printed)}
	}
	if diagnosis.Suspects = s.check.said.suspects; len(diagnosis.Suspects) > 0 {
		diagnosis.Lead = s.Say(text.CheckSuspects, text.Plain(len(diagnosis.Suspects)), text.Number(printed))
	}
	return diagnosis
}
