package session

import (
	"github.com/risers/risers/internal/text"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/homework"
)

// KeepProgressIn gives the session somewhere to keep homework progress after the tab has closed.
func (s *Session) KeepProgressIn(storage homework.Storage) { s.book.Storage = storage }

// recordProgress marks the puzzle on screen, if it is as the coach gave it, and copies the set's progress to the board.
// It is the only place that marks a puzzle, so no way of finding or seeing an answer is missed.
func (s *Session) recordProgress() {
	b := s.board
	copyToBoard := func(progress homework.Progress) { b.Change(func(state *board.State) { state.Progress = progress }) }
	set := b.Details().File.AsSet()
	if !b.InSet() {
		if !b.OnStandIn() {
			copyToBoard("")
		}
		return
	}
	progress, _ := s.book.Read(set)
	copyToBoard(progress) // The outcome must not come from an old copy, which another tab's Start over has outdated.
	if !b.CaseEdited() {
		copyToBoard(s.book.Mark(set, b.Details().Case, s.modes.Outcome(b)))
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
	return Output{Kind: Copy, Name: "risers-result.txt", Content: s.wording().Say(text.ResultLine, set.Name(), text.Number(set.Puzzles), progress)}
}

// StartOver clears a set's progress, guesses and moves, and shows its first puzzle.
type StartOver struct{}

func (StartOver) apply(s *Session) Output {
	s.showOwnHeights()
	set := s.board.Details().File.AsSet()
	if !s.board.InSet() {
		return Output{}
	}
	s.book.Write(set, set.Unbegun())
	details := s.board.Details()
	details.File, details.Case, details.AnswerShown = board.NewFile(details.File.Cases), 0, false
	s.board.Load(details.File.Heights(0), details)
	s.board.Change(func(state *board.State) {
		state.Hidden, state.Moves, state.Guesses = true, nil, nil
		if state.Progress != set.Unbegun() { // A second click must not put a step between Undo and the progress.
			state.StartOvers++
		}
	})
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
