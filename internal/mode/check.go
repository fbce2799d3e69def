package mode

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/risers/risers/internal/board"
	"github.com/risers/risers/internal/editor"
	"github.com/risers/risers/internal/field"
	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/text"
)

// What Check can do.
const (
	LoadTiny Verb = "load-tiny" // the input that exposes a mistake

	PrintedField field.ID = "my-answer"
)

// Check says which known mistakes would print a learner's number.
type Check struct {
	Editing
	About    skyline.Fingerprint
	Printed  string
	Suspects []string // kept, since finding them reads the whole row
	Exposes  string   // the mistake whose tiny input this is
}

// CheckView is what a learner's output suggests.
type CheckView struct {
	Verdict  Reply
	Lead     string
	Suspects []Suspect
	Tests    string
}

// Suspect is a mistake that fits.
type Suspect struct{ ID, Cause, Fix, Tiny string }

func (c *Check) current(b *board.Board) Check {
	if c.About != b.Fingerprint() {
		return Check{}
	}
	return *c
}

func (c *Check) Do(b *board.Board, action Action) {
	mistake, known := lesson.MistakeByID(action.Name)
	if action.Verb != LoadTiny || !known {
		c.Editing.Do(b, action)
		return
	}
	b.Load(mistake.Tiny, editor.Setting{Story: b.Story()})
	*c = Check{About: b.Fingerprint(), Exposes: mistake.ID}
}

// Fields takes any text, since what is wrong with it is part of the diagnosis.
func (c *Check) Fields(b *board.Board) []field.Field {
	take := func(typed string) *text.Message {
		*c = Check{About: b.Fingerprint(), Printed: typed}
		if printed, err := input.Printed(typed); err == nil {
			for _, mistake := range lesson.Suspects(b.Row().Heights(), printed) {
				c.Suspects = append(c.Suspects, mistake.ID)
			}
		}
		return nil
	}
	return append(c.Editing.Fields(b), field.Field{ID: PrintedField, Value: c.current(b).Printed, Take: take, MayBeBlank: true})
}

func (c *Check) Show(b *board.Board, v *View) {
	c.Editing.Show(b, v)
	now, contest := c.current(b), b.Story().Limits
	check := &CheckView{Tests: v.say(text.TestsAbout, text.Number(contest.Columns), text.Number(contest.Height))}
	v.Check = check

	typed := strings.TrimSpace(now.Printed)
	printed, err := input.Printed(typed)
	exposed, exposing := lesson.MistakeByID(now.Exposes)
	switch {
	case exposing:
		check.Lead = v.say(text.TinyLoaded, text.Number(exposed.Prints(b.Row().Heights())), v.Headline.Answer)
	case typed == "" || typed == "-":
	case errors.Is(err, strconv.ErrSyntax):
		check.Verdict = Reply{v.say(text.CheckSyntax, text.Excerpt(typed)), Bad}
	case err == nil && printed == b.Row().Answer():
		check.Verdict = Reply{v.say(text.CheckRight, v.Headline.Answer), Good}
	case len(now.Suspects) == 0:
		check.Verdict, check.Lead = Reply{v.say(text.CheckWrong, v.Headline.Answer), Bad}, v.say(text.CheckUnknown)
	default:
		check.Verdict = Reply{v.say(text.CheckWrong, v.Headline.Answer), Bad}
		check.Lead = v.say(text.CheckSuspects, text.Plain(len(now.Suspects)), text.Number(printed))
	}
	for _, mistake := range lesson.Mistakes {
		if slices.Contains(now.Suspects, mistake.ID) {
			tiny := v.say(text.TinyResult, text.Row(mistake.Tiny), text.Number(mistake.Prints(mistake.Tiny)), text.Number(lesson.Answer(mistake.Tiny)))
			check.Suspects = append(check.Suspects, Suspect{mistake.ID, v.say(mistake.Cause), v.say(mistake.Fix), tiny})
		}
	}
}
