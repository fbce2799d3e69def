package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// Headline is the answer, and how it comes about.
type Headline struct {
	Laid         string // how many operations the plan has laid, until that is all of them
	Answer, Unit string
	Terms        []Term
	Gloss        string // what the terms are, if there is room to say
	Starts       string
	Spoken       string // the answer as a sentence
	BelowZero    bool   // the row goes below 0, so the terms are not the orange
	Stacked      bool   // the answer is too long to have the sum beside it

	CanPlay, Playing bool
}

// Term is one positive difference in the sum. An ellipsis for omitted terms has the column -1.
type Term struct {
	Text   string
	Column int
	Marked bool
}

// headlineOf returns the headline after some steps of the plan. Its terms include the one at the marked column, if
// that is not negative.
func headlineOf(b *board.Board, wording text.Wording, steps int64, marked int) Headline {
	row := b.Row()
	answer := text.Number(row.Answer())
	h := Headline{Answer: answer, Unit: wording.Say(wording.Story.Unit, answer), Spoken: wording.Say(text.Announce, answer), CanPlay: row.Answer() > 0}
	h.BelowZero = row.Whole().Min < 0
	if steps < row.Answer() {
		h.Laid = text.Number(steps)
	}
	room := roomIn(h, row.Answer(), b.Frame().Size)
	room.sum -= text.BoldWidth(h.Unit + " = ")

	var used float64
	h.Terms, used = listTerms(row, marked, room.sum)
	gloss := wording.Say(text.SumOfRises)
	if len(h.Terms) > 0 && (room.glossHasLine || used+room.glossSize*text.Width(gloss) <= room.sum) {
		h.Gloss = gloss
	}
	h.Starts, h.Stacked = lesson.SayStarts(row, wording, 0, row.Len(), room.starts), room.stacked
	return h
}

// markedColumn returns the column that is pointed at or selected, or else -1.
func markedColumn(b *board.Board) int {
	if _, pointed := b.Pointed(); pointed || b.Place().Selected {
		return b.Described().Column
	}
	return -1
}

// headlineRoom is the room that the headline's lines have, each in ems of its own type. The lines are shortened to fit
// it, because one that wrapped would move the chart during a drag.
type headlineRoom struct {
	sum, starts           float64
	glossSize             float64 // the size of the gloss's type, in ems of the sum's
	stacked, glossHasLine bool
}

// roomIn works out the room from the chart's size. Its sizes, in pixels, are those of web/style/3-headline.css.
func roomIn(h Headline, answer int64, size chart.Size) headlineRoom {
	width, number := size.OuterWidth(), text.BoldWidth(h.Answer)
	if h.Laid != "" { // The count is given the room of its last value, and the answer follows it at half the size.
		number = text.BoldWidth(text.Number(answer-1)) + number/2 + 0.7
	}
	if size.Gutter < chart.WideGutter {
		if len(h.Answer) > 2 || 38*number > 0.3*width || width < 280 {
			return headlineRoom{sum: width / 13, starts: width / 12, glossSize: 12.0 / 13, stacked: true}
		}
		return headlineRoom{sum: (width - 38*number - 58) / 14, starts: width / 12, glossHasLine: true}
	}
	const play = 130
	if len(h.Answer) > 3 {
		number *= 32
	} else {
		number *= 56
	}
	if number > 0.4*width {
		return headlineRoom{sum: (width - play) / 14, starts: (width - play) / 13, glossSize: 1, stacked: true}
	}
	return headlineRoom{sum: (width - play - number) / 18, starts: (width - play - number) / 14, glossSize: 14.0 / 18}
}

// listTerms returns the page of terms that includes the marked column's, and about how many ems it takes. Paging keeps
// the terms from shifting with every move of the pointer.
func listTerms(row *skyline.Skyline, marked int, room float64) (terms []Term, used float64) {
	total := row.TermCount()
	if total == 0 {
		return nil, 0
	}
	plus, largest := text.BoldWidth(" + "), max(0, row.Whole().Max)-min(0, row.Whole().Min)
	width := text.BoldWidth(text.Number(largest)) + plus
	perPage := total
	if float64(total)*width-plus > room || total > lesson.MostListed {
		perPage = min(max(1, int((room-text.BoldWidth("… + …"))/width)), lesson.MostListed)
	}
	skipped := min(row.Summary(0, max(0, marked)).StepsUp, total-1) / perPage * perPage
	ellipsis := Term{Text: "…", Column: -1}
	if skipped > 0 {
		terms = append(terms, ellipsis)
	}
	for _, column := range row.Terms(skipped, perPage) {
		terms = append(terms, Term{Text: text.Number(row.Difference(column)), Column: column, Marked: column == marked})
	}
	if skipped+perPage < total {
		terms = append(terms, ellipsis)
	}
	return terms, float64(len(terms)) * width
}
