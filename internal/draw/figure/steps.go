package figure

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
)

// MostPanels is the most panels on a sheet, however long the plan is.
const MostPanels = 12

// Steps draws the plan as a sheet of panels, as many side by side as the width and the columns allow.
func Steps(scene chart.Scene, width int) Figure {
	const panelPlot, mostAcross = 120, 3
	across := min(max(width/Narrow, 1), mostAcross)
	sheet := page{width: layoutWidth(scene, width, float64(across)*Narrow*1.25)}
	if legible := int(sheet.width / legibleWidth(scene)); legible > 0 { // fewer and wider panels keep every column's numbers
		across = min(across, legible)
	}
	title := sayTotal(scene, int(sheet.inner()/11))
	scene.ByGroups = scene.ByGroups || scene.Still(sheet.width, panelPlot).Tall()
	steps, detail := stepsInView(scene)
	sheet.heading(title, detail)
	sheet.height += margin

	scene.Stage, scene.Emphasis, scene.Omit = chart.Planned, chart.NoEmphasis, 0
	var still chart.Scene
	var drawn chart.Standalone
	var top float64
	for i, step := range steps {
		if i%across == 0 {
			top = sheet.height
		}
		panel := page{width: sheet.width / float64(across)}
		scene.Done = step
		still = scene.Still(panel.inner(), panelPlot)
		sentence, _ := lesson.SayStep(scene.Row, scene.Wording, step, scene.ByGroups)
		panel.write(sentence, detailSize, "fill", dark, "font-weight", "700")
		panel.height -= 1.5 * margin // a panel has no badges, so it needs less room above its plot
		drawn = still.Standalone()
		panel.addChart(drawn)
		sheet.shapes = append(sheet.shapes, chart.Shifted(float64(i%across)*panel.width, top, panel.shapes...))
		sheet.height = max(sheet.height, top+panel.height)
	}
	lacksHeights := sheet.listHeights(still, drawn.EveryHeight)
	return sheet.figure(still, title, width, shapesCaveat(still, drawn), lacksHeights)
}

// stepsInView picks the steps to draw from those that begin in view, and returns a sentence that says
// how they were picked.
func stepsInView(scene chart.Scene) (steps []int64, detail string) {
	row, say := scene.Row, scene.Wording.Say
	first, last := row.Summary(0, scene.From).Rises+1, row.Summary(0, scene.To).Rises
	if first > last { // every operation in view begins to the left of it
		return []int64{last}, say(text.NoStarts)
	}
	steps, all := lesson.Stops(row, first, last, scene.ByGroups, MostPanels)
	switch {
	case all && scene.ByGroups:
		detail = say(text.AllGroups)
	case all:
		detail = say(text.AllSteps)
	case scene.ByGroups:
		detail = say(text.SomeGroups, text.Number(len(steps)))
	default:
		detail = say(text.SomeSteps, text.Number(len(steps)), text.Number(last-first+1))
	}
	if scene.Len() < row.Len() {
		detail = scene.Wording.Join(detail, say(text.StepsInView), "("+sayView(scene)+")")
	}
	return steps, detail
}
