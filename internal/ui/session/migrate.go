package session

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/ui/board"
	"github.com/risers/risers/internal/ui/homework"
	"github.com/risers/risers/internal/ui/mode"
	"github.com/risers/risers/solver"
)

// This file reads the notes of releases a14d4c5, 05b4077 and c1e6768. The field names are their JSON keys.

type oldNotes struct {
	Modes      oldModes
	Case       int
	Own, Shown board.Place
	Unread     struct {
		Text string
		Case int
	}
	Notice     *board.Notice
	BrokenLink string
	Detour     struct {
		Kind    string
		Modes   oldModes
		Heights []int64
		Place   board.Place
	}
}

type oldModes struct {
	mode.Set
	Tab    link.Tab
	Hidden bool
	Solved []skyline.Fingerprint
	Try    struct {
		oldAttempt
		Earlier  []oldAttempt
		Borrowed skyline.Fingerprint // the heights behind the small example
	}
	Check struct {
		Answers  []board.Output
		Input    []int64
		InputFor skyline.Fingerprint // the heights behind that short input
	}
	Puzzle struct {
		board.Guess
		About, Left, RevealedSet skyline.Fingerprint
	}
	Slide struct {
		Part         int
		HidForLesson bool // Present hid the answer, and the visitor did not
	}
}

type oldAttempt struct {
	About          skyline.Fingerprint
	Moves, Cleared []solver.Group
}

// movesOf returns the moves on each row. With restarted, a row that has none gets those from before its restart.
func movesOf(restarted bool, all ...oldModes) map[skyline.Fingerprint][]solver.Group {
	moves := map[skyline.Fingerprint][]solver.Group{}
	for _, modes := range all {
		for _, attempt := range append(modes.Try.Earlier, modes.Try.oldAttempt) {
			if len(attempt.Moves) > 0 {
				moves[attempt.About] = attempt.Moves
			} else if restarted && len(attempt.Cleared) > 0 {
				moves[attempt.About] = attempt.Cleared
			}
		}
	}
	return moves
}

func (m oldModes) guesses() map[skyline.Fingerprint]board.Guess {
	return map[skyline.Fingerprint]board.Guess{m.Puzzle.About: m.Puzzle.Guess}
}

// migrate fills in n from old notes, whose link has been opened with some options. It reports whether they could be read.
func (s *Session) migrate(saved Saved, file *board.File, options link.Options, n *notes) (migrated bool) {
	state, row := s.board.State(), s.board.Fingerprint()
	old := oldNotes{Modes: oldModes{Tab: state.Tab, Hidden: state.Hidden}}
	if json.Unmarshal([]byte(saved.Notes), &old) != nil {
		return false
	}
	own, detour := old.Modes, old.Detour
	state.Tab, state.Notice, state.Case, state.BrokenLink = own.Tab, *cmp.Or(old.Notice, &state.Notice), old.Case, old.BrokenLink
	if old.Unread.Text != "" {
		state.Refused = map[int]string{old.Unread.Case: old.Unread.Text}
	}
	state.Hidden = own.Hidden && !own.Slide.HidForLesson || own.Puzzle.RevealedSet != 0 && file.Len() > 1
	state.Assigned, state.AnswerShown = state.Hidden && file.Len() > 1, own.Puzzle.Left == row || state.Hidden && !own.Hidden
	state.Moves, state.Guesses, state.Outputs = movesOf(false, own), own.guesses(), own.Check.Answers
	if detour.Kind != "lesson" {
		state.Moves = movesOf(false, own, detour.Modes)
	}
	if slices.Contains(own.Solved, row) {
		state.Guesses[row] = board.Guess{Guessed: new(s.board.Row().Answer())}
	}
	for index := range file.Len() {
		if state.Assigned && slices.Contains(own.Solved, skyline.FingerprintOf(file.Cases[index].Heights)) {
			s.book.Write(file.AsSet(), s.book.Read(file.AsSet(), "").With(index, homework.Solved))
		}
	}

	n.Visitor = &screen{State: state, Modes: own.Set, Place: old.Own}
	showStandIn := func(heights []int64, place board.Place) {
		n.Visitor.State.StandIn, n.Visitor.Place = &board.StandIn{Heights: heights, Behind: old.Own}, place
	}
	switch {
	case detour.Kind == "example" || detour.Kind == "input":
		showStandIn(detour.Heights, detour.Place)
		n.Visitor.State.Outputs = detour.Modes.Check.Answers
	case detour.Kind != "":
		n.Slides = &screen{Modes: detour.Modes.Set, Heights: detour.Heights, Place: cmp.Or(detour.Place, old.Own)}
		n.Slides.State.Moves, n.Slides.Modes.Player.Guesses = movesOf(false, detour.Modes), detour.Modes.guesses()
	case own.Try.Borrowed == row && own.Tab == link.Try && own.Try.About == skyline.FingerprintOf(story.Unnamed.Example):
		showStandIn(story.Unnamed.Example, old.Shown) // An example with moves on it was kept when the story changed.
	case own.Try.Borrowed == row && own.Tab == link.Try:
		showStandIn(state.Story.Example, old.Shown)
	case own.Check.InputFor == row && own.Tab == link.Check:
		showStandIn(own.Check.Input, old.Shown)
	case options.Present:
		n.Slides = &screen{Modes: mode.Presenting(s.board, options), Place: old.Own}
		n.Slides.Modes.TurnToOldSlide(s.board, own.Slide.Part)
	}
	return true
}

// migrateRestarts makes an undo step of the restarts that old notes kept, so that Undo still brings their moves back.
func (s *Session) migrateRestarts(saved Saved) {
	var old oldNotes
	json.Unmarshal([]byte(saved.Notes), &old) // Damaged or newer notes have no restarts.
	b := s.work().board
	if before, after := movesOf(true, old.Modes), b.State().Moves; len(before) > len(movesOf(false, old.Modes)) {
		b.Change(func(state *board.State) { state.Moves = before })
		b.Commit()
		b.Change(func(state *board.State) { state.Moves = after })
		b.Commit()
	}
}
