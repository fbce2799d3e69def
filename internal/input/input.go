// Package input reads heights as people paste them, and writes them as judges do.
//
// Reading has three stages, in one pass and without holding the text. The scanner yields tokens (fold.go,
// scanner.go). The parser sorts them into sections, by this grammar, in which the first choice that fits is taken:
//
//	text   = { row | array | label | comment | code array | name row | table | words }
//	row    = cells, to the line's end                                   cells.go
//	array  = opener cells closer, over any number of lines              arrays.go
//	cells  = number { gap number }                                      number.go, separators.go
//	label  = { known word [ number ] } ( ":" | the line's end )         labels.go, zones.go
//	name   = word { word } ( ":" | "=" | a comma or tab )               line.go
//	table  = a header with a column of heights, and all that follows    header.go, table.go
//
// Each section's shape then decides which numbers are counts (interpret.go, judge.go, pair.go, outputs.go),
// and the harvest which sections are the input. docs/input.md states the results.
package input

import (
	"bufio"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	Pair      Reading = "pair"      // two rows, from and to, whose difference they are
)

// Result is what a text holds: at least one case, each of at least one height.
type Result struct {
	Cases   Cases
	Printed *int64 // for the first case, if the text reports a run of the visitor's program
	Paired  bool   // some case is a difference, which only a signed story can take
	Notes   Notes
	Other   Reading // a second plausible reading, or Likeliest for none
}

// Error is a refusal. Line is 0 when the cause has no one place.
type Error struct {
	Position
	Reason text.Message
	Other  Reading // a reading that would accept the text, or Likeliest for none
}

// Position counts lines, and characters in a line, from 1. A table's cell has only its line.
type Position struct{ Line, Character int32 }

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
	if e.Character == 0 {
		return voice.Say(text.ErrorOnLine, text.Plain(int(e.Line)), reason)
	}
	return voice.Say(text.ErrorAt, text.Plain(int(e.Line)), text.Plain(int(e.Character)), reason)
}

func (e *Error) Error() string { return e.In(text.Voice{}) }

// CheckSize refuses a file by its size, before any of it is read.
func CheckSize(bytes int64) *Error {
	if bytes > limits.InputBytes {
		return Position{}.refuse(text.TooManyBytes)
	}
	return nil
}

// Negative reports whether the text was refused for a height below 0.
func (e *Error) Negative() bool { return e.Reason.Phrase == text.Negative }

// Read reads all of source, and refuses negative numbers.
func Read(source io.Reader, as Reading) (Result, *Error) { return ReadIn(source, as, false) }

// ReadIn is Read for a story, which may be signed.
func ReadIn(source io.Reader, as Reading, signed bool) (Result, *Error) {
	signed = signed || as == Pair
	metered := bufio.NewReaderSize(&meteredReader{Reader: source}, 64<<10)
	decoded := bufio.NewReader(transform.NewReader(metered, unicode.BOMOverride(transform.Nop)))
	if !isCompanion(decoded) {
		return parse(decoded, as, signed)
	}
	samples, err := companionSamples(decoded)
	if err != nil {
		return Result{}, err
	}
	result, err := parse(samples, as, signed)
	if err != nil {
		err.Position = Position{} // it is not a place in the visitor's text
	}
	return result, err
}

func parse(source io.Reader, as Reading, signed bool) (Result, *Error) {
	p := parser{scanner: newScanner(source), harvest: harvest{as: as}}
	if signed {
		p.section.lowest = -limits.Height
	}
	if p.parse(); p.failure != nil {
		return Result{}, p.failure
	}
	return p.harvest.result(p.section.preamble.last)
}

type meteredReader struct {
	io.Reader
	bytes int64
}

func (m *meteredReader) Read(into []byte) (int, error) {
	n, err := m.Reader.Read(into)
	m.bytes += int64(n)
	if tooLarge := CheckSize(m.bytes); tooLarge != nil {
		return n, tooLarge
	}
	return n, err
}

func sourceFailure(err error, at Position) *Error {
	if refusal, ours := errors.AsType[*Error](err); ours {
		return refusal
	}
	if errors.Is(err, errNotText) {
		return at.refuse(text.NotText)
	}
	return Position{}.refuse(text.Unreadable, err.Error())
}
