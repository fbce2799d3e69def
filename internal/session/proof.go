package session

import (
	"strings"

	"github.com/risers/risers/internal/text"
)

// Proof is the Why tab's argument, with the selected column's numbers.
type Proof struct {
	NoFewer, NoMore, Differences string
	Balance                      string // the rises and the falls, as an equation
}

// Proof words the argument.
func (s *Session) Proof() Proof {
	row, voice, column := s.Row(), s.Voice(), s.selected
	height, left := row.Height(column), row.Height(column-1)
	rise := max(0, height-left)
	forced := text.ForcedNone.With(text.Column(column), text.Number(height), text.Column(column-1), text.Number(left))
	if column == 0 {
		forced = text.ForcedFirst.With(text.Column(column), text.Number(height))
	} else if rise > 0 {
		forced = text.Forced.With(text.Column(column), text.Number(height), text.Column(column-1), text.Number(left), text.Number(rise))
	}
	proof := Proof{
		NoFewer:     voice.Join(forced.In(voice), voice.Say(text.BeginsOnce)),
		NoMore:      voice.Say(text.SliceRows, "1"),
		Differences: voice.Say(text.AsDifferences),
		Balance:     s.balance(),
	}
	if top, found := row.StripAt(column, height); found {
		over := voice.Say(text.StripsOver, text.Column(column), text.Number(height-rise), text.Number(rise))
		instance := voice.Say(text.DifferenceInstance, text.Column(top.Left), text.Column(top.Right), text.Column(top.Right+1))
		proof.NoMore, proof.Differences = voice.Join(proof.NoMore, over), voice.Join(proof.Differences, instance)
	}
	proof.Differences = voice.Join(proof.Differences, voice.Say(text.RisesBalance))
	return proof
}

// balance spells out the rises and the falls of a short row, and gives a long one's totals.
func (s *Session) balance() string {
	const mostColumns, mostCharacters = 16, 80
	row, total := s.Row(), text.Number(s.Row().Answer())
	var rises, falls []string
	for column := 0; column <= row.Len() && row.Len() <= mostColumns; column++ {
		if difference := row.Difference(column); difference > 0 {
			rises = append(rises, text.Number(difference))
		} else if difference < 0 {
			falls = append(falls, text.Number(-difference))
		}
	}
	up, down := strings.Join(rises, " + "), strings.Join(falls, " + ")
	if up == "" || len(up)+len(down) > mostCharacters {
		up, down = total, total
	}
	return s.Say(text.Balance, up, down)
}
