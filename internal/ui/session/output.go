package session

import (
	"slices"
	"time"

	"github.com/risers/risers/internal/draw/figure"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/mode"
)

// What can be taken out of the page.
const (
	SaveSVG       mode.Verb = "save-svg"
	SavePNG       mode.Verb = "save-png"
	SaveSteps     mode.Verb = "save-steps"
	NarrowFigures mode.Verb = "narrow-figures"
	CopyTable     mode.Verb = "copy-table"
	CopyInput     mode.Verb = "copy-input"
	DownloadInput mode.Verb = "download-input"
	CopyPlan      mode.Verb = "copy-plan"
	DownloadPlan  mode.Verb = "download-plan"
	DownloadTests mode.Verb = "download-tests"
	CopyCode      mode.Verb = "copy-code" // a solution, by its index
)

// Output is something for the browser to do. The zero value is nothing.
type Output struct {
	Kind          OutputKind
	Name, Content string // the name is the file's, also for a text that the browser will not copy
	Width, Height int    // of a picture
	Message       string
	Text          Text
	Focus         mode.FieldID // of a field that has to be mended first
}

// OutputKind says what to do with an Output's content.
type OutputKind int

const (
	Nothing OutputKind = iota
	Download
	Picture // an SVG, to be saved as PNG
	Copy
	Link     // to be copied, with the outcome going to LinkCopied
	LongRead // of the Text, with the outcome going to Load
)

func (s *Session) output(action mode.Action) Output {
	// A change of Share's choices copies again, so that the clipboard never holds a link with the old ones.
	copies := slices.Contains([]mode.Verb{OpenPopup, CopyLink, Hide, KeepPlace}, action.Verb)
	if copies && s.page.popup == SharePopup && s.share.link != "" {
		return Output{Kind: Link, Content: s.share.link}
	}
	switch action.Verb {
	case ReadOtherWay:
		if said := s.intake.notice; said.offersText() && said.other.Size >= LongText {
			return Output{Kind: LongRead, Text: said.other}
		}
	case CopyEmbed:
		if snippet := s.share.snippet(); snippet != "" {
			return Output{Kind: Copy, Name: "risers.html", Content: snippet}
		}
	case CopyCode:
		solution := lesson.Solutions(s.own.Story())[action.Number]
		return Output{Kind: Copy, Name: solution.File, Content: solution.Source}
	case DownloadTests:
		archive, err := judge.Archive(s.own.Story(), s.wording().Language, time.Now())
		if err != nil {
			return Output{Message: err.Error()}
		}
		return Output{Kind: Download, Name: "risers-" + s.own.Story().Key + "-tests.zip", Content: string(archive)}
	}
	if export, found := exports[action.Verb]; found {
		return export.of(s.View())
	}
	return Output{}
}

// export is a way to pass on what is on screen. It is made from the view alone, and so holds no more than that.
type export struct {
	kind    OutputKind
	make    func(View) Output
	ofAPlan bool
}

var exports = map[mode.Verb]export{
	SaveSVG:       {Download, func(v View) Output { return figureOf(v, false, ".svg") }, false},
	SavePNG:       {Picture, func(v View) Output { return figureOf(v, false, ".png") }, false},
	SaveSteps:     {Download, func(v View) Output { return figureOf(v, true, ".svg") }, true},
	CopyTable:     {Copy, tableOf, false},
	CopyInput:     {Copy, inputOf, false},
	DownloadInput: {Download, inputOf, false},
	CopyPlan:      {Copy, planOf, true},
	DownloadPlan:  {Download, planOf, true},
}

func (e export) of(v View) Output {
	switch {
	case v.Withheld != "":
		return Output{Message: v.Withheld}
	case e.ofAPlan && v.Scene.Secret:
		return Output{Message: v.Wording.Say(text.PlanIsHidden)}
	}
	output := e.make(v)
	if output.Name != "" {
		output.Kind = e.kind
	}
	return output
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
	return Output{Name: figure.Stem(v.Scene) + "-plan.txt", Content: string(lesson.PlanText(v.Scene.Row.Heights()))}
}
