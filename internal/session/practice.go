package session

import (
	"github.com/risers/risers/internal/chart"
	"github.com/risers/risers/internal/examples"
	"github.com/risers/risers/internal/lesson"
	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/link"
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/solver"
)

// Mood is how a piece of feedback should look.
type Mood string

const (
	Neutral Mood = "neutral"
	Good    Mood = "good"
	Costly  Mood = "costly"
	Bad     Mood = "bad"
)

// practice is an attempt, with the move that is being chosen.
type practice struct {
	*lesson.Practice      // made when first needed
	borrowed         bool // the target is an example, not the heights

	left, right int
	repeats     int64 // how many times the move is laid, less one
	pending     bool  // the interval is shown on the chart
	anchored    bool  // a tap or a key has fixed one end
	anchor      int

	feedback  Words
	mood      Mood
	overshoot *int
}

// Practising reports whether the chart takes moves instead of edits.
func (s *Session) Practising() bool {
	return s.showing(link.Try) && s.Row().Len() <= lesson.PracticeColumns
}

func (s *Session) attempt() *lesson.Practice {
	if s.practice.Practice == nil {
		s.practice.Practice = lesson.NewPractice(s.Heights())
	}
	return s.practice.Practice
}

// BorrowExample practises on a small example, and leaves the heights alone.
func (s *Session) BorrowExample() {
	s.practice = practice{Practice: lesson.NewPractice(examples.Opening()), borrowed: true}
	s.startOver()
}

// Restart clears the moves.
func (s *Session) Restart() {
	s.practice = practice{Practice: lesson.NewPractice(s.Row().Heights()), borrowed: s.practice.borrowed}
}

// Score is the moves used, the best total still possible, and the optimum.
func (s *Session) Score() (used, best, optimum int64) {
	return s.attempt().Used(), s.attempt().Best(), s.Row().Answer()
}

// NextMove is the move that is being chosen.
func (s *Session) NextMove() solver.Group {
	return solver.Group{Left: s.practice.left, Right: s.practice.right, Count: s.practice.repeats + 1}
}

// Finished reports whether the target is built.
func (s *Session) Finished() bool { return s.attempt().Done() }

// Feedback judges the last move, or the whole attempt once it is over.
func (s *Session) Feedback() (string, Mood) {
	used, _, optimum := s.Score()
	switch p := s.practice; {
	case optimum == 0:
		return s.Say(text.NothingToBuild), Neutral
	case p.mood == Bad:
	case s.Finished() && used == optimum:
		return s.Say(text.BuiltOptimally, text.Number(used)), Good
	case s.Finished():
		return s.Say(text.BuiltWithMore, text.Number(used), text.Number(used-optimum), text.Number(optimum)), Costly
	case p.feedback == nil:
		return s.Say(text.YourMove), Neutral
	}
	return s.word(s.practice.feedback), s.practice.mood
}

func (p *practice) tell(mood Mood, messages ...text.Message) {
	p.feedback, p.mood, p.overshoot = words(messages...), mood, nil
}

func (p *practice) hush() { p.feedback, p.mood, p.overshoot = nil, Neutral, nil }

// dropAnchor forgets a move that was half chosen.
func (p *practice) dropAnchor() {
	if p.anchored {
		p.hush()
	}
	p.pending, p.anchored = false, false
}

func (s *Session) sweep(from, to int) {
	s.practice.left, s.practice.right, s.practice.pending = min(from, to), max(from, to), true
}

func (s *Session) anchorOrLay() {
	if s.practice.anchored {
		s.sweep(s.practice.anchor, s.selected)
		s.layPending()
		return
	}
	s.practice.anchored, s.practice.anchor = true, s.selected
	s.sweep(s.selected, s.selected)
	s.practice.tell(Neutral, text.Anchored.With(text.Column(s.selected)))
}

// ChooseMove takes the move from its fields, and reports whether they hold one.
func (s *Session) ChooseMove(from, to, times string) (ok bool) {
	columns := int64(s.Row().Len())
	left, badLeft := between(from, 1, columns)
	right, badRight := between(to, 1, columns)
	count, badCount := between(times, 1, limits.Height)
	for _, complaint := range []Words{badLeft, badRight, badCount} {
		if complaint != nil {
			s.practice.feedback, s.practice.mood = complaint, Bad
			return false
		}
	}
	if s.practice.mood == Bad {
		s.practice.hush()
	}
	s.practice.left, s.practice.right = int(left-1), int(right-1)
	s.practice.repeats, s.practice.pending = count-1, true
	return true
}

// Lay makes the move in the fields.
func (s *Session) Lay(from, to, times string) {
	if s.ChooseMove(from, to, times) {
		s.layPending()
	}
}

func (s *Session) layPending() {
	attempt, p := s.attempt(), &s.practice
	s.sweep(p.left, p.right)
	p.pending, p.anchored = false, false
	move := s.NextMove()
	missing := func(column int) string { return text.Number(attempt.Missing.Height(column)) }
	times := text.Number(move.Count)
	shortAtLeft := text.LostAtLeft.With(text.Column(move.Left), missing(move.Left-1), missing(move.Left), times)
	shortAtRight := text.LostAtRight.With(text.Column(move.Right), missing(move.Right), missing(move.Right+1), times)

	outcome := attempt.Lay(move)
	if !outcome.Legal {
		column := outcome.Overshoot
		target := text.Number(attempt.Target.Height(column))
		reason := text.Overshoots.With(text.Column(column), target, missing(column))
		if attempt.Missing.Height(column) == 0 {
			reason = text.AlreadyFull.With(text.Column(column), target)
		}
		p.tell(Bad, reason)
		p.overshoot = &column
		return
	}
	p.repeats = 0
	lost := outcome.LostAtLeft + outcome.LostAtRight
	if lost == 0 {
		p.tell(Good, text.MoveKeeps.With(text.Interval(move), text.Number(attempt.Best())))
		return
	}
	reasons := []text.Message{text.MoveCosts.With(text.Interval(move), text.Number(attempt.Best()))}
	if outcome.LostAtLeft > 0 {
		reasons = append(reasons, shortAtLeft)
	}
	if outcome.LostAtRight > 0 {
		reasons = append(reasons, shortAtRight)
	}
	p.tell(Costly, reasons...)
}

// UndoMove takes back the last move, if there is one.
func (s *Session) UndoMove() {
	s.Cancel()
	s.attempt().Undo()
	s.practice.hush()
}

// Hint chooses a move that loses nothing, and leaves it to the learner to lay.
func (s *Session) Hint() {
	if move, found := s.attempt().Hint(); found {
		s.sweep(move.Left, move.Right)
		s.practice.repeats, s.practice.anchored = move.Count-1, false
		s.practice.tell(Neutral, text.HintMove.With(text.Interval(move)))
	}
}

func (s *Session) addPractice(scene *chart.Scene) {
	attempt, p := s.attempt(), s.practice
	scene.Stage, scene.Laid = chart.Attempted, attempt.Moves()
	scene.Missing = attempt.Missing
	if p.pending {
		scene.Sweep = chart.View{From: min(p.left, p.right), To: max(p.left, p.right) + 1}
	}
	if p.overshoot != nil {
		scene.Refused = chart.Column(*p.overshoot)
	}
}
