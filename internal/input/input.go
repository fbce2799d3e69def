// Package input reads heights as people paste them, and writes them as judges do.
//
// Reading has three stages, in one pass and without holding the text: the
// scanner folds characters, the parser sorts lines into labelled sections of
// numbers, and each section's shape then decides which numbers are counts.
// docs/input.md states the grammar.
package input

import (
	"io"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// Reading says which numbers are heights.
type Reading string

const (
	Likeliest Reading = ""
	List      Reading = "list"      // every number
	Judge     Reading = "judge"     // those after a count: Counted or Uncounted, whichever fits
	Counted   Reading = "counted"   // the number of cases comes first
	Uncounted Reading = "uncounted" // cases run until the input ends
)

// Case is one row of heights, with its sample's output if it came with one.
type Case struct {
	Heights     []int64
	Expected    int64
	HasExpected bool
}

// Result is what a text holds: at least one case, each of at least one height.
type Result struct {
	Cases []Case
	Notes Notes
	Other Reading // a second plausible reading, or Likeliest for none
}

// Error is a refusal. Line is 0 when the cause has no one place.
type Error struct {
	Position
	Reason text.Message
	Other  Reading // a reading that would accept the text, or Likeliest for none
}

// Position counts lines, and characters in a line, from 1.
type Position struct{ Line, Column int32 }

func (p Position) refuse(reason text.Phrase, args ...string) *Error {
	return &Error{Position: p, Reason: reason.With(args...)}
}

func (e *Error) offering(other Reading) *Error {
	e.Other = other
	return e
}

// In words the error.
func (e *Error) In(voice text.Voice) string {
	reason := voice.Read(e.Reason)
	if e.Line == 0 {
		return reason
	}
	return voice.Say(text.ErrorAt, text.Plain(int(e.Line)), text.Plain(int(e.Column)), reason)
}

func (e *Error) Error() string { return e.In(text.Voice{}) }

// CheckSize refuses a file by its size, before any of it is read.
func CheckSize(bytes int64) *Error {
	if bytes > limits.InputBytes {
		return Position{}.refuse(text.TooManyBytes)
	}
	return nil
}

// Read reads all of source.
func Read(source io.Reader, as Reading) (Result, *Error) {
	p := parser{scanner: newScanner(source)}
	if err := p.parse(); err != nil {
		return Result{}, err
	}
	var result Result
	for _, s := range p.inputs() {
		cases, err := s.interpret(as)
		if err != nil {
			return Result{}, err
		}
		s.attachExpected(cases)
		result.Cases = append(result.Cases, cases...)
		result.Notes.addAll(s.notes)
		if result.Other == Likeliest {
			result.Other = s.other
		}
	}
	result.Notes.addAll(p.notes)
	columns := 0
	for _, c := range result.Cases {
		columns += len(c.Heights)
	}
	switch {
	case columns == 0:
		return Result{}, Position{}.refuse(text.NoHeights)
	case columns > limits.Columns:
		return Result{}, Position{}.refuse(text.TooManyColumns)
	}
	return result, nil
}

// Notes say how a text was read. They keep the first message of each kind, so
// that a long file cannot bury the visitor.
type Notes []text.Message

func (n *Notes) add(phrase text.Phrase, args ...string) {
	for _, note := range *n {
		if note.Phrase == phrase {
			return
		}
	}
	*n = append(*n, phrase.With(args...))
}

func (n *Notes) addAll(others Notes) {
	for _, note := range others {
		n.add(note.Phrase, note.Args...)
	}
}
