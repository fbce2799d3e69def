// Package field is the one piece of code behind every number field. An entry is
// previewed while it is valid, and changes nothing for good unless it ends valid.
package field

import (
	"strings"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/text"
)

// ID is a field's element id.
type ID string

// Field is a value that can be typed.
type Field struct {
	ID    ID
	Value string // what it shows while nobody types in it

	// Take applies a text, or changes nothing and says why.
	Take func(typed string) (complaint *text.Message)

	MayBeBlank bool
	Submits    string // the verb that Enter stands for, and that a refusal holds back
}

// Between is a field for a whole number in a range.
func Between(id ID, value string, least, most int64, set func(int64)) Field {
	return Field{ID: id, Value: value, Take: func(typed string) *text.Message {
		number, err := input.Printed(typed)
		if err != nil || number < least || number > most {
			return new(text.NotBetween.With(text.Excerpt(typed), text.Number(least), text.Number(most)))
		}
		set(number)
		return nil
	}}
}

// Height is a field for a height, in any spelling.
func Height(id ID, value int64, signed bool, set func(int64)) Field {
	return Field{ID: id, Value: text.Plain(value), Take: func(typed string) *text.Message {
		if signed && strings.TrimSpace(typed) == "-" { // the rest is on its way
			return nil
		}
		height, err := input.Height(typed, signed)
		if err != nil {
			return &err.Reason
		}
		set(height)
		return nil
	}}
}

// Entry is the typing in one field, and after a refusal its complaint. The zero value is none.
type Entry struct {
	field     Field
	typed     string
	complaint *text.Message
	restore   func() // nil once it has ended
}

// Begin starts an entry. Restore puts back all that the field's Take may change.
func Begin(f Field, restore func()) Entry { return Entry{field: f, typed: f.Value, restore: restore} }

// Typing returns the text of an entry that is going on in a field.
func (e Entry) Typing(id ID) (typed string, open bool) { return e.typed, e.Open() && e.field.ID == id }

// Open reports whether an entry is going on.
func (e Entry) Open() bool { return e.restore != nil }

// Type replaces the text. Each text is applied to what was there before the entry, never to an earlier preview.
func (e *Entry) Type(typed string) {
	e.restore()
	e.typed, e.complaint = typed, nil
	if e.field.MayBeBlank || strings.TrimSpace(typed) != "" {
		e.complaint = e.field.Take(typed)
	}
}

// End keeps a valid entry. A refused one has changed nothing, and its complaint stays.
func (e *Entry) End() { e.restore = nil }

// Cancel puts back what was there, and drops any complaint.
func (e *Entry) Cancel() (hadEntry bool) {
	if e.Open() {
		e.restore()
	}
	hadEntry = e.Open() || e.complaint != nil
	*e = Entry{}
	return hadEntry
}

// HoldsBack reports whether a verb would act on a number other than the one that was typed for it.
func (e Entry) HoldsBack(verb string) bool {
	return e.complaint != nil && verb != "" && e.field.Submits == verb
}

// View is what a field shows.
type View struct {
	Text, Error string
	Typed       bool // the text is the visitor's own
}

// Show returns a field as this entry leaves it.
func (e Entry) Show(f Field, voice text.Voice) View {
	view := View{Text: f.Value}
	if typed, open := e.Typing(f.ID); open {
		view.Text, view.Typed = typed, typed != e.field.Value
	}
	if e.complaint != nil && e.field.ID == f.ID {
		view.Error = e.complaint.In(voice)
	}
	return view
}
