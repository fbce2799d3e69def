package mode

import (
	"slices"
	"strings"

	"github.com/risers/risers/internal/text"
)

// Form tracks the typing in the number fields. Only one is typed in at a time, but any may be left with a refused text,
// which lasts until the visitor does something other than type.
type Form struct {
	current entry
	restore func()  // nil unless a field is being typed in
	refused []entry // the latest last
}

// entry is the text in one field.
type entry struct {
	field     Field // as it was before the typing
	typed     string
	complaint *text.Message
}

// Begin starts the typing in a field. The function restore must undo everything that the field's Take can change.
func (f *Form) Begin(field Field, restore func()) {
	f.refused = slices.DeleteFunc(f.refused, func(e entry) bool { return e.field.ID == field.ID })
	f.current, f.restore = entry{field: field, typed: field.Value}, restore
}

// Open reports whether some field is being typed in.
func (f *Form) Open() bool { return f.restore != nil }

// Typing returns the text of a field that is being typed in.
func (f *Form) Typing(id FieldID) (typed string, open bool) {
	return f.current.typed, f.Open() && f.current.field.ID == id
}

// Type replaces the text. Each text is applied to what was there before the typing, never to an earlier preview.
func (f *Form) Type(typed string) {
	f.restore()
	f.current.typed, f.current.complaint = typed, nil
	if f.current.field.MayBeBlank || strings.TrimSpace(typed) != "" {
		f.current.complaint = f.current.field.Take(typed)
	}
}

// End finishes the typing. A valid text keeps its effect. A refused text has had none, and stays in its field to be
// corrected.
func (f *Form) End() {
	f.refused, f.current, f.restore = f.refusals(), entry{}, nil
}

// Cancel takes back the typing, or else the latest refused text.
func (f *Form) Cancel() (hadText bool) {
	switch {
	case f.Open():
		f.restore()
		f.current, f.restore = entry{}, nil
	case len(f.refused) > 0:
		f.refused = f.refused[:len(f.refused)-1]
	default:
		return false
	}
	return true
}

// Forget drops the refused texts that were left in fields.
func (f *Form) Forget() { f.refused = nil }

func (f *Form) refusals() []entry {
	if f.current.complaint == nil {
		return f.refused
	}
	return append(slices.Clip(f.refused), f.current)
}

// Refuses reports whether a field holds a refused text.
func (f *Form) Refuses(id FieldID) bool {
	return slices.ContainsFunc(f.refusals(), func(e entry) bool { return e.field.ID == id })
}

// Blocker finds a field that holds a refused text, and whose Enter key does an action. That action must wait, because
// it would use the field's older value.
func (f *Form) Blocker(action Action) (id FieldID, found bool) {
	for _, e := range f.refusals() {
		if e.field.OnEnter == action {
			return e.field.ID, true
		}
	}
	return "", false
}

// FieldView is what a field shows.
type FieldView struct {
	Text, Error string
	Typed       bool // the text is the visitor's own
}

// Show returns what a field displays: its value, or the text that was typed over it.
func (f *Form) Show(field Field, wording text.Wording) FieldView {
	for _, e := range f.refusals() {
		if e.field.ID == field.ID {
			return FieldView{e.typed, e.complaint.In(wording), true}
		}
	}
	if typed, open := f.Typing(field.ID); open {
		return FieldView{Text: typed, Typed: typed != f.current.field.Value}
	}
	return FieldView{Text: field.Value}
}
