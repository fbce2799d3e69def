package session

import (
	"time"

	"github.com/risers/risers/internal/draw/figure"
	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
)

// export makes a file or a copy from the current view. The view has no hidden answer in it to leak, and says
// whether anything may be passed on.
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

// SaveFigure saves the chart, or the plan as one sheet: as SVG by Download, or as PNG by Picture.
type SaveFigure struct{ By OutputKind }

func (a SaveFigure) apply(s *Session) Output {
	extension := ".svg"
	if a.By == Picture {
		extension = ".png"
	}
	return export(s, a.By, func(v View) Output { return figureOf(v, extension) })
}

// SetFigureSheet picks between the chart as it is and a sheet of the plan's steps.
type SetFigureSheet struct{ On bool }

func (a SetFigureSheet) apply(s *Session) Output {
	s.page.figureSheet = a.On
	return Output{}
}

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

// DownloadCases saves all of a file's cases as text, for when they do not fit in a link.
type DownloadCases struct{}

func (DownloadCases) apply(s *Session) Output {
	return export(s, Download, func(v View) Output {
		if v.Cases.Count < 2 {
			return Output{}
		}
		cases := s.board.AllCases()
		for i := range cases {
			cases[i].HasExpected = cases[i].HasExpected && !v.Share.Hidden && !v.Scene.Secret
		}
		return Output{Name: "risers-" + text.Plain(len(cases)) + "-cases.txt", Content: input.AsSamples(cases)}
	})
}

// ExportPlan copies or downloads the plan as text.
type ExportPlan struct{ By OutputKind }

func (a ExportPlan) apply(s *Session) Output { return export(s, a.By, planOf) }

// CopySolution copies one of the story's solutions.
type CopySolution struct{ Index int }

func (a CopySolution) apply(s *Session) Output {
	solution := lesson.Solutions(s.board.Story())[a.Index]
	return Output{Kind: Copy, Name: solution.File, Content: solution.Source}
}

// DownloadTests saves the story's tests as a zip.
type DownloadTests struct{}

func (DownloadTests) apply(s *Session) Output {
	archive, err := judge.Archive(s.board.Story(), s.wording().Language, time.Now())
	if err != nil {
		return Output{Message: err.Error()}
	}
	return Output{Kind: Download, Name: "risers-" + s.board.Story().Key + "-tests.zip", Content: string(archive)}
}

func figureOf(v View, extension string) Output {
	sheet := v.FigureSheet
	if sheet && v.Scene.Secret {
		return Output{Message: v.Wording.Say(text.PlanIsHidden)}
	}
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
