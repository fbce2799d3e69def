package mode

import (
	"strings"

	"github.com/risers/risers/internal/format/input"
	"github.com/risers/risers/internal/text"
)

// FieldID is a field's element id.
type FieldID string

// Field is a number field. Valid text is previewed on every keystroke, and its effect is kept only if the text is still
// valid when the typing ends.
type Field struct {
	ID    FieldID
	Value string // what it shows while nobody types in it

	// Take applies a text. If the text is invalid, it changes nothing and returns the reason.
	Take func(typed string) (complaint *text.Message)

	MayBeBlank bool
	// EndsOnPause, if set, reports whether a pause in the typing should end it, given the text so far.
	EndsOnPause func(typed string) bool
	OnEnter     Action // or nil
}

// RangeField is a field for a whole number in a range.
func RangeField(id FieldID, value string, least, most int64, set func(int64)) Field {
	return Field{ID: id, Value: value, Take: func(typed string) *text.Message {
		number, err := input.ParseOutput(typed)
		if err != nil || number < least || number > most {
			return new(text.NotBetween.With(text.Excerpt(typed), text.Number(least), text.Number(most)))
		}
		set(number)
		return nil
	}}
}

// orBlank makes a blank text call clear. Otherwise a blank is ignored, and the field's old value stays in force.
func (f Field) orBlank(clear func()) Field {
	take := f.Take
	f.MayBeBlank = true
	f.Take = func(typed string) *text.Message {
		if strings.TrimSpace(typed) != "" {
			return take(typed)
		}
		clear()
		return nil
	}
	return f
}

// heightField is a field for a height, in any notation that input.Height accepts.
func heightField(id FieldID, value int64, signed bool, set func(int64)) Field {
	return Field{ID: id, Value: text.Plain(value), Take: func(typed string) *text.Message {
		if signed && strings.TrimSpace(typed) == "-" { // The digits have not been typed yet.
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
