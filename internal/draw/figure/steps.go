package figure

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
)

// MostPanels bounds a sheet, however long the plan.
const MostPanels = 12

// Steps draws the plan as a sheet of panels, as many across as the width allows.
func Steps(scene chart.Scene, width int) Figure {
	const panelPlot, mostAcross = 120, 3
	across := min(max(width/Narrow, 1), mostAcross)
	sheet := page{width: min(float64(width), float64(across)*Narrow*1.25)}
	answer := scene.Row.Answer()
	steps := selection(answer)
	title, detail := total(scene, int(sheet.inner()/11)), scene.Wording.Say(text.AllSteps)
	if int64(len(steps)) < answer {
		detail = scene.Wording.Say(text.SomeSteps, text.Number(len(steps)), text.Number(answer))
	}
	sheet.heading(title, detail)
	sheet.height += margin

	scene.Stage, scene.Emphasis = chart.Planned, chart.NoEmphasis
	var still chart.Scene
	var top float64
	for i, step := range steps {
		if i%across == 0 {
			top = sheet.height
		}
		panel := page{width: sheet.width / float64(across)}
		scene.Done = step
		still = scene.Still(panel.inner(), panelPlot)
		sentence, _ := lesson.SayStep(scene.Row, scene.Wording, step)
		panel.write(sentence, 12.5, "fill", "#17202e", "font-weight", "700")
		panel.height -= 2 * margin // no badge needs the headroom
		panel.place(still)
		sheet.shapes = append(sheet.shapes, chart.Shifted(float64(i%across)*panel.width, top, panel.shapes...))
		sheet.height = max(sheet.height, top+panel.height)
	}
	return sheet.figure(still, title, width)
}

// selection is every step of a short plan, and of a long one the first, the last and even steps between.
func selection(answer int64) []int64 {
	if answer <= 1 {
		return []int64{answer}
	}
	steps := make([]int64, min(answer, MostPanels))
	for i := range steps {
		steps[i] = 1 + lesson.Scale(int64(i), answer-1, int64(len(steps)-1))
	}
	return steps
}
