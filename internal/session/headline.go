package session

import (
	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/skyline"
	"github.com/risers/risers/internal/text"
)

// Term is one rise in the sum. The one that stands for those left out has no column.
type Term struct {
	Text   string
	Column int
	Marked bool
}

// mostListed bounds the work of a drag step, whatever the width.
const mostListed = 24

// Question is the sentence above the answer, or a warning that the chart is not what was asked for.
func (s *Session) Question() (sentence string, warning bool) {
	switch {
	case s.linkFailed:
		return s.Say(text.NotYourLink), true
	case s.practice.borrowed:
		return s.Say(text.Borrowed), false
	}
	if sentence = s.Say(s.Story.Words.Question); s.embed && !s.hidden {
		sentence = s.Voice().Join(sentence, s.Say(text.EmbedHint))
	}
	return sentence, false
}

// Answer is the number, and the words after it.
func (s *Session) Answer() (number, unit string) {
	if s.hidden {
		return "?", ""
	}
	number = text.Number(s.Row().Answer())
	const sentenceWidth, digitWidth = 170, 14
	if s.width < float64(sentenceWidth+digitWidth*len(number)) && len(number) > 3 { // the sentence would be cut off
		return number, s.Say(s.Story.Words.Unit, number)
	}
	return number, s.Say(text.SumOfRises, s.Say(s.Story.Words.Unit, number))
}

// room is about how many characters fit on a line beside the answer.
// On a narrow screen a long answer has its own line, and takes none of it.
func (s *Session) room() int {
	answer, _ := s.Answer()
	return int(max(s.width/9.5-2.6*float64(len(answer)), min(s.width/8, 34)))
}

// Terms are as many of the rises as fit, around the column last chosen.
func (s *Session) Terms() []Term {
	if s.hidden {
		return nil
	}
	marked := s.selected
	if s.pointed != none {
		marked = s.pointed
	}
	terms := listTerms(s.Row(), s.termsAround, s.room())
	for i := range terms {
		terms[i].Marked = terms[i].Column == marked
	}
	return terms
}

func listTerms(row *skyline.Skyline, around, room int) (terms []Term) {
	total := row.Whole().Starts
	listed := min(max(2, room/(len(text.Number(row.Whole().Max))+3)), mostListed)
	// Whole pages of terms, so that they do not slide with every move of the pointer.
	skipped := max(0, min(row.StartsBefore(min(around, row.Len()))/listed*listed, total-listed))
	ellipsis := Term{Text: "…", Column: none}
	if skipped > 0 {
		terms = append(terms, ellipsis)
	}
	for _, column := range row.Starts(skipped, listed) {
		terms = append(terms, Term{Text: text.Number(row.Difference(column)), Column: column})
	}
	if skipped+listed < total {
		terms = append(terms, ellipsis)
	}
	return terms
}

// Starts says in words where operations begin.
func (s *Session) Starts() string {
	if s.hidden {
		return ""
	}
	return lesson.SayStarts(s.Row(), s.Voice(), 0, s.Row().Len(), s.room())
}

// DescribeSelected is the selected column's height and rise, for a screen reader.
func (s *Session) DescribeSelected() string {
	column, height := text.Column(s.selected), text.Number(s.SelectedHeight())
	switch rise := s.Row().Difference(s.selected); {
	case s.hidden:
		return s.Say(text.SliderPlain, column, height)
	case s.Practising():
		return s.Say(text.SliderMissing, column, height, text.Number(s.attempt().Missing.Height(s.selected)))
	case rise > 0:
		return s.Say(text.SliderRise, column, height, text.Number(rise))
	}
	return s.Say(text.SliderLevel, column, height)
}
