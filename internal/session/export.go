package session

import (
	"strings"

	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/text"
)

// Figure is the chart as an SVG file. Practice is not part of it.
func (s *Session) Figure() string {
	const room = 60
	scene, voice := s.Scene(), s.Voice()
	if scene.Look == chart.Moves {
		scene.Look = chart.Rises
	}
	if s.hidden {
		return scene.Figure(voice.Language.Tag(), voice.Say(text.HowFew), voice.Tell(text.Question))
	}
	answer, unit := s.Answer()
	title := answer + " " + unit
	var terms []string
	for _, term := range listTerms(s.Row(), 0, room-len(answer)*3/2-len(unit)) {
		terms = append(terms, term.Text)
	}
	if sum := strings.Join(terms, " + "); len(terms) > 1 && len(title)+len(sum) <= room {
		title = voice.Say(text.FigureTitle, title, sum)
	}
	return scene.Figure(voice.Language.Tag(), title, sayStarts(s.Row(), voice, room))
}

// FigureHasRoomForStrips is false if a figure would have to show bars instead.
func (s *Session) FigureHasRoomForStrips() bool {
	return chart.FigureFrame(s.View(), 1).CanShowStrips()
}

// MostTableColumns is the most columns that a table holds.
const MostTableColumns = 5000

// Table is the columns in view in Markdown: across the page like the chart if
// they are few, and otherwise down it.
func (s *Session) Table() (markdown string, fits bool) {
	const mostAcross = 20
	view, row := s.View(), s.Row()
	if view.Len() > MostTableColumns {
		return "", false
	}
	lines := [][]string{{"i", "h", "Δ"}}
	for column := view.From; column < view.To; column++ {
		lines = append(lines, []string{text.Column(column), text.Number(row.Height(column)), text.Signed(row.Difference(column))})
	}
	if s.hidden {
		for i := range lines {
			lines[i] = lines[i][:2]
		}
	}
	if view.Len() <= mostAcross {
		lines = transpose(lines)
	}
	var table strings.Builder
	for i, cells := range lines {
		table.WriteString("| " + strings.Join(cells, " | ") + " |\n")
		if i == 0 {
			table.WriteString(strings.Repeat("|--:", len(cells)) + "|\n")
		}
	}
	return table.String(), true
}

func transpose(lines [][]string) [][]string {
	turned := make([][]string, len(lines[0]))
	for _, cells := range lines {
		for i, cell := range cells {
			turned[i] = append(turned[i], cell)
		}
	}
	return turned
}
