package lesson

import (
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
)

// SayEdit says what a change of one height did to the answer, and which of the two differences beside it did that.
func SayEdit(row *skyline.Skyline, wording text.Wording, column int, before int64) string {
	left, now, right := row.Height(column-1), row.Height(column), row.Height(column+1)
	here := max(0, now-left) - max(0, before-left)
	next := max(0, right-now) - max(0, right-before)

	answer := text.Number(row.Answer())
	change := text.Number(row.Answer()-here-next) + " → " + answer
	sayRise := func(place int, by int64) string {
		if by > 0 {
			return wording.Say(text.RiseGrew, SayPlace(row, wording, place), amount(by))
		}
		return wording.Say(text.RiseShrank, SayPlace(row, wording, place), amount(by))
	}
	switch {
	case here == 0 && next == 0:
		return wording.Say(text.OnlyFallsChanged, answer, text.Column(column))
	case here+next == 0:
		gains, loses := SayPlace(row, wording, column), SayPlace(row, wording, column+1)
		if here < 0 {
			gains, loses = loses, gains
		}
		return wording.Say(text.RiseMoved, answer, gains, amount(here), loses)
	case next == 0:
		return wording.Say(text.OneRiseChanged, change, sayRise(column, here))
	case here == 0:
		return wording.Say(text.OneRiseChanged, change, sayRise(column+1, next))
	}
	signed := func(by int64) string {
		if by < 0 {
			return "−" + amount(by)
		}
		return "+" + amount(by)
	}
	return wording.Say(text.BothRisesChanged, change, signed(here), SayPlace(row, wording, column), signed(next), SayPlace(row, wording, column+1))
}

// amount shortens a long one, which the two answers give exactly, so that the line stays short.
func amount(change int64) string {
	if size := skyline.Size(change); size < 100_000 {
		return text.Number(size)
	}
	return text.Short(skyline.Size(change))
}
