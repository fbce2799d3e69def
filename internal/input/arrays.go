package input

import (
	"bytes"

	"github.com/risers/risers/internal/text"
)

// findArray returns where in the line an array opens.
func (p *parser) findArray() (at int, found bool) {
	for ; at < lookahead && !p.peek(at).endsLine(); at++ {
		if p.peek(at).kind == opener && p.opensArray(at) && !p.opensSize(at) {
			return at, true
		}
	}
	return 0, false
}

func (p *parser) opensArray(at int) bool {
	bracket, first := p.peek(at), p.peek(at+1)
	assigned := at > 0 && p.peek(at-1).kind == sign
	switch {
	case bracket.is("(") && at > 0 && !assigned && !p.peek(at-1).joined: // as in "Survey (2024)"
		return false
	case first.kind != word:
		return first.kind == number || first.endsLine() || first.kind == closer && !bracket.is("(")
	}
	// A mistyped first height must not turn the array into prose.
	goesOn := p.peek(at+2).before.marks > 0 && p.peek(at+2).numeric()
	return first.beginsWithDigit() || first.numeric() || p.peek(at+2).kind != sign && (goesOn || assigned && p.peek(at-1).is("="))
}

// opensSize spots "h[5]", "h(5) =", a console's "(5) [" and "[]int{".
func (p *parser) opensSize(at int) bool {
	end := at + 1
	if p.peek(end).kind <= number {
		end++
	}
	if p.peek(end).kind != closer {
		return false
	}
	subscript := p.peek(at).is("[") && at > 0 && p.peek(at-1).joined && p.peek(at-1).kind == word && !p.peek(at-1).is("vec!")
	after, joined := p.peek(end+1), p.peek(end).joined
	startsName := joined && after.kind == word && after.text[0]|' '-'a' < 26
	return subscript || startsName || after.is("=") || after.is("[") && p.peek(at).is("(") || after.is("{") && !p.peek(at).is("{") || joined && after.is("[") && end == at+1
}

// mayBeSize spots "zeros(5)", "h(4, 3)" and "vec![3; 4]", whose numbers may say how long a row is.
func (p *parser) mayBeSize(at int) bool {
	if at == 0 || !p.peek(at-1).joined || p.peek(at-1).kind != word || p.peek(at+1).endsLine() {
		return false
	}
	if !p.peek(at).is("(") {
		return p.peek(at+2).before.mark == ';'
	}
	return p.peek(at+2).kind == closer || !p.peek(at+2).endsLine() && p.peek(at+3).kind == closer
}

// declared returns what the code before an array gives as a value, as in "n = 3," or "h[3]".
func (p *parser) declared(tokens int) (values []string) {
	for i := 1; i < tokens; i++ {
		before, t, after := p.peek(i-1), p.peek(i), p.peek(i+1)
		if t.kind <= number && (before.kind == sign || before.kind == opener) && (after.kind == closer || after.before.marks > 0) {
			values = append(values, excerpt(t.text))
		}
	}
	return values
}

func (p *parser) readArray(at int) {
	s, declared := &p.section, p.declared(at)
	for i := range at {
		s.nameArray(p.peek(i).text)
	}
	if p.mayBeSize(at) {
		s.notes.add(text.MayBeSize, excerpt(p.quote(at+4)))
	}
	opening, bracket := p.peek(at).Position, p.peek(at).text[0]
	for p.drop(at + 1); p.peek(0).kind == lineEnd; {
		p.drop(1)
	}
	if bracket == '{' && p.peek(0).kind == word && p.peek(1).is(":") {
		return // a JSON object, whose field is the array
	}
	from, closing := len(s.values), closerOf(bracket)
	if p.readCells(closing); s.err != nil {
		return
	}
	switch {
	case !p.peek(0).is(closing):
		s.err = opening.refuse(text.Unclosed, string(bracket))
	case len(s.values) == from:
		s.err = Position{}.refuse(text.NoHeights)
	default:
		s.addArray(from)
		p.finishArray()
	}
	for _, value := range declared {
		if value != text.Plain(len(s.values)-from) {
			s.notes.add(text.SkippedValue, value)
		}
	}
}

func closerOf(bracket byte) string {
	switch bracket {
	case '[':
		return "]"
	case '{':
		return "}"
	}
	return ")"
}

// finishArray moves past the closing bracket, and any punctuation after it.
func (p *parser) finishArray() {
	for p.drop(1); p.peek(0).kind == closer || p.peek(0).kind == word && len(bytes.Trim(p.peek(0).text, ".。")) == 0; {
		p.drop(1)
	}
	next := p.peek(0)
	if next.kind == opener && next.before.mark == ',' {
		p.section.err = next.refuse(text.NestedArray)
	}
	next.before = gap{}
}
