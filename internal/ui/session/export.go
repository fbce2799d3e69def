package session

import (
	"time"

	"github.com/risers/risers/internal/draw/figure"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
)

// export passes on what is on screen. It is made from the view alone, and so holds no more than that.
func export(s *Session, kind OutputKind, from func(View) Output) Output {
	v := s.View()
	if v.Withheld != "" {
		return Output{Message: v.Withheld}
	}
	output := from(v)
	if output.Name != "" {
		output.Kind = kind
	}
	return output
}

// SaveSVG saves the chart as a figure.
type SaveSVG struct{}

func (SaveSVG) apply(s *Session) Output {
	return export(s, Download, func(v View) Output { return figureOf(v, false, ".svg") })
}

// SavePNG is SaveSVG in pixels.
type SavePNG struct{}

func (SavePNG) apply(s *Session) Output {
	return export(s, Picture, func(v View) Output { return figureOf(v, false, ".png") })
}

// SaveSteps saves the plan as one sheet.
type SaveSteps struct{}

func (SaveSteps) apply(s *Session) Output { return export(s, Download, sheetOf) }

// ToggleNarrowFigures switches between figures for articles and for phones.
type ToggleNarrowFigures struct{}

func (ToggleNarrowFigures) apply(s *Session) Output {
	s.page.narrowFigures = !s.page.narrowFigures
	return Output{}
}

// CopyTable copies the columns in view as Markdown.
type CopyTable struct{}

func (CopyTable) apply(s *Session) Output { return export(s, Copy, tableOf) }

// ExportInput copies or downloads the heights as a judge gives them.
type ExportInput struct{ By OutputKind }

func (a ExportInput) apply(s *Session) Output { return export(s, a.By, inputOf) }

// ExportPlan copies or downloads the plan as text.
type ExportPlan struct{ By OutputKind }

func (a ExportPlan) apply(s *Session) Output { return export(s, a.By, planOf) }

// CopySolution copies one of the story's solutions.
type CopySolution struct{ Index int }

func (a CopySolution) apply(s *Session) Output {
	solution := lesson.Solutions(s.own.Story())[a.Index]
	return Output{Kind: Copy, Name: solution.File, Content: solution.Source}
}

// DownloadTests saves the story's tests as a zip.
type DownloadTests struct{}

func (DownloadTests) apply(s *Session) Output {
	archive, err := judge.Archive(s.own.Story(), s.wording().Language, time.Now())
	if err != nil {
		return Output{Message: err.Error()}
	}
	return Output{Kind: Download, Name: "risers-" + s.own.Story().Key + "-tests.zip", Content: string(archive)}
}

func figureOf(v View, sheet bool, extension string) Output {
	draw, width := figure.Of, figure.Wide
	if sheet {
		draw = figure.Steps
	}
	if v.NarrowFigures {
		width = figure.Narrow
	}
	f := draw(v.Scene, width)
	return Output{Name: figure.Name(v.Scene, width, sheet) + extension, Content: f.SVG, Width: f.Width, Height: f.Height, Message: f.Caveat}
}

func sheetOf(v View) Output {
	if v.Scene.Secret {
		return Output{Message: v.Wording.Say(text.PlanIsHidden)}
	}
	return figureOf(v, true, ".svg")
}

func tableOf(v View) Output {
	table, fits := figure.Table(v.Scene)
	if !fits {
		return Output{Message: v.Wording.Say(text.TableTooLong, text.Number(figure.MostTableColumns))}
	}
	return Output{Name: figure.Stem(v.Scene) + ".md", Content: table}
}

func inputOf(v View) Output {
	return Output{Name: figure.Stem(v.Scene) + ".in", Content: judge.Input(v.Story, v.Scene.Row.Heights())}
}

func planOf(v View) Output {
	if v.Scene.Secret {
		return Output{Message: v.Wording.Say(text.PlanIsHidden)}
	}
	return Output{Name: figure.Stem(v.Scene) + "-plan.txt", Content: string(lesson.PlanText(v.Scene.Row.Heights()))}
}
