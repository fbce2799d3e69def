package session

import (
	"strings"

	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/text"
)

// Figure is what the chart shows, as an SVG file.
func (s *Session) Figure() string {
	const room = 60
	scene, voice := s.Scene(), s.Voice()
	if s.hidden {
		return scene.Figure(voice.Language.Tag(), voice.Say(text.HowFew), voice.Say(voice.Story.Question))
	}
	answer, _ := s.Answer()
	title := voice.Say(text.AtLeast, answer)
	var terms []string
	for _, term := range listTerms(s.Row(), 0, room-len(answer)/2-len(title)) {
		terms = append(terms, term.Text)
	}
	if sum := strings.Join(terms, " + "); len(terms) > 1 && len(title)+len(sum) <= room {
		title = voice.Say(text.FigureTitle, title, sum)
	}
	return scene.Figure(voice.Language.Tag(), title, sayStarts(s.Row(), voice, room))
}

// FigureCaveat says so if a figure has no room for the strips that were asked for.
func (s *Session) FigureCaveat() string {
	if s.Scene().Look == chart.Strips && !chart.FigureFrame(s.View(), 1).CanShowStrips() {
		return s.Say(text.FigureShowsBars)
	}
	return ""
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
	if view.To == row.Len() && !s.hidden { // the last fall, which makes the differences balance
		lines = append(lines, []string{"n+1", "0", text.Signed(row.Difference(view.To))})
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
