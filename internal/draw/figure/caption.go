package figure

import (
	"strconv"
	"strings"

	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
)

// caption returns a title and a line of detail that describe what is drawn. room is about how many
// characters fit on a line of the title.
func caption(s chart.Scene, room int) (title, detail string) {
	const startsRoom = 52 // in ems: one line of a wide figure, and two or three of a narrow one
	wording := s.Wording
	switch {
	case s.Stage == chart.Attempted:
		title, detail = wording.Say(text.SoFar, text.Number(lesson.Used(s.Laid))), wording.Say(wording.Story.Rule)
	case s.Secret:
		title, detail = wording.Say(wording.Story.Question), wording.Say(wording.Story.Rule)
	case s.Stage == chart.Planned:
		title, detail = lesson.SayStep(s.Row, wording, s.Done, s.ByGroups)
	case s.Len() < s.Row.Len():
		begun := wording.Say(text.BeginInView, text.Number(s.Row.Summary(s.From, s.To).Rises), text.Number(s.Row.Answer()))
		return sayView(s), wording.Join(begun, lesson.SayStarts(s.Row, wording, s.From, s.To, startsRoom))
	default:
		return sayTotal(s, room), lesson.SayStarts(s.Row, wording, s.From, s.To, startsRoom)
	}
	if s.Len() < s.Row.Len() {
		detail = wording.Join(detail, "("+sayView(s)+")")
	}
	return title, detail
}

// sayView says which columns of the row are in view.
func sayView(s chart.Scene) string {
	return s.Wording.Say(text.PartOfRow, text.Column(s.From), text.Plain(s.To), text.Number(s.Row.Len()))
}

// sayTotal gives the answer, followed by its sum if that is short.
func sayTotal(s chart.Scene, room int) string {
	title := s.Wording.Say(text.AtLeast, text.Number(s.Row.Answer()))
	if sum, whole := lesson.SaySum(s.Row, min(room+2, 60)); whole && s.Row.TermCount() > 1 {
		return s.Wording.Say(text.FigureTitle, title, sum)
	}
	return title
}

// Stem returns the start of the name of any file made from a row. It holds the heights or, for a long
// row, their count and a hash.
func Stem(s chart.Scene) string {
	const mostSpelled = 32
	heights := s.Row.Heights()
	if len(heights) <= mostSpelled {
		if spelled := strings.ReplaceAll(strings.ReplaceAll(input.AsList(heights), "-", "m"), " ", "-"); len(spelled) <= mostSpelled {
			return "risers-" + spelled
		}
	}
	return "risers-n" + text.Plain(len(heights)) + "-" + strconv.FormatUint(uint64(s.Row.Fingerprint())>>40, 16)
}

// Name returns a figure's file name, without an extension. Different figures of the same row get
// different names.
func Name(s chart.Scene, width int, sheet bool) string {
	words := []string{Stem(s), string(s.Look)}
	add := func(wanted bool, word string) {
		if wanted {
			words = append(words, word)
		}
	}
	add(s.Len() < s.Row.Len(), "view-"+text.Column(s.From)+"-"+text.Plain(s.To))
	add(s.Secret, "puzzle")
	add(sheet, "steps")
	add(!sheet && s.Stage == chart.Planned, "step-"+text.Plain(s.Done))
	add(!sheet && s.Stage == chart.Attempted, "try-"+text.Plain(lesson.Used(s.Laid)))
	add(!sheet && s.Emphasis == chart.OnRises, "rises")
	add(!sheet && s.Emphasis == chart.OnStrips, "strips")
	add(!sheet && s.Stage == chart.Standing && !s.Omits(chart.Differences), "differences")
	add(s.Wording.Language != text.English, string(s.Wording.Language))
	add(width != Wide, text.Plain(width)+"px")
	return strings.Join(words, "-")
}
