package session

import (
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/homework"
)

// KeepProgressIn gives the session somewhere to keep homework progress after the tab has closed.
func (s *Session) KeepProgressIn(storage homework.Storage) { s.book.Storage = storage }

// FollowProgress is called when another tab may have changed the progress.
func (s *Session) FollowProgress() { s.refresh() }

// recordProgress marks the puzzle on screen, if it is as the coach gave it. It runs after every input, so that no way
// of finding or seeing an answer is missed.
func (s *Session) recordProgress() {
	b := s.board
	if !b.InSet() {
		return
	}
	set, known := b.Details().File.AsSet(), b.State().Progress
	progress := s.book.Read(set, known)
	b.Change(func(state *board.State) { state.Progress = progress })
	if progress.Lacks(known) { // The set was started over elsewhere, so what was entered here is an earlier student's.
		b.ClearAnswers()
		b.Forget()
	}
	if mark := s.modes.Outcome(b); mark != homework.Open && progress.Of(b.Details().Case) == homework.Open && !b.CaseEdited() {
		progress = progress.With(b.Details().Case, mark)
		s.book.Write(set, progress)
		b.Change(func(state *board.State) { state.Progress = progress })
		b.ForgetStartOvers()
	}
}

// NextPuzzle goes to the next open puzzle of a set, or copies the result if none is left. Outside a set it makes a new
// puzzle.
type NextPuzzle struct{}

func (NextPuzzle) apply(s *Session) Output {
	s.showOwnHeights()
	if !s.board.InSet() {
		return NewPuzzle{}.apply(s)
	}
	index, found := s.board.State().Progress.NextOpen(s.board.Details().Case)
	if !found {
		return CopyResult{}.apply(s)
	}
	s.board.PickCase(index)
	s.board.RestoreCase()
	return Output{}
}

// CopyResult copies one line that says how the student did.
type CopyResult struct{}

func (CopyResult) apply(s *Session) Output {
	set := s.board.Details().File.AsSet()
	if !s.board.InSet() {
		return Output{}
	}
	progress := s.board.State().Progress.Say(s.wording(), set.Puzzles)
	line := s.wording().Say(text.ResultLine, set.Name(), text.Number(set.Puzzles), progress)
	return Output{Kind: Copy, Name: "risers-result.txt", Content: line, Message: s.wording().Say(text.ResultCopied)}
}

// StartOver clears a set's progress and all that was entered for it, and shows its first puzzle.
type StartOver struct{}

func (StartOver) apply(s *Session) Output {
	s.showOwnHeights()
	set := s.board.Details().File.AsSet()
	if !s.board.InSet() {
		return Output{}
	}
	s.book.Write(set, set.Unbegun())
	if s.board.State().Progress != set.Unbegun() { // A second click must not put a step between Undo and the progress.
		s.board.Change(func(state *board.State) {
			state.Progress = set.Unbegun()
			state.StartOvers++
		})
	}
	s.board.ClearAnswers()
	s.board.PickCase(0)
	s.board.RestoreCase()
	return Output{Message: s.wording().Say(text.StartedOver)}
}

// KeepChange makes a new set, with the heights on screen in place of this puzzle's.
type KeepChange struct{}

func (KeepChange) apply(s *Session) Output {
	s.board.KeepEdits()
	return s.copyLink()
}

// showHomework adds the progress through a set, if one is on screen.
func (v *View) showHomework(b *board.Board) {
	const mostRunsShown = 3
	set := b.Details().File.AsSet()
	if !b.InSet() {
		return
	}
	progress := b.State().Progress
	v.Heading.Source = v.Wording.Say(text.PuzzleOf, text.Column(b.Details().Case), text.Plain(set.Puzzles))
	v.Heading.Progress, v.SetName = progress.Say(v.Wording, mostRunsShown), set.Name()
	if _, found := progress.NextOpen(0); !found {
		v.NextPuzzle = v.Wording.Say(text.CopyResult)
	}
	if v.Puzzle != nil && b.CaseEdited() {
		v.Heading.Line, v.Heading.Warns = v.Wording.Say(text.NotThePuzzle), true
	}
}
