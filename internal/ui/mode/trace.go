package mode

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/problem/lesson"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
)

// Trace steps through the solution's loop beside the chart. It does not edit.
type Trace struct {
	passive
	lesson.Trace
}

// CodeView is the loop, with the statement that has just run and the variables after it.
type CodeView struct {
	Lines     []lesson.CodeLine
	Current   lesson.Statement
	Variables [3]string // h, left and total
}

// traceSlide returns the slide that steps through the loop. The guided lesson and a presentation both have it.
func traceSlide(words text.Phrase, heights []int64) slide {
	return slide{
		title: text.LoopTitle, words: words, heights: heights, omit: plainBars,
		mode: func(s *Set) Mode { return &s.Trace },
		step: func(s *Set, b *board.Board, direction int) bool { return s.Trace.step(b, direction) },
		end:  func(s *Set, b *board.Board) { s.Trace.Trace = runOn(b).End() },
		done: func(s *Set, b *board.Board) bool { return s.Trace.place(b) == runOn(b).End() },
		show: func(s *Set, b *board.Board, v *Content) { s.Trace.showCode(b, v) },
	}
}

func runOn(b *board.Board) lesson.Run { return lesson.Run{Row: b.Row(), Signed: b.Story().Signed} }

// place returns the current trace, or the start of the run if the trace is not valid for these heights.
func (t *Trace) place(b *board.Board) lesson.Trace {
	if runOn(b).Valid(t.Trace) {
		return t.Trace
	}
	return lesson.Trace{}
}

func (t *Trace) step(b *board.Board, direction int) (stepped bool) {
	before := t.place(b)
	t.Trace = runOn(b).Step(before, direction)
	if column := min(t.Column, b.Row().Len()-1); b.Frame().Legible() {
		b.BringIntoView(column)
	} else {
		b.ZoomToRead(column)
	}
	return t.Trace != before
}

// show marks the loop's column.
func (t *Trace) show(b *board.Board, v *Content) {
	at := t.place(b)
	v.Scene.Selected, v.Scene.Pointed = chart.Range{}, chart.Range{}
	if at.Statement != lesson.Start && at.Statement != lesson.Print {
		v.Scene.Selected = chart.Column(at.Column)
	}
}

func (t *Trace) showCode(b *board.Board, v *Content) {
	at, run := t.place(b), runOn(b)
	h, left, total := run.Variables(at)
	code := &CodeView{lesson.Loop(b.Story(), v.Slide.Language), at.Statement, [3]string{text.Number(h), text.Number(left), text.Number(total)}}
	reply := Reply{Mood: Neutral}
	switch at.Statement {
	case lesson.Start:
		reply.Text, code.Variables[0] = v.say(text.TraceStart), "–"
	case lesson.Read:
		reply.Text = v.say(text.TraceRead, lesson.SayPlace(b.Row(), v.Scene.Wording, at.Column), text.Number(h))
	case lesson.Compare:
		reply.Text = v.say(text.TraceLevel, text.Number(h), text.Number(left))
		if h > left {
			reply.Text = v.say(text.TraceRises, text.Number(h), text.Number(left))
		}
	case lesson.Add:
		reply.Text = v.say(text.TraceAdd, text.Number(h-left), text.Number(total))
		v.Scene.Outlined = []chart.Cells{{Range: chart.Column(at.Column), Base: left, Count: h - left}}
	case lesson.Remember:
		reply.Text = v.say(text.TraceRemember, text.Number(h))
	case lesson.Print:
		reply = Reply{v.say(text.TracePrint, text.Number(total)), Good}
	}
	v.Slide.Code, v.Slide.Reply = code, reply
	v.Slide.Step, v.Slide.CanStep, v.Slide.CanReset = v.say(text.RunLine), at != run.End(), true
	v.Slide.HasNext = v.Slide.HasNext || v.Slide.CanStep
	v.Headline = Headline{Answer: text.Number(total), Unit: "total", Stacked: v.Headline.Stacked}
}
