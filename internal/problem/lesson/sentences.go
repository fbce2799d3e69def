package lesson

import (
	"math/bits"
	"strings"

	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
)

// MostListed is the most terms or columns that a sentence lists. It bounds the work in a step of a
// drag, however wide the screen.
const MostListed = 24

// SayStarts says where operations begin among some columns. It lists as many as fit in room ems, and at least one.
func SayStarts(row *skyline.Skyline, wording text.Wording, from, to int, room float64) string {
	const narrow = 32 // Below this many ems, a shorter sentence leaves more room for the numbers.
	total := row.Summary(from, to).Starts
	if total == 0 {
		return wording.Say(text.NoStarts)
	}
	columns, count := row.Starts(row.StartsBefore(from), min(total, MostListed)), text.Plain(total)
	list, whole := listColumns(wording, columns, total, room-text.Width(wording.Say(text.StartsAt, "", count)))
	if whole || room >= narrow {
		return wording.Say(text.StartsAt, list, count)
	}
	list, _ = listColumns(wording, columns, total, room-text.Width(wording.Say(text.StartsAtBriefly, "", count)))
	return wording.Say(text.StartsAtBriefly, list, count)
}

// listColumns lists the first of total columns in room ems, and reports whether all of them fit.
func listColumns(wording text.Wording, columns []int, total int, room float64) (list string, whole bool) {
	comma := wording.Say(text.ListComma)
	commaWidth, ellipsisWidth := text.Width(comma), text.Width(comma+"…")
	room += commaWidth // The first number has none.
	numbers := make([]string, 0, MostListed+1)
	for _, column := range columns {
		number := text.Column(column)
		room -= commaWidth + text.Width(number)
		isLast := len(numbers) == total-1
		if len(numbers) > 0 && (room < 0 || !isLast && room < ellipsisWidth) {
			break
		}
		numbers = append(numbers, number)
	}
	if len(numbers) < total {
		return strings.Join(append(numbers, "…"), comma), false
	}
	return strings.Join(numbers, comma), room >= 0
}

// SaySum spells out the sum of the rises, if it takes at most room characters.
func SaySum(row *skyline.Skyline, room int) (sum string, whole bool) {
	if total := row.TermCount(); total == 0 || total > MostListed {
		return "", false
	}
	var terms []string
	for _, column := range row.Terms(0, MostListed) {
		terms = append(terms, text.Number(row.Difference(column)))
	}
	sum = strings.Join(terms, " + ")
	return sum, len(sum) <= room
}

// SayPlace names a column, or the place after the last.
func SayPlace(row *skyline.Skyline, wording text.Wording, place int) string {
	if place == row.Len() {
		return wording.Say(text.TheEnd)
	}
	return wording.Say(text.OneColumn, text.Column(place))
}

// SayStep describes a step of the plan, and how it changes the differences of what is built.
// With byGroups, the step includes the equal operations that come just before it.
func SayStep(row *skyline.Skyline, wording text.Wording, step int64, byGroups bool) (sentence, changes string) {
	number, of := text.Number(step), text.Number(row.Answer())
	if step == 0 {
		return wording.Say(text.BeforeFirst, of), ""
	}
	strip, _ := row.StripOf(step)
	wording = wording.For(strip.Count)
	left, right, after := text.Column(strip.Left), text.Column(strip.Right), SayPlace(row, wording, strip.Right+1)
	side := skyline.SideOf(strip.Count)
	if count := step - strip.Before; byGroups && count > 1 {
		columns := SayColumns(wording, strip.Left, strip.Right-strip.Left+1)
		sentence = wording.Say(text.GroupSpans, text.Number(strip.Before+1), number, of, columns)
		return sentence, wording.Say(text.GroupChanges, text.Signed(side.Times(count)), left, text.Signed(side.Times(-count)), after)
	}
	changes = wording.Say(text.StepChanges, text.Signed(side.Times(1)), left, text.Signed(side.Times(-1)), after)
	if strip.Left == strip.Right {
		return wording.Say(text.StepAlone, number, of, left), changes
	}
	return wording.Say(text.StepSpans, number, of, left, right), changes
}

// Scale returns part × by / of, rounded down, without overflow. It requires part ≤ of.
func Scale(part, by, of int64) int64 {
	if of == 0 {
		return 0
	}
	high, low := bits.Mul64(uint64(part), uint64(by))
	scaled, _ := bits.Div64(high, low, uint64(of))
	return int64(scaled)
}

// SayColumns names one column, or a run of several.
func SayColumns(wording text.Wording, first, count int) string {
	if count == 1 {
		return wording.Say(text.OneColumn, text.Column(first))
	}
	return wording.Say(text.SomeColumns, text.Column(first), text.Plain(first+count))
}
