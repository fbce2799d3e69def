package session

import (
	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/text"
)

// Notice says how input was read, or what is wrong with it.
type Notice struct {
	Error       bool
	Mismatch    bool   // a sample's output is not the answer
	Text, Offer string // Offer names another reading, if there is one

	words      Words
	aboutField bool
	source     Source
	other      input.Reading
}

var offers = map[input.Reading]text.Phrase{
	input.Judge:     text.ReadAsJudge,
	input.List:      text.ReadAsList,
	input.Counted:   text.ReadAsCounted,
	input.Uncounted: text.ReadAsUncounted,
}

func (n *Notice) offer(from Source, other input.Reading) {
	if other != input.Likeliest {
		n.source, n.other = from, other
	}
}

func followedBy(reason Words, outcome text.Phrase) Words {
	return func(voice text.Voice) string { return voice.Join(reason(voice), voice.Say(outcome)) }
}

// Refuse reports input that was not taken.
func (s *Session) Refuse(reason Words) { s.refuseFrom(once, reason) }

func (s *Session) refuseFrom(by source, reason Words) {
	outcome := text.ChartKept
	if by != once { // earlier keystrokes may have changed it
		outcome = text.LastValidKept
	}
	s.notice = Notice{words: followedBy(reason, outcome), Error: true}
}

// Notice is the current notice, worded.
func (s *Session) Notice() Notice {
	notice := s.notice
	notice.Text = s.word(notice.words)
	if notice.source != nil {
		notice.Offer = s.Say(offers[notice.other])
	}
	if !notice.Error {
		var verdict string
		verdict, notice.Mismatch = s.sampleVerdict()
		notice.Text = s.Voice().Join(notice.Text, verdict)
	}
	switch {
	case notice.Text != "":
	case s.Practising():
		notice.Text = s.Say(text.SweepHint)
	case s.hidden:
		notice.Text = s.Say(text.PuzzleHint)
	case s.Draw:
		notice.Text = s.Say(text.DrawHint)
	default:
		notice.Text = s.Voice().Join(s.Say(text.Legend), s.Say(text.DragHint))
	}
	return notice
}

// sampleVerdict holds only while the chart shows the sample itself.
func (s *Session) sampleVerdict() (verdict string, mismatch bool) {
	if len(s.loaded.cases) == 0 || s.hidden || s.CaseEdited() {
		return "", false
	}
	sample, answer := s.loaded.cases[s.loaded.current], s.editor.Row().Answer()
	switch {
	case !sample.HasExpected:
		return "", false
	case sample.Expected == answer:
		return s.Say(text.SampleMatches, text.Number(answer)), false
	}
	return s.Say(text.SampleDiffers, text.Number(sample.Expected), text.Number(answer)), true
}

// BeyondLimits says so if the story's contest would not have these heights.
func (s *Session) BeyondLimits() string {
	contest, row := s.Story.Limits, s.editor.Row()
	if row.Len() <= contest.Columns && row.Whole().Max <= contest.Height {
		return ""
	}
	return s.Say(text.BeyondLimits, text.Number(contest.Columns), text.Number(contest.Height))
}
